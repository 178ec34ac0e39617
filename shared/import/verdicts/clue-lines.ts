import { isWordClass } from '../entries/grammar'
import { isExample, isSentence, startsSmall, withoutNotes } from '../text-traits'
import { hasCells, indentOf, isAfterGap, wordCellOf, type Row } from '../row'
import { isFilled, wordsIn } from '../statistics'
import { verdict, type Verdict } from '../verdict'
import { MOST_WORDS, STEM_LETTERS } from '../thresholds'
import type { Body } from './body'

/** A line that a page or a window has broken is at least this long. */
const WRAPPED_LENGTH = 55
/** The list has ended if no word with a clue comes within this many lines. */
const MOST_LINES_OF_CLUE = 8

const FOLLOWS = verdict('clue', 'follows-word')
const WRAPPED = verdict('clue', 'wrapped')

/** Among words with clues, a line goes on from the clue above if it is indented, that was cut off, or it is long. */
function goesOn(word: Row, rows: readonly Row[], at: number, { longest, isSpaced }: Body): boolean {
  const row = rows[at] as Row
  const { text, filled, block } = row
  const above = rows[at - 1]?.text ?? ''
  if (row.isItem || (isAfterGap(row) && !isSpaced) || (block.marks.bold && !word.block.marks.bold))
    return false
  if (indentOf(row) > indentOf(word) && !isAfterGap(row) && (filled === 1 || row.isOddlyCut)) return true
  const isFull = above.length > WRAPPED_LENGTH && !/[.!?]$/.test(above)
  const head = withoutNotes(wordCellOf(row))
  const extra = wordsIn(head) - longest
  const looksOther = startsSmall(head) !== startsSmall(word.text) || text.endsWith('.')
  if (filled > 1) return isFull && (head.includes(',') || extra > 2) && looksOther
  if (startsSmall(text)) {
    const isCutOff = hasCells(word) && (isFull || /[,;]$/.test(above))
    return isCutOff ? extra > 0 || looksOther || word.isItem || /[.,;]$/.test(above) : extra > 2
  }
  const isLast = !rows.slice(at, at + MOST_LINES_OF_CLUE).some(hasCells)
  if (!isSentence(text)) return extra > MOST_WORDS.term && !isLast
  return extra > 1 && longest <= MOST_WORDS.term && (!isLast || isSentence(above))
}

/** Whether a row belongs to the word above it: by the layout, as an example or a meaning, or wrapped. */
export function asClueOf(word: Row, rows: readonly Row[], at: number, body: Body): Verdict | undefined {
  const row = rows[at] as Row
  const { text, cells, table, inRecord } = row
  if (inRecord) return inRecord === 'clue' ? FOLLOWS : undefined
  if (!row.isLine) {
    const lacksWord = row.filled <= 2 && !table?.sublists.some((sublist) => isFilled(cells[sublist.word]))
    const isBelowFull = (rows[at - 1]?.text.length ?? 0) > WRAPPED_LENGTH
    return lacksWord && isBelowFull && startsSmall(text) && text.length > STEM_LETTERS ? WRAPPED : undefined
  }
  if (text.startsWith(': ') || isExample(text)) return FOLLOWS
  if (!body.hasClues || !word.isLine || word.runLabel !== undefined) return undefined
  const head = wordCellOf(row)
  const isMeaning = isWordClass(head) || wordsIn(head) > Math.max(2, body.longest + 1)
  if (row.isItem && !word.isItem && isMeaning) return FOLLOWS
  return goesOn(word, rows, at, body) ? WRAPPED : undefined
}
