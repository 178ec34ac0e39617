import { isGrammar, isWordClass } from '../entries/grammar'
import { wordCellOf } from '../profile/body'
import { hasLabel } from '../profile/lines'
import { endsWithColon, isExample, isFormField, isSentence, soundsLikeHeading, startsSmall } from '../looks'
import { LABEL } from '../layouts/markers'
import { wordsIn } from '../statistics'
import { hasCells, type Row } from '../row'
import type { Verdict } from '../verdict'
import { isBelowWord, roleAbove, verdict, type Place, type Rule } from './rule'

/** A line that a page or a window has broken is at least this long. */
const WRAPPED_LENGTH = 55
/** The end of a sentence, or a little word that no entry starts with. */
const CARRIES_ON = /[.,;]$|^(?:\S{1,3}|that|which|with|when|from) /

const follows = verdict('clue', 'follows-word')
const wrapped = verdict('clue', 'wrapped')

/** The word that the row may belong to. */
function wordAbove({ rows, verdicts, at }: Place): Row | undefined {
  let index = at - 1
  // Some notes have a question mark on a line between the two sides of a card.
  while ((verdicts[index]?.role === 'clue' || rows[index]?.text === '?') && at - index < 40) index--
  return verdicts[index]?.role === 'word' ? rows[index] : undefined
}

/** Whether each record's question or meaning comes first: the last word ends the list, and the first does not open it. */
function areWordsLast({ rows }: Place, label: string): boolean {
  const isWord = ({ block }: Row): boolean => hasLabel(block, label)
  const above = rows[rows.findIndex(isWord) - 1]
  const opensRecord = above !== undefined && (/\?$|___/.test(above.text) || LABEL.test(above.text))
  return opensRecord && !LABEL.test(rows[rows.findLastIndex(isWord) + 1]?.text ?? '')
}

/** Where words have a label, as in `Word:` or `A:`, the other lines of each record are the clue. */
export const fieldOfRecord: Rule = (row, place) => {
  const label = place.lines.wordLabel
  if (label === undefined || !row.isLine) return undefined
  if (hasLabel(row.block, label)) return verdict('word', 'in-list')
  if (soundsLikeHeading(row.text) && wordsIn(row.text) < 6) return undefined
  const next = place.rows[place.at + 1]
  if (next && hasLabel(next.block, label) && areWordsLast(place, label))
    return verdict('clue', 'precedes-word')
  return wordAbove(place) ? follows : verdict('instruction', 'unlike-list')
}

/** `: meaning`, or a field such as `Example:` that many words have under them. */
export const fieldOfWord: Rule = ({ text, cells, filled, isLine }, place) => {
  if (!isLine || !isBelowWord(place)) return undefined
  const isField = filled === 2 && place.body.fieldNames.has(cells[0]?.toLowerCase() ?? '')
  return text.startsWith(': ') || isField || isExample(text) ? follows : undefined
}

/** A meaning under a word: `(n): a supporter`, an example, or a line that is too long to be a word. */
function isSense({ cells: [head = ''], text, filled, isLine }: Row, { body }: Place): boolean {
  const isLong = wordsIn(head) > Math.max(2, body.longest + 1)
  return isLine && (isExample(text) || (filled > 1 && isWordClass(head)) || isLong)
}

/** `abstain (v):`, or among words with clues any short line with a colon, is a word if its meanings follow. */
export const wordOfSenses: Rule = ({ text, filled, isLine }, place) => {
  if (!isLine || filled > 1 || !endsWithColon(text) || soundsLikeHeading(text)) return undefined
  const below = place.rows[place.at + 1]
  const hasClass = isWordClass(/\((.*)\) ?:$/.exec(text)?.[1] ?? '')
  const isAmongWords = place.body.hasCells && wordsIn(text) <= place.body.longest && below?.filled === 1
  return below && (hasClass || isAmongWords) && isSense(below, place) ? verdict('word', 'in-list') : undefined
}

/** Among `word: meaning` lines, one with nothing after its colon labels nothing if it is last, or above its like. */
export const wordAwaitingMeaning: Rule = (row, { body, lines, rows, at }) => {
  if (lines.main?.name !== 'colon' || !body.hasCells || !row.isLine) return undefined
  const awaits = ({ text, filled, block }: Row): boolean =>
    filled === 1 &&
    endsWithColon(text) &&
    wordsIn(text) <= body.longest + 2 &&
    !block.marks.afterGap &&
    !soundsLikeHeading(text) &&
    !isFormField(text)
  const next = rows[at + 1]
  return awaits(row) && (!next || awaits(next)) ? verdict('word', 'in-list') : undefined
}

/** The meanings that follow a word which ends with a colon. */
export const senseOfWord: Rule = (row, place) => {
  if (row.text.length < 4 || !isBelowWord(place) || !/[ :]/.test(row.text)) return undefined
  const word = wordAbove(place)
  const opensNext = endsWithColon(row.text) && wordsIn(row.text) <= 3
  const isOwn = word && !opensNext && endsWithColon(word.text)
  return isOwn && (isSense(row, place) || (row.isItem && !word.isItem)) ? follows : undefined
}

/** Where most words have their clue on the next line, a line that differs from its word in that way is one. */
export const clueBelowWord: Rule = (row, place) => {
  const { follower, wordLevel, isSpaced } = place.body
  if (wordLevel !== undefined && place.hasBegun)
    return row.isLine && wordAbove(place) ? follows : verdict('instruction', 'unlike-list')
  const word = follower && row.isLine ? wordAbove(place) : undefined
  if (!word) return undefined
  const startsGroup =
    roleAbove(place) === 'clue' && row.block.marks.afterGap === true && !isSentence(row.text) && !row.isItem
  if (soundsLikeHeading(row.text) && wordsIn(row.text) < 6) return undefined
  // The first word of a list has no empty line above it.
  const first =
    isSpaced && word === place.rows[0]
      ? { ...word, block: { ...word.block, marks: { afterGap: true } } }
      : word
  return !startsGroup && follower?.(row, first, roleAbove(place) === 'word') ? follows : undefined
}

/** A row of a table that has only the end of the long clue above it. */
const goesOnInTable = (row: Row, above: string): boolean =>
  wordCellOf({ ...row, filled: 2 }) === '' &&
  row.table?.lanes.length === 1 &&
  row.filled <= 2 &&
  !isGrammar(row.text) &&
  startsSmall(row.text) &&
  above.length > WRAPPED_LENGTH

/** A line that starts small goes on from one that was cut off, or is too long to be a word. */
function goingOn({ text }: Row, above: string, word: Row, { body }: Place): Verdict | undefined {
  if (!startsSmall(text)) return undefined
  const isCutOff = /[,;]$/.test(above) || (above.length > WRAPPED_LENGTH && !/[.!?]$/.test(above))
  const extra = wordsIn(text.replace(/\(.*\)/, '')) - body.longest
  const isUnlikeWord = extra > 0 || word.isItem || !body.isSmall || /[.,;]$/.test(above) || text.endsWith('.')
  const isSure = isCutOff
    ? isUnlikeWord
    : extra > 2 && (above.length > WRAPPED_LENGTH || CARRIES_ON.test(text))
  return isCutOff || extra > 1 ? verdict('clue', 'wrapped', isSure) : undefined
}

/** Among words with clues, a line with none goes on from the clue above if that was cut off, or it is a sentence. */
export const wrappedClue: Rule = (row, place) => {
  const { body, rows, at } = place
  const word = body.hasCells ? wordAbove(place) : undefined
  if (!word || !hasCells(word)) return undefined
  const above = rows[at - 1]?.text ?? ''
  if (!row.isLine) return goesOnInTable(row, above) ? wrapped : undefined
  const isIndented =
    (row.block.marks.indent ?? 0) > (word.block.marks.indent ?? 0) && !row.block.marks.afterGap
  if (isIndented && !row.isItem && (row.filled === 1 || row.isOddlySplit)) return wrapped
  if (row.filled > 1 || (row.block.marks.afterGap && !body.isSpaced)) return undefined
  if (row.isItem) return !word.isItem && wordsIn(row.text) > 2 ? follows : undefined
  const isLong = wordsIn(row.text) > (isSentence(row.text) ? 2 : body.longest + 3)
  const isLast = !rows.slice(at, at + 8).some(({ filled }) => filled > 1)
  const isMore = isLong && (!isLast || isSentence(above)) && !body.isSentences
  return isMore ? wrapped : goingOn(row, above, word, place)
}

/** A row with cells may yet belong to the definition above: a bullet under it, or a sentence that it broke off. */
export const partOfDefinition: Rule = (row, place) => {
  const { body, rows, at } = place
  const word = body.hasCells && row.isLine && hasCells(row) ? wordAbove(place) : undefined
  if (!word?.isLine || !hasCells(word)) return undefined
  if (row.isItem) return word.isItem || body.hasItems ? undefined : verdict('word', 'in-list', false)
  const isBrokenOff =
    (rows[at - 1]?.text.length ?? 0) > WRAPPED_LENGTH && !word.isItem && !startsSmall(word.text)
  const isTooLong = wordsIn(row.cells[0] ?? '') > body.longest + 2
  return isBrokenOff && isTooLong && !body.isSmall && startsSmall(row.text)
    ? { ...wrapped, sure: false }
    : undefined
}
