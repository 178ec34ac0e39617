import { isWordClass } from '../entries/grammar'
import { isExample, isSentence, startOf, startsSmall } from '../text-traits'
import { hasCells, wordCellOf, type Row } from '../row'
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

/** A row, the word that it may belong to, and the text above it. */
interface Below {
  row: Row
  word: Row
  above: string
  /** Whether it ends the list. */
  isLast: boolean
}

/** Among words with clues, a line goes on from the clue above if it is indented, that was cut off, or it is long. */
function goesOn({ row, word, above, isLast }: Below, { longest, isSpaced }: Body): boolean {
  const { text, isItem, filled, isOddlyCut } = row
  const { afterGap, bold, indent = 0 } = row.block.marks
  const ofWord = word.block.marks
  if (isItem || (afterGap && !isSpaced) || (bold && !ofWord.bold)) return false
  if (indent > (ofWord.indent ?? 0) && !afterGap && (filled === 1 || isOddlyCut)) return true
  const isFull = above.length > WRAPPED_LENGTH && !/[.!?]$/.test(above)
  const head = startOf(wordCellOf(row)).replace(/\(.*\)/, '')
  const extra = wordsIn(head) - longest
  if (filled > 1)
    return (
      isFull &&
      (head.includes(',') || extra > 2) &&
      (startsSmall(head) !== startsSmall(word.text) || text.endsWith('.'))
    )
  if (!startsSmall(text))
    return isSentence(text)
      ? extra > 1 && longest <= MOST_WORDS.term && (!isLast || isSentence(above))
      : extra > MOST_WORDS.term && !isLast
  const isUnlikeWord =
    extra > 0 || !startsSmall(word.text) || word.isItem || /[.,;]$/.test(above) || text.endsWith('.')
  return hasCells(word) && (isFull || /[,;]$/.test(above)) ? isUnlikeWord : extra > 2
}

/** Whether a row belongs to the word above it: by the layout, as an example or a meaning, or wrapped. */
export function asClueOf(word: Row, rows: readonly Row[], at: number, body: Body): Verdict | undefined {
  const row = rows[at] as Row
  const { text, cells, table, inRecord } = row
  if (inRecord) return inRecord === 'clue' ? FOLLOWS : undefined
  const above = rows[at - 1]?.text ?? ''
  if (!row.isLine) {
    const lacksWord = !table?.sublists.some((sublist) => isFilled(cells[sublist.word]))
    return lacksWord &&
      row.filled <= 2 &&
      startsSmall(text) &&
      text.length > STEM_LETTERS &&
      above.length > WRAPPED_LENGTH
      ? WRAPPED
      : undefined
  }
  if (text.startsWith(': ') || isExample(text)) return FOLLOWS
  if (!body.hasClues || !word.isLine || word.runLabel !== undefined) return undefined
  const head = wordCellOf(row)
  if (row.isItem && !word.isItem && (isWordClass(head) || wordsIn(head) > Math.max(2, body.longest + 1)))
    return FOLLOWS
  const isLast = !rows.slice(at, at + MOST_LINES_OF_CLUE).some(hasCells)
  return goesOn({ row, word, above, isLast }, body) ? WRAPPED : undefined
}
