import {
  endsWithColon,
  isFormField,
  isSentence,
  mayBeListed,
  soundsLikeHeading,
  startsSmall,
} from '../profile/looks'
import { wordsIn } from '../profile/measure'
import type { Row } from '../profile/row'
import { hasBodyForm, verdict, type Place, type Rule } from './rule'

/** A handout has no more lines than this above or below its list. */
const MOST_LINES_AROUND = 10
const ADDRESS = /https?:\/\/|www\.|©|\S@\S+\.\w/

/** `Name: ______` and the like. */
export const blankToFill: Rule = ({ text, isItem, filled }, { hasBegun, body, lines }) => {
  if (isItem && body.hasItems) return undefined
  const isBlank = /^[^_:]{2,25}: ?(_{3}|\.{4}|…{2})|^(name|date|nombre|nom|class)\b[ :]*_{3}/i.test(text)
  const isField =
    !hasBegun &&
    isFormField(text) &&
    (lines.main?.name !== 'colon' || filled === 1 || /\d/.test(text) || (body.isSmall && !startsSmall(text)))
  return (isBlank && !(hasBegun && filled > 1 && wordsIn(text) > 5)) || isField
    ? verdict('instruction', 'blank-to-fill')
    : undefined
}

/** Whether a line might well be one more word of the list, though it lacks a clue or a bullet. */
const looksLikeWord = ({ text }: Row, { body }: Place): boolean =>
  wordsIn(text) <= body.longest + 1 &&
  !isSentence(text) &&
  !endsWithColon(text) &&
  (startsSmall(text) || !body.isSmall) &&
  !/\d/.test(text)

const isOfBody = (row: Row, place: Place): boolean =>
  mayBeListed(row) && hasBodyForm(row, place) && !(row.isOddlySplit && !row.isItem)

/** The few lines above a list of rows or bullets, or above its heading, are its title and instructions. */
export const aboveList: Rule = (row, place) => {
  const { body, rows, at, hasBegun } = place
  if (hasBegun || at > MOST_LINES_AROUND * 4) return undefined
  const ahead = rows.slice(at, at + MOST_LINES_AROUND)
  if (body.wordLevel !== undefined) return verdict('instruction', 'above-list')
  const hasForm = body.hasCells || body.hasItems
  const isStart = (other: Row): boolean =>
    other.place === 'header' ||
    (hasForm
      ? isOfBody(other, place)
      : other !== row && (other.block.marks.heading !== undefined || soundsLikeHeading(other.text)))
  const count = ahead.findIndex(isStart)
  if (count === 0 || (count < 0 && !hasForm)) return undefined
  const lines = ahead.slice(0, count < 0 ? undefined : count).filter(mayBeListed)
  const wordLike = lines.filter((line) => looksLikeWord(line, place))
  const isAboveHeader = ahead[count]?.place === 'header'
  if (
    !isAboveHeader &&
    (wordLike.length > (hasForm ? 2 : 1) ||
      (looksLikeWord(row, place) && (startsSmall(row.text) || !hasForm)))
  )
    return undefined
  return verdict(
    'instruction',
    'above-list',
    !looksLikeWord(row, place) ||
      at === 0 ||
      isAboveHeader ||
      wordLike.length < lines.length ||
      body.hasItems,
  )
}

/** A sentence among words is an instruction, and an address is no word. */
export const sentence: Rule = (row, place) => {
  const { body, rows, at, hasBegun } = place
  const { text, filled, isItem } = row
  if (!/[ .@]/.test(text)) return undefined
  if (filled === 1 && ADDRESS.test(text)) return verdict('instruction', 'unlike-list')
  const hasForm = body.hasCells || body.hasItems
  const isLong = (cell: string): boolean =>
    wordsIn(cell.replace(/\(.*?\)/g, '')) > Math.max(6, body.longest * 3)
  if (filled > 1)
    return row.isOddlySplit && !isItem && row.runOnLabel === undefined && isLong(row.cells[0] ?? '')
      ? verdict('instruction', 'sentence')
      : undefined
  if (hasForm && hasBodyForm(row, place) && row.isLine)
    return isItem && body.longest <= 2 && !body.isSentences && isSentence(text) && isLong(text)
      ? verdict('instruction', 'sentence')
      : undefined
  if (hasForm)
    return (isSentence(text) && (!body.isSentences || wordsIn(text) > 5)) || isLong(text)
      ? verdict('instruction', 'sentence')
      : undefined
  if (body.isSentences) return undefined
  const isAtEdge = !hasBegun || at >= rows.length - 3
  if (isSentence(text) && !startsSmall(text) && (body.longest === 1 || wordsIn(text) > 5))
    return wordsIn(text) > 3 || isAtEdge
      ? verdict('instruction', 'sentence', rows.length > 3 && (isAtEdge || wordsIn(text) > 5))
      : undefined
  if (body.longest === 1 && !hasBegun && /,$/.test(text) && !/,$/.test(rows[at + 1]?.text ?? ''))
    return verdict('instruction', 'above-list')
  return isLong(text) ? verdict('instruction', 'unlike-list', isAtEdge) : undefined
}

/** The few lines that follow the last row or bullet, and do not look like its words, close the handout. */
export const belowList: Rule = (row, place) => {
  const { body, rows, at, hasBegun, verdicts } = place
  if (!hasBegun || rows.length - at > MOST_LINES_AROUND) return undefined
  const isAfterClosing =
    verdicts[at - 1]?.role === 'instruction' &&
    !startsSmall(row.text) &&
    row.filled === 1 &&
    rows.length - at <= 2
  if (!body.hasCells && !body.hasItems)
    return isAfterClosing && body.isSmall ? verdict('instruction', 'below-list') : undefined
  const rest = rows.slice(at)
  if (rest.some((other) => isOfBody(other, place)) || (row.filled > 1 && !body.hasItems)) return undefined
  if (!looksLikeWord(row, place))
    return verdict('instruction', 'below-list', wordsIn(row.text) > 1 || isAfterClosing || body.hasItems)
  return body.hasItems && rest.length <= 2 ? verdict('instruction', 'below-list', isAfterClosing) : undefined
}

/** Text that is left between the tables or the bulleted lists of a document is not a part of them. */
export const betweenLists: Rule = (row, place) => {
  const { body, rows, at } = place
  if (!row.isLine || hasBodyForm(row, place) || row.filled > 1 || looksLikeWord(row, place)) return undefined
  const isAmongTables = rows.slice(Math.max(0, at - 6), at + 6).some(({ isLine }) => !isLine)
  const isOdd = wordsIn(row.text) > body.longest + 2
  return isAmongTables || (isOdd && (body.hasItems || !startsSmall(row.text)))
    ? verdict('instruction', 'unlike-list', isAmongTables || body.hasItems)
    : undefined
}
