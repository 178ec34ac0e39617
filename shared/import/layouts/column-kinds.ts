import type { ColumnFacts } from '../document'
import { isGrammar } from '../entries/grammar'
import { columnNameOf, languageOfColumn, type ColumnRole } from './column-names'
import { firstScript, startOf, stemOf, withoutNotes } from '../text-traits'
import {
  commonest,
  FEWEST,
  isFilled,
  meanOf,
  most,
  nearlyAll,
  SHARE,
  shareOf,
  varietyOf,
  wordsIn,
} from '../statistics'

/** What a column holds, going by its cells. */
export interface Column {
  index: number
  kind: 'empty' | 'number' | 'code' | 'picture' | 'grammar' | 'sounds' | 'group' | 'text'
  cells: string[]
  /** The share of the rows that fill it. */
  share: number
  meanWords: number
  script: string
  /** What its name says that it holds, how plainly, and in which language. */
  role?: ColumnRole | undefined
  rank: number
  language?: string | undefined
}

const NUMBER = /^[\d\s.,:%)#/+-]+$/
/** An id, a level such as `B2`, an address or a file's name. */
const CODE =
  /^(?:[A-Za-z]{1,4}[-_ ]?\d[\w.-]*|(?=.*\d)[\w-]{8,}|https?:\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg)|true|false)$/i
const PHONETIC = /^(?:\/.*\/|\[.*\])$|[ˈˌːəɪʊʌɔɜɒʃʒŋɑɛ]/
const SOUND_AFTER_WORD = /(?<=^\p{L}[^/[(]*)[/[(].*/u
const PINYIN = /[āēīōūǖǎěǐǒǔǚǘǜàèìòùáéíóú]|^(?:[a-zü]+[1-5] ?)+$/i
const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー\s・〜～()（）]+$/u

/** A column of groups has no more variety than this, or than half if it has fewer cells. */
export const GROUPS = { variety: 0.25, cells: 13 }
/** A column of single words has no more than this many in a cell, on average. */
const SINGLE_WORDS = 1.5
/** Where this share of two columns' cells start alike, they hold forms of the same words. */
const SHARED_STEMS = 0.4

/** Whether a few values come again and again, as the names of units do. */
const isGrouping = (cells: readonly string[]): boolean =>
  cells.length >= FEWEST.inRow &&
  varietyOf(cells) <= (cells.length < GROUPS.cells ? SHARE.half : GROUPS.variety)

function kindOf(cells: readonly string[]): Column['kind'] {
  if (cells.length === 0) return 'empty'
  if (most(cells, (cell) => NUMBER.test(cell))) return 'number'
  if (!most(cells, (cell) => /\p{L}/u.test(cell))) return 'picture'
  if (nearlyAll(cells, (cell) => CODE.test(cell))) return 'code'
  if (nearlyAll(cells, isGrammar) && (varietyOf(cells) < 1 || cells.length <= FEWEST.inRow)) return 'grammar'
  if (shareOf(cells, (cell) => PHONETIC.test(cell.replace(SOUND_AFTER_WORD, ''))) > SHARE.clearMajority)
    return 'sounds'
  return isGrouping(cells) ? 'group' : 'text'
}

function measureCells({ rows, facts }: Sample, index: number): Column {
  const cells = rows.map((row) => startOf(row[index]).trim()).filter(isFilled)
  // Square brackets in the first column are around a word, and in a later one around its sound.
  const bare = index === 0 ? cells.map((cell) => cell.replace(/^\[|\]$/g, '')) : cells
  return {
    index,
    kind: facts[index]?.hidden ? 'empty' : kindOf(bare),
    cells,
    share: cells.length / (rows.length || 1),
    meanWords: meanOf(cells, (cell) => wordsIn(withoutNotes(cell))),
    script: commonest(cells.map(firstScript)) ?? 'other',
    rank: Infinity,
  }
}

/** Each column with the meaning of its name. */
export function measureColumns(sample: Sample): Column[] {
  const columns = sample.names.map((_, index) => measureCells(sample, index))
  return columns.map((column) => {
    const label = sample.names[column.index] ?? ''
    const others = columns.filter((other) => other !== column && isText(other))
    // A first column called Source holds the words that are translated.
    const name = column.index === 0 && /^source/i.test(label) ? undefined : columnNameOf(label)
    // "Phrase" to the right of short words holds examples of them.
    const isExample =
      /phrase|frase/i.test(label) &&
      others.some(({ index, meanWords }) => index < column.index && meanWords * 2 < column.meanWords)
    // Readings with no characters beside them are the words.
    const isOnlyScript =
      name?.role === 'note' && column.script === 'han' && !others.some(({ script }) => script === 'han')
    // "Week 1" and "Red group" name the words below them, and no column of weeks or groups.
    const isGroup =
      name?.role === 'section' &&
      (/\d/.test(label) || !name.isExact) &&
      varietyOf(column.cells) > SHARE.allButStrays
    const role = isExample ? 'example' : isOnlyScript || isGroup ? undefined : name?.role
    return {
      ...column,
      role,
      rank: name?.rank ?? Infinity,
      language: label ? languageOfColumn(label) : undefined,
    }
  })
}

/** Whether a column says how the words of another sound: pinyin or kana beside characters. */
export function isReadingOf(word: Column, column: Column): boolean {
  const isRomaji = (cell: string): boolean =>
    /^(?:(?:[kgszjtdnhfbpmrwy]|[sc]h|ts){0,2}[aiueoāīūēō]|[n '-])+$/i.test(cell)
  const isReading = (cell: string): boolean => PINYIN.test(cell) || KANA.test(cell) || isRomaji(cell)
  return word.script === 'han' && nearlyAll(column.cells, isReading)
}

/** Whether a column holds other forms of the words, such as plurals or the traditional characters. */
export function isFormOf(word: Column, column: Column, rows: readonly (readonly string[])[]): boolean {
  const filled = rows.filter((row) => isFilled(row[column.index]))
  const isAlike =
    shareOf(filled, (row) => stemOf(row[word.index]) === stemOf(row[column.index])) > SHARED_STEMS
  return isAlike && column.meanWords < word.meanWords + SINGLE_WORDS
}

/** The rows of a table, and what is known of its columns. */
export interface Sample {
  rows: readonly (readonly string[])[]
  names: readonly string[]
  facts: readonly ColumnFacts[]
  /** Whether the format vouches that the first field is the front of a card, and the second its back. */
  isCards: boolean
}

/** Whether most cells of a column are one word. */
export const isShort = ({ meanWords }: Column): boolean => meanWords <= SINGLE_WORDS

/** Whether a column holds text in a fair share of its rows. */
export const isText = ({ kind, share }: Column): boolean => kind === 'text' && share >= SHARE.some
