import { NO_MARKS, type Block, type Part } from '../../document'
import { clozeOf } from './cloze'

/** An Anki note whose fields are plain text already, but for their deletions. */
export interface Note {
  line: number
  fields: string[]
  /** The names of the fields, where they are known. */
  names: readonly string[]
  type: string
  deck: string
}

function partOf({ deck, names }: Note, kind: Part['kind']): Part {
  const columns = names.map((name) => ({ name }))
  return { kind, name: deck || undefined, ...(columns.length > 0 ? { columns } : {}) }
}

/**
 * A block for each note, in a part for each deck and type of note. A cloze note gives a card for each deletion: the
 * deleted text, the sentence, and then its other fields.
 */
export function* cardsOf(notes: Iterable<Note>, kind: Part['kind'] = 'cards'): Generator<Block> {
  const parts = new Map<string, Part>()
  for (const note of notes) {
    const fields = note.fields.map(clozeOf)
    const first = fields.find(({ sentence }) => /\p{L}/u.test(sentence))
    const isCloze = first !== undefined && first.deleted.length > 0
    const key = [note.deck, note.type, isCloze].join('\n')
    const part = parts.get(key) ?? (isCloze ? partOf({ ...note, names: [] }, 'cards') : partOf(note, kind))
    parts.set(key, part)
    const cells = fields.filter((field) => !isCloze || field !== first).map(({ sentence }) => sentence)
    const rows = isCloze ? first.deleted.map((word) => [word, first.sentence, ...cells]) : [cells]
    for (const row of rows)
      if (row.some(Boolean)) yield { line: note.line, cells: row, marks: NO_MARKS, part }
  }
}
