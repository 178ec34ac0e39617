import { cleanText, isPlainWord } from '../entry'
import { firstScript, isPhonetic, isSentence, startsCapital, startsSmall, stemOf } from '../text-traits'
import { columnNameOf } from '../layouts/column-names'
import { LABEL, unmarked, withoutMarker, withoutWritingLine } from '../layouts/markers'
import { isFilled, wordsIn } from '../statistics'
import { isLeftWhole, type LineStyle, type Sublist, type Row, type Table } from '../row'
import { splitOutsideQuotes, unquoted } from '../quotes'
import { withReadingGathered } from '../readings/ruby'
import type { Entry } from '../word-list'
import { linesIn } from '../layouts/rows'
import { CUTS, MEANING_CUTS, STRAY_CUTS } from '../layouts/separators'
import { MOST_WORDS } from '../thresholds'
import { isGrammar, isWordClass } from './grammar'
import { readNotation } from './notation'

/** A word as its row has it, which may yet prove to be unplayable. */
export interface RowWord {
  entry: Entry
  /** Its text as it stands in its row, and which of its block's cells that is in. */
  text: string
  cell: number
  /** Which of the lists side by side it is in. */
  sublist: number
  /** What the row itself says of its section. '' carries on from the row above. */
  group?: string | undefined
}

/** A space or a hyphen with only Latin letters on one side, and none on the other. */
const ACROSS_SCRIPTS =
  /^(\p{sc=Latin}[\p{sc=Latin}\P{L}]{2,}?)(?: ?[-–—] ?| |(?=\p{sc=Han}))((?!\p{sc=Latin})\p{L}\P{sc=Latin}*)$|^(\P{sc=Latin}{2,}?)(?: ?[-–—] ?| )([a-z][\p{sc=Latin}\P{L}]{2,})$/u
const BEYOND_LATIN = /[^\0-\u036f\u1e00-\u206f]/
const KANA = /^[ぁ-ゖァ-ー]+$/
const LAST_BRACKETS = /[([] ?([^()[\]]{1,400}?) ?[)\]][^()[\]]{0,40}$/
const LONGEST_PAIR = 200
/** `ice_cream`, as programs that make cards write a phrase. */
const JOINED_WORDS = /^\p{L}+(?:_\p{L}{2,})+$/u

/** The word class and the meaning of `abate - v. - to lessen`, or the meaning of `river（河流）` without its brackets. */
function partsOfClue(clue: string, { cut }: LineStyle): [wordClass: string, meaning: string] {
  if (cut === CUTS.script) return ['', clue.replace(/^[(（]([^()（）]+)[)）]$/, '$1')]
  const [first = '', rest] = cut && MEANING_CUTS.includes(cut) ? splitOutsideQuotes(clue, cut.pattern, 2) : []
  return rest && isWordClass(first) ? [first.trim(), rest.trim()] : ['', clue]
}

function entryOf(cell: string, clue: string, notes: string[], { style, table }: Row): Entry {
  const { isOwn = false } = style
  const written = cleanText(isOwn ? cell : withoutWritingLine(cell.trim()))
  // Where the player has said that nothing parts a line, no comma does.
  const commas = isLeftWhole(style) ? 'none' : table?.isVocabulary ? 'synonyms' : 'inflections'
  const last = table?.hasCluesInBrackets && !clue ? LAST_BRACKETS.exec(written)?.[1] : undefined
  const spaced = last ? written.replace(/(?<=\p{L})(?=\([^()]{3,}\)$)/u, ' ') : written
  const read = isPlainWord(written)
    ? { word: written }
    : readNotation(withReadingGathered(spaced, !isOwn), !isOwn, commas)
  const { note: inBrackets = '', ...entry }: Entry = read
  const isClue = !!last && !isGrammar(last) && inBrackets.endsWith(last)
  const [wordClass, meaning] = isClue ? ['', last] : partsOfClue(cleanText(clue), style)
  const ownNote = isClue ? inBrackets.slice(0, -last.length).replace(/, $/, '') : inBrackets
  const note = [ownNote, wordClass, ...notes.map(cleanText)].filter(Boolean).join(', ')
  const isRespelled = entry.word !== unquoted(written)
  return Object.assign(
    entry,
    meaning && { clue: meaning },
    note && { note },
    isRespelled && { written: unquoted(written) },
  )
}

/** A unit that is only a number takes the name of its column: "Unit 3". */
function groupOf({ section, name }: Sublist, cells: readonly string[], { names }: Table): string | undefined {
  if (section === undefined) return name
  const value = cleanText(cells[section] ?? '')
  const number = Number(value.normalize('NFKC') || NaN)
  return Number.isInteger(number) && names[section] ? `${names[section]} ${number}` : value || name || ''
}

/** A word, and what its cell has after a line break: a clue, unless it has one and that is a note or another form. */
function splitAtBreak(cell: string, clue: string | undefined): [word: string, below: string] {
  const [first = '', ...rest] = linesIn(cell).map((line) => line.trim())
  const below = rest.join(' ')
  if (/^[([/]/.test(below)) return [cell, '']
  if (clue === undefined || firstScript(below) !== firstScript(first)) return [first, below]
  // A sentence runs on over the break, as its translation beside it shows.
  const opensSentence = startsCapital(first) && wordsIn(first) > 1 && startsSmall(below)
  if (opensSentence && isSentence(below) && isSentence(clue.trim())) return [cell, '']
  const isOtherForm = /[)\]]$/.test(first) || stemOf(first.split(' ')[0]) === stemOf(below.split(' ')[0])
  if (isOtherForm) return [[first, ...rest].join(' / '), '']
  const isLong = wordsIn(below) > MOST_WORDS.term && !/^\p{Ll}.*[!?]$/u.test(below)
  return isLong && wordsIn(first) <= 2 ? [first, below] : [cell, '']
}

/** A word, and the translation that its cell has in another script. `web-сайт` stays whole among Russian words. */
function splitAtScript(cell: string, { script }: Table): [word: string, meaning: string] {
  const mayBePair = cell.length <= LONGEST_PAIR && BEYOND_LATIN.test(cell)
  const found =
    mayBePair && withReadingGathered(cell, true) === cell ? ACROSS_SCRIPTS.exec(cell.trim()) : null
  const [word = '', meaning = ''] = found?.slice(1).filter(Boolean) ?? []
  const isWord = /\p{L}/u.test(word) && !/[([][^)\]]*$|\+$/.test(word) && firstScript(word) === script
  return isWord ? [word, meaning] : [cell, '']
}

function splitCell(cell: string, table: Table, clue: string | undefined): [word: string, meaning: string] {
  if (cell.includes('\n')) return splitAtBreak(cell, clue)
  if (clue !== undefined || table.sublists.length === 1) return splitAtScript(cell, table)
  const [word = '', meaning] = splitOutsideQuotes(withoutMarker(cell.trim()), STRAY_CUTS.meaning.pattern, 2)
  return meaning ? [word, meaning] : splitAtScript(cell, table)
}

/** Nothing is guessed of a typed word in our own format, in quotation marks, or that the player has left whole. */
const splitLine = (text: string, { table, style }: Row): [word: string, meaning: string] =>
  !table || style.otherCuts.length === 0 || text.startsWith('"') ? [text, ''] : splitAtScript(text, table)

/** Which of its block's cells a line is. */
const cellOfLine = ({ block: { cells } }: Row): number => (cells.length === 1 ? 0 : cells.findIndex(isFilled))

function sublistWord(row: Row, table: Table, sublist: number): RowWord {
  const { isLine, style } = row
  const columns = table.sublists[sublist] as Sublist
  const cell = (at: number): string => (isLine ? unquoted(row.cells[at] ?? '') : (row.cells[at] ?? ''))
  // A Japanese word that has no characters stands only among the readings.
  const inKana = isFilled(cell(columns.word)) ? undefined : columns.notes.find((at) => KANA.test(cell(at)))
  const own = inKana ?? columns.word
  const text = row.cells[own] ?? ''
  const clues = (isLine && table.uses.length === 1 ? [1] : columns.clues).map((at) =>
    // Each cell that holds a column is numbered by itself.
    row.block.source && !isLine ? withoutMarker(cell(at)) : cell(at),
  )
  const [word, below] = isLine ? splitLine(text, row) : splitCell(text, table, clues[0])
  const clue = style.cut === CUTS.count ? '' : [below, ...clues].filter(isFilled).map(cleanText).join('; ')
  const bare = table.mayBeNumbered || sublist > 0 ? unmarked(word.trim(), table.marker) : word
  const entry = entryOf(bare, clue, columns.notes.filter((at) => at !== own).map(cell), row)
  if (row.block.part.kind === 'cards' && JOINED_WORDS.test(entry.word))
    Object.assign(entry, { written: entry.written ?? entry.word, word: entry.word.replaceAll('_', ' ') })
  // Typed words side by side are read across, unless each column has its name.
  const isAcross = isLine && !columns.name && columns.clues.length === 0
  const group = groupOf(columns, row.cells, table)
  return { entry, text, cell: isLine ? cellOfLine(row) : own, sublist: isAcross ? 0 : sublist, group }
}

function lineWord(row: Row, text: string, [word = '', clue = '']: string[]): RowWord {
  const group = cleanText(row.runLabel ?? '') || undefined
  return { entry: entryOf(word, clue, [], row), text, cell: cellOfLine(row), sublist: 0, group }
}

function runWord(item: string, row: Row): RowWord {
  const { innerCut } = row.style
  const bare = withoutMarker(item)
  const [text = '', clue = ''] = innerCut ? splitOutsideQuotes(bare, innerCut.pattern, 2) : [bare]
  return lineWord({ ...row, table: undefined }, text, [text, unquoted(clue)])
}

/** The words that a row holds, if it is played. */
export function wordsOfRow(row: Row): RowWord[] {
  const { table, cells, text, isLine } = row
  if (row.runLabel !== undefined) return cells.map((item) => runWord(item, row))
  if (!table || (isLine && cells.length === 1 && !table.isSwapped))
    return [lineWord(row, text, splitLine(text, row))]
  const words = table.sublists.map((_, sublist) => sublistWord(row, table, sublist))
  return words.length > 1 ? words.filter(({ entry }) => isFilled(entry.word)) : words
}

/** The words of a row that the player has ticked. If its word column is empty, the whole row is the word. */
export function tickedWords(row: Row): RowWord[] {
  const words = wordsOfRow(row).filter(({ entry }) => entry.word)
  const text = row.text.replace(/^#+\s*/, '')
  return words.length > 0 ? words : [lineWord(row, text, [text])]
}

/** Whether a line below a word says how that sounds or is inflected, and not what it means. */
export function isNoteOfWord({ text, isField }: Row): boolean {
  const label = (isField && LABEL.exec(text)?.[1]) || ''
  const isSound = isPhonetic(text) && /^[/[][^/\]]+[/\]]$/.test(text)
  return isSound || isWordClass(text) || columnNameOf(label)?.role === 'note' || /^plural$/i.test(label)
}

/** What a line adds to the clue of its word, without the name of its field. */
export const clueOfRow = ({ text, isField }: Row): string =>
  cleanText(text.replace(isField ? LABEL : /^: /, ''))
