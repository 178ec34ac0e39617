import type { ColumnFacts } from '../document'
import { isGrammar } from '../entries/grammar'
import type { ColumnRole } from './column-names'
import { firstScript, isSentence } from '../looks'
import { commonest, isFilled, meanOf, most, shareOf, wordsIn } from '../statistics'

/** What a column holds, going by its cells. */
export interface Column {
  index: number
  kind: 'empty' | 'number' | 'code' | 'picture' | 'grammar' | 'sounds' | 'group' | 'text'
  cells: string[]
  /** The share of the rows that fill it. */
  share: number
  meanWords: number
  script: string
  isSentences: boolean
}

const NUMBER = /^[\d\s.,:%)#/+-]+$/
/** An id, a level such as `B2`, an address or a file's name. */
const CODE =
  /^(?:[A-Za-z]{1,4}[-_ ]?\d[\w.-]*|(?=.*\d)[\w-]{8,}|https?:\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg)|true|false)$/i
const PHONETIC = /^(?:\/.*\/|\[.*\])$|[ˈˌːəɪʊʌɔɜɒʃʒŋɑɛ]/
const SOUND_AFTER_WORD = /(?<=^\p{L}[^/[(]*)[/[(].*/u
const PINYIN = /[āēīōūǖǎěǐǒǔǚǘǜàèìòùáéíóú]|^(?:[a-zü]+[1-5] ?)+$/i
const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー\s・〜～()（）]+$/u

/** Whether few values repeat in runs, as the names of units do. */
function isGrouping(cells: readonly string[]): boolean {
  const distinct = new Set(cells).size
  return cells.length >= 4 && distinct * (cells.length > 12 ? 4 : 2) <= cells.length
}

function kindOf(cells: readonly string[]): Column['kind'] {
  if (cells.length === 0) return 'empty'
  if (most(cells, (cell) => NUMBER.test(cell))) return 'number'
  if (!most(cells, (cell) => /\p{L}/u.test(cell))) return 'picture'
  if (shareOf(cells, (cell) => CODE.test(cell)) > 0.8) return 'code'
  if (shareOf(cells, isGrammar) > 0.8 && (new Set(cells).size < cells.length || cells.length < 5))
    return 'grammar'
  if (shareOf(cells, (cell) => PHONETIC.test(cell.replace(SOUND_AFTER_WORD, ''))) > 0.7) return 'sounds'
  return isGrouping(cells) ? 'group' : 'text'
}

/** Measures each column of some rows. */
export function measureColumns(rows: readonly (readonly string[])[], width: number): Column[] {
  return Array.from({ length: width }, (_, index) => {
    const cells = rows.map((row) => row[index]?.slice(0, 400).trim()).filter(isFilled)
    return {
      index,
      kind: kindOf(cells),
      cells,
      share: cells.length / (rows.length || 1),
      meanWords: meanOf(cells, (cell) => wordsIn(cell.replace(/[([].*?[)\]]/g, ''))),
      script: commonest(cells.slice(0, 60).map(firstScript)) ?? 'other',
      isSentences: most(cells, (cell) => wordsIn(cell) > 2 && (isSentence(cell) || cell.includes('___'))),
    }
  })
}

/** Whether a column says how the words of another sound: pinyin or kana beside characters. */
export function isReadingOf(word: Column, column: Column): boolean {
  const isRomaji = (cell: string): boolean =>
    /^(?:(?:[kgszjtdnhfbpmrwy]|[sc]h|ts){0,2}[aiueoāīūēō]|[n '-])+$/i.test(cell)
  const isReading = (cell: string): boolean => PINYIN.test(cell) || KANA.test(cell) || isRomaji(cell)
  return word.script === 'han' && shareOf(column.cells, isReading) > 0.8
}

/** Whether a column holds other forms of the words, such as plurals or the traditional characters. */
export function isFormOf(word: Column, column: Column, rows: readonly (readonly string[])[]): boolean {
  const stem = (cell = ''): string => cell.trim().split(' ').at(-1)?.slice(0, 3).toLowerCase() ?? ''
  const filled = rows.filter((row) => isFilled(row[column.index]))
  const isAlike = shareOf(filled, (row) => stem(row[word.index]) === stem(row[column.index])) > 0.4
  return isAlike && column.meanWords < word.meanWords + 1.5
}

/** The rows of a table, and what is known of its columns. */
export interface Sample {
  rows: readonly (readonly string[])[]
  names: readonly string[]
  facts: readonly ColumnFacts[]
  /** Whether the format vouches that the first field is the front of a card, and the second its back. */
  isCards: boolean
}

/** A column, and what its name means. */
export interface Named extends Column {
  role: ColumnRole | undefined
  rank: number
}

/** Whether most cells of a column are one word. */
export const isShort = ({ meanWords }: Column): boolean => meanWords <= 1.5

/** Whether a column holds text in a fair share of its rows. */
export const isText = ({ kind, share }: Column): boolean => kind === 'text' && share >= 0.3
