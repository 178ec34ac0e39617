import { wordCellOf } from '../profile/body'
import { isSentence, soundsLikeHeading, startsSmall } from '../profile/looks'
import { wordsIn } from '../profile/measure'
import type { Row } from '../profile/row'
import { isBelowWord, roleAbove, verdict, type Place, type Rule } from './rule'

/** A line that a page or a window has broken is at least this long. */
const WRAPPED_LENGTH = 55
const EXAMPLE = /^(ex|eg|e\.g|example|syn(onyms?)?|ant(onyms?)?|ej|bsp|beispiel|z\.b)\.? ?:/i

const follows = verdict('clue', 'follows-word')

/** The word that the row may belong to. */
function wordAbove({ rows, verdicts, at }: Place): Row | undefined {
  let index = at - 1
  while (verdicts[index]?.role === 'clue' && at - index < 12) index--
  return verdicts[index]?.role === 'word' ? rows[index] : undefined
}

/** `: meaning`, or a field such as `Example:` that many words have under them. */
export const fieldOfWord: Rule = ({ text, cells, filled, isLine }, place) => {
  if (!isLine || !isBelowWord(place)) return undefined
  const isField = filled === 2 && place.body.fieldNames.has(cells[0]?.toLowerCase() ?? '')
  return text.startsWith(': ') || isField || EXAMPLE.test(text) ? follows : undefined
}

/** Where most words have their clue on the next line, a line that differs from its word in that way is one. */
export const clueBelowWord: Rule = (row, place) => {
  const { follower, wordLevel, isSpaced } = place.body
  const word = (follower || wordLevel !== undefined) && row.isLine ? wordAbove(place) : undefined
  if (!word) return undefined
  if (wordLevel !== undefined) return follows
  const startsGroup =
    roleAbove(place) === 'clue' && row.block.marks.afterGap === true && !isSentence(row.text) && !row.isItem
  if (soundsLikeHeading(row.text) && wordsIn(row.text) < 6) return undefined
  // The first word of a list has no empty line above it.
  const first =
    isSpaced && word === place.rows[0]
      ? { ...word, block: { ...word.block, marks: { afterGap: true } } }
      : word
  return !startsGroup && follower?.(row, first) ? follows : undefined
}

/** Among words with clues, a line with none goes on from the clue above if that was cut off, or it is a sentence. */
export const wrappedClue: Rule = (row, place) => {
  const word = place.body.hasCells ? wordAbove(place) : undefined
  if (!word || word.filled < 2 || word.runOnLabel !== undefined) return undefined
  const above = place.rows[place.at - 1]?.text ?? ''
  if (!row.isLine) {
    const isGoingOn =
      wordCellOf({ ...row, filled: 2 }) === '' &&
      row.table?.lanes.length === 1 &&
      startsSmall(row.text) &&
      above.length > WRAPPED_LENGTH
    return isGoingOn ? verdict('clue', 'wrapped') : undefined
  }
  if (row.filled > 1 || (row.block.marks.afterGap && !place.body.isSpaced)) return undefined
  if (row.isItem) return !word.isItem && wordsIn(row.text) > 2 ? follows : undefined
  const isCutOff = above.length > WRAPPED_LENGTH && !/[.!?]$/.test(above) && startsSmall(row.text)
  if (isCutOff || (/[,;]$/.test(above) && startsSmall(row.text)))
    return verdict('clue', 'wrapped', wordsIn(row.text) > 1 || /[.,;]$/.test(row.text + above) || word.isItem)
  const isLong = isSentence(row.text) ? wordsIn(row.text) > 2 : wordsIn(row.text) > place.body.longest + 3
  const isLast = !place.rows.slice(place.at, place.at + 8).some(({ filled }) => filled > 1)
  return isLong && (!isLast || isSentence(above)) && !place.body.isSentences
    ? verdict('clue', 'wrapped')
    : undefined
}
