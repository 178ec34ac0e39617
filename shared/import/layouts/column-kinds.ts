import { plainly } from '../../letters/inflections'
import type { ColumnFacts } from '../document'
import { isGrammar } from '../entries/grammar'
import { columnNameOf, languageOfColumn, type ColumnRole } from './column-names'
import { firstScript, initialOf, isSentence, SOUND_SIGN, startOf, stemOf, withoutNotes } from '../text-traits'
import {
  commonest,
  groupBy,
  isFilled,
  meanOf,
  most,
  nearlyAll,
  shareOf,
  varietyOf,
  wordsIn,
} from '../statistics'
import { FEWEST, SHARE } from '../thresholds'

/** What a column holds, going by its cells. */
export interface Column {
  index: number
  /** Its header, or ''. */
  name: string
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
/** An id, a level such as `B2`, a time, an address or a file's name. */
const CODE =
  /^(?:[A-Za-z]{1,4}[-_ ]?\d[\w.-]*|(?=.*\d)[!-~]{8,}|.*\d:\d\d.*|https?:\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg)|true|false)$/i
const PHONETIC = new RegExp(String.raw`^(?:/.*/|\[.*\])$|${SOUND_SIGN}`)
const SOUND_AFTER_WORD = /(?<=^\p{L}[^/[(]*)[/[(].*/u
const PINYIN = /[āēīōūǖǎěǐǒǔǚǘǜàèìòùáéíóú]|^(?:[a-zü]+[1-8] ?)+$/i
const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー\s・〜～()（）]+$/u
const ROMAJI = /^(?:(?:[kgszjtdnhfbpmrwy]|[sc]h|ts){0,2}[aiueoāīūēō]|[n '-])+$/i
const READINGS = [PINYIN, KANA, ROMAJI, /\p{sc=Bopomofo}/u]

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
  if (shareOf(cells, (cell) => PHONETIC.test(cell.replace(SOUND_AFTER_WORD, ''))) > SHARE.clearly)
    return 'sounds'
  return isGrouping(cells) ? 'group' : 'text'
}

function measureCells({ rows, facts, names }: Sample, index: number): Column {
  const cells = rows.map((row) => startOf(row[index]).trim()).filter(isFilled)
  // Square brackets in the first column are around a word, and in a later one around its sound.
  const bare = index === 0 ? cells.map((cell) => cell.replace(/^\[|\]$/g, '')) : cells
  const name = names[index] ?? ''
  return {
    index,
    name,
    kind: facts[index]?.hidden ? 'empty' : kindOf(bare),
    cells,
    share: cells.length / (rows.length || 1),
    meanWords: meanOf(cells, (cell) => wordsIn(withoutNotes(cell))),
    script: commonest(cells.map(firstScript)) ?? 'other',
    rank: columnNameOf(name)?.rank ?? Infinity,
    language: name ? languageOfColumn(name) : undefined,
  }
}

/** What a column's name says that it holds, unless its cells or the other columns of text speak against that. */
function roleOf(column: Column, all: readonly Column[], { rows, isCards }: Sample): ColumnRole | undefined {
  const { name, index, cells, script, meanWords } = column
  const others = all.filter((other) => other !== column && isText(other))
  const { role, isExact } = columnNameOf(name) ?? {}
  // A first column called Source holds the words that are translated.
  if (index === 0 && /^source/i.test(name)) return undefined
  const isLonger = (other: Column): boolean => other.index < index && other.meanWords * 2 < meanWords
  const usesWordsOf = (other: Column): boolean =>
    most(
      rows,
      (row) => !!stemOf(row[other.index]) && plainly(startOf(row[index])).includes(stemOf(row[other.index])),
    )
  // Longer texts are examples of the words to their left if they use those, or are called phrases.
  const showsUse = (other: Column): boolean =>
    role ? /phrase|frase/i.test(name) : most(cells, isSentence) && usesWordsOf(other)
  const isBackOfCard = isCards && !name && index === 1
  if (!isBackOfCard && others.some((other) => isLonger(other) && showsUse(other))) return 'example'
  // What follows an example translates that, if the meaning has come before it.
  const before = all.slice(0, index).map((other) => columnNameOf(other.name)?.role)
  if (role === 'clue' && before.at(-1) === 'example' && before.includes('clue')) return 'example'
  // A question that is no longer than its answer is the front of a card.
  const [question, answer] = [/^question$/i, /^answer$/i].map((side) =>
    all.find((one) => side.test(one.name)),
  )
  if (question && answer && question.meanWords <= answer.meanWords && [question, answer].includes(column))
    return column === question ? 'word' : 'clue'
  // Readings with no characters beside them are the words.
  if (
    role === 'note' &&
    (script === 'han' || /romaji|pinyin/i.test(name)) &&
    !others.some((other) => other.script === 'han')
  )
    return 'word'
  // "Week 1" and "Red group" name the words below them, and no column of weeks or groups.
  const isGroup = role === 'section' && (/\d/.test(name) || !isExact) && varietyOf(cells) > SHARE.allButStrays
  return isGroup ? undefined : role
}

/** Each column with the meaning of its name. */
export function measureColumns(sample: Sample): Column[] {
  const columns = sample.names.map((_, index) => measureCells(sample, index))
  return columns.map((column) => ({ ...column, role: roleOf(column, columns, sample) }))
}

/** Whether a column says how the words of another sound: pinyin, kana, or the same words in Latin letters. */
export function isReadingOf(word: Column, column: Column, rows: Sample['rows']): boolean {
  if (word.script === 'han') return nearlyAll(column.cells, (cell) => READINGS.some((one) => one.test(cell)))
  if (word.script === column.script || column.script !== 'latin') return false
  // Words that start with the same letter are then written with the same letter too.
  const alike = [...groupBy(rows, (row) => initialOf(row[word.index])).values()]
  const initials = alike.map((some) => some.map((row) => initialOf(row[column.index]).toLowerCase()))
  const agreed = initials.flatMap((some) => some.slice(1).map((initial, at) => initial === some[at]))
  return agreed.length >= FEWEST.inRow && most(agreed, Boolean) && new Set(initials.flat()).size > 1
}

/** Whether a column holds other forms of the words, such as plurals, abbreviations or the traditional characters. */
export function isFormOf(word: Column, { index, meanWords }: Column, rows: Sample['rows']): boolean {
  const filled = rows.filter((row) => isFilled(row[index]))
  const shareAlike = (partOf: (text?: string) => string): number =>
    shareOf(filled, (row) => partOf(row[word.index]) === partOf(row[index]))
  const isAlike =
    shareAlike(stemOf) > SHARED_STEMS || (filled.length > 1 && shareAlike(initialOf) > SHARE.nearlyAll)
  return isAlike && meanWords < word.meanWords + SINGLE_WORDS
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
