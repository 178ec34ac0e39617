import { cleanText, isPlainWord } from '../entry'
import type { LineProfile } from '../profile/lines'
import { firstScript, isSentence, startsCapital, startsSmall } from '../looks'
import { LABEL, unmarked, withoutMarker, withoutWritingLine } from '../layouts/markers'
import { isFilled, wordsIn } from '../statistics'
import type { Profile } from '../profile/profile'
import type { Row } from '../row'
import type { Lane, Table } from '../profile/table'
import { splitOutsideQuotes, unquoted } from '../quotes'
import { withReadingGathered } from '../readings/ruby'
import type { Entry } from '../word-list'
import { readNotation, type Commas } from './notation'

/** A word as its row has it, which may yet prove to be unplayable. */
export interface RowWord {
  entry: Entry
  /** Which of the lists side by side it is in. */
  lane: number
  /** What the row itself says of its section. '' carries on from the row above. */
  group?: string | undefined
}

/** A space or a hyphen with only Latin letters on one side, and none on the other. */
const ACROSS_SCRIPTS =
  /^(\p{sc=Latin}[\p{sc=Latin}\P{L}]{2,}?)(?: ?[-–—] ?| |(?=\p{sc=Han}))((?!\p{sc=Latin})\p{L}\P{sc=Latin}*)$|^(\P{sc=Latin}{2,}?)(?: ?[-–—] ?| )([a-z][\p{sc=Latin}\P{L}]{2,})$/u
const BEYOND_LATIN = /[^\0-\u036f\u1e00-\u206f]/
const LONGEST_PAIR = 200
/** `ice_cream`, as programs that make cards write a phrase. */
const JOINED_WORDS = /^\p{L}+(?:_\p{L}{2,})+$/u

/** Where the player has said that nothing parts a line, no comma does. */
function commasOf({ main, others }: LineProfile, table: Table | undefined): Commas {
  if (!main && others.length === 0) return 'none'
  return table?.isVocabulary ? 'synonyms' : 'inflections'
}

function entryOf(
  cell: string,
  clue: string,
  notes: readonly string[],
  lines: LineProfile,
  table?: Table,
): Entry {
  const { isOwn } = lines
  const isPlain = isPlainWord(cell)
  const written = isPlain ? cell : cleanText(isOwn ? cell : withoutWritingLine(cell.trim()))
  const entry: Entry = isPlain
    ? { word: cell }
    : readNotation(withReadingGathered(written, !isOwn), !isOwn, commasOf(lines, table))
  const note = notes.length > 0 ? [entry.note, ...notes.map(cleanText)].filter(Boolean).join(', ') : undefined
  if (clue) entry.clue = cleanText(clue)
  if (entry.clue === '') delete entry.clue
  if (note) entry.note = note
  if (!isPlain && entry.word !== unquoted(written)) entry.written = unquoted(written)
  return entry
}

/** A unit that is only a number takes the name of its column: "Unit 3". */
function groupOf({ section, name }: Lane, cells: readonly string[], { names }: Table): string | undefined {
  if (section === undefined) return name
  const value = cleanText(cells[section] ?? '')
  return /^\d+$/.test(value) && names[section] ? `${names[section]} ${value}` : value || name || ''
}

/** Whether a sentence runs on over a line break, as its translation beside it shows. */
const isWrappedSentence = (first: string, below: string, clue: string): boolean =>
  startsCapital(first) &&
  wordsIn(first) > 1 &&
  startsSmall(below) &&
  isSentence(below) &&
  isSentence(clue.trim())

/** A word, and what its cell has after a line break: a clue, unless it has one and that is a note or another form. */
function splitAtBreak(cell: string, clue: string | undefined): [word: string, below: string] {
  const [first = '', ...rest] = cell
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  const below = rest.join(' ')
  if (/^[([/]/.test(below)) return [cell, '']
  if (clue === undefined || firstScript(below) !== firstScript(first)) return [first, below]
  if (isWrappedSentence(first, below, clue)) return [cell, '']
  const isOtherForm =
    /[)\]]$/.test(first) || first.slice(0, 3).toLowerCase() === below.slice(0, 3).toLowerCase()
  if (isOtherForm) return [[first, ...rest].join(' / '), '']
  const isExplained = wordsIn(first) <= 2 && wordsIn(below) > 3 && !/^\p{Ll}.*[!?]$/u.test(below)
  return isExplained ? [first, below] : [cell, '']
}

/** A word, and the translation that its cell has in another script. `web-сайт` stays whole among Russian words. */
function splitAtScript(cell: string, { script }: Table): [word: string, meaning: string] {
  const mayBePair =
    cell.length <= LONGEST_PAIR && BEYOND_LATIN.test(cell) && withReadingGathered(cell, true) === cell
  const found = mayBePair && ACROSS_SCRIPTS.exec(cell.trim())
  if (!found) return [cell, '']
  const [word = '', meaning = ''] = found.slice(1).filter(Boolean)
  return /\p{L}/u.test(word) && !/[([][^)\]]*$/.test(word) && firstScript(word) === script
    ? [word, meaning]
    : [cell, '']
}

function splitCell(cell: string, table: Table, clue: string | undefined): [word: string, meaning: string] {
  return cell.includes('\n') ? splitAtBreak(cell, clue) : splitAtScript(cell, table)
}

/** Nothing is guessed of a typed word in our own format, in quotation marks, or that the player has left whole. */
const splitLine = (text: string, table: Table, lines: LineProfile): [word: string, meaning: string] =>
  lines.others.length === 0 || text.startsWith('"') ? [text, ''] : splitAtScript(text, table)

function laneWord(row: Row, table: Table, lane: number, lines: LineProfile): RowWord {
  const columns = table.lanes[lane] as Lane
  const cell = (index: number | undefined): string => {
    const text = index === undefined ? '' : (row.cells[index] ?? '')
    return row.isLine ? unquoted(text) : text
  }
  const written = row.cells[columns.word] ?? ''
  const [word, below] = row.isLine
    ? splitLine(written, table, lines)
    : splitCell(written, table, columns.clue === undefined ? undefined : cell(columns.clue))
  const ownClue = cell(columns.clue ?? (row.isLine && table.uses.length === 1 ? 1 : undefined))
  const isCount = row.isLine && lines.main?.own === ' ' && /^[\d., ]+$/.test(ownClue)
  const clue = isCount ? '' : [below, ownClue].filter(isFilled).join('; ')
  const bare = table.mayBeNumbered || lane > 0 ? unmarked(word.trim(), table.marker) : word
  const entry = entryOf(bare, clue, columns.notes.map(cell), lines, table)
  if (row.block.part.kind === 'cards' && JOINED_WORDS.test(entry.word))
    Object.assign(entry, { written: entry.written ?? entry.word, word: entry.word.replaceAll('_', ' ') })
  return { entry, lane, group: groupOf(columns, row.cells, table) }
}

/** The words that a row holds, if it is played. */
export function wordsOfRow(row: Row, lines: LineProfile): RowWord[] {
  const { table, cells, runOnLabel } = row
  if (runOnLabel !== undefined)
    return cells.map((item) => {
      const inner = lines.runOn?.inner?.pattern
      const [word = '', clue = ''] = inner
        ? splitOutsideQuotes(withoutMarker(item), inner, 2)
        : [withoutMarker(item)]
      return {
        entry: entryOf(word, unquoted(clue), [], lines),
        lane: 0,
        group: cleanText(runOnLabel) || undefined,
      }
    })
  if (!table || (row.isLine && cells.length === 1 && !table.isSwapped)) {
    const [word, clue] = table ? splitLine(row.text, table, lines) : [row.text, '']
    return [{ entry: entryOf(word, clue, [], lines, table), lane: 0 }]
  }
  const words = table.lanes.map((_, lane) => laneWord(row, table, lane, lines))
  return words.length > 1 ? words.filter(({ entry }) => isFilled(entry.word)) : words
}

/** The word that a line would be if the player ticked it, though its word column is empty. */
export const wholeRow = ({ text }: Row, lines: LineProfile): RowWord => ({
  entry: entryOf(text.replace(/^#+\s*/, ''), '', [], lines),
  lane: 0,
})

/** What a line adds to the clue of the word above it, without the name of its field. */
export function clueOfRow({ text, cells, filled, isLine }: Row, { body, lines }: Profile): string {
  if (lines.wordLabel !== undefined) return cleanText(text.replace(LABEL, ''))
  const isField = isLine && filled === 2 && body.fieldNames.has(cells[0]?.toLowerCase() ?? '')
  return cleanText(isField ? (cells[1] ?? '') : text.replace(/^: /, ''))
}
