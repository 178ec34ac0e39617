import { Parser } from 'htmlparser2'
import { NO_MARKS, type Block, type Part } from '../../document'
import { clozeOf, deletionsOf } from './cloze'
import { withPlainFormulas } from './formulas'
import { withOneReading } from './furigana'

/** An Anki note, whose fields are as `fieldText` gives them. */
export interface Note {
  line: number
  fields: string[]
  /** The names of the fields, where they are known. */
  names: readonly string[]
  type: string
  deck: string
}

/** Elements whose text is not the field's. */
const UNSEEN = new Set(['style', 'script', 'rp'])
const BLOCKS = /^(div|p|tr|td|th|hr|h\d|dt|dd|blockquote)$/
/** Stands for `<br>` or the end of an item, which in a meaning ends one sense. */
const SENSE_BREAK = '\v'
const BETWEEN_SENSES = /(?<=[\p{L}\p{M}\p{N})\]])\v(?=[\p{L}\p{N}])/gu
/** The name of a sound's file may have brackets of its own. */
const SOUND = /\[sound:(?:[^[\]]|\[[^[\]]*\])*\]|\[anki:tts[^\]]*\]|\[\/anki:tts\]/g

/** The text of a piece of HTML, with a break between its paragraphs. */
export function htmlToText(html: string): string {
  if (!/[<&]/.test(html)) return html
  let text = ''
  let unseen = 0
  const pass = (name: string, step: number): void => {
    if (UNSEEN.has(name)) unseen += step
    else if (name === 'rt') text += step > 0 ? '[' : ']'
    else if (name === 'br' || name === 'li') text += SENSE_BREAK
    else if (BLOCKS.test(name)) text += '\n'
  }
  new Parser({
    onopentagname: (name) => pass(name, 1),
    onclosetag: (name) => pass(name, -1),
    ontext: (piece) => void (text += unseen > 0 ? '' : piece.replace(/\s+/g, ' ')),
  }).end(html)
  return text
}

/** A field without its markup, sounds and pictures. Its deletions, readings and formulas are still as Anki has them. */
export const fieldText = (field: string, isHtml: boolean): string =>
  (isHtml ? htmlToText(field) : field)
    .replace(SOUND, '')
    .replace(/\s{2,}/g, (space) => /\v/.exec(space)?.[0] ?? /\n/.exec(space)?.[0] ?? space)
    .trim()

const cellOf = (text: string): string => withOneReading(withPlainFormulas(text)).replaceAll(SENSE_BREAK, '\n')
const meaningOf = (text: string): string => cellOf(text.replace(BETWEEN_SENSES, ';\n'))

/** A cloze note gives a row for each deletion: the deleted text, the sentence, and then its other fields. */
function rowsOf(note: Note): { rows: string[][]; isCloze: boolean } {
  const fields = note.fields.map(clozeOf)
  const front = fields.find(({ sentence }) => /\p{L}/u.test(sentence))
  const cells = fields.map((field) => (field === front ? cellOf : meaningOf)(field.sentence))
  if (!front?.spans.length) return { rows: [cells], isCloze: false }
  const others = cells.filter((_, at) => fields[at] !== front)
  return {
    rows: deletionsOf(front).map(({ word, clue }) => [cellOf(word), cellOf(clue), ...others]),
    isCloze: true,
  }
}

function partOf({ deck, names }: Note, kind: Part['kind']): Part {
  const columns = names.map((name) => ({ name }))
  return { kind, name: deck || undefined, ...(columns.length > 0 ? { columns } : {}) }
}

/** The blocks of some notes, in a part for each deck and type of note. */
export function* cardsOf(notes: Iterable<Note>, kind: Part['kind'] = 'cards'): Generator<Block> {
  const parts = new Map<string, Part>()
  for (const note of notes) {
    const { rows, isCloze } = rowsOf(note)
    const key = [note.deck, note.type, isCloze].join('\n')
    const part = parts.get(key) ?? (isCloze ? partOf({ ...note, names: [] }, 'cards') : partOf(note, kind))
    parts.set(key, part)
    for (const row of rows)
      if (row.some(Boolean)) yield { line: note.line, cells: row, marks: NO_MARKS, part }
  }
}
