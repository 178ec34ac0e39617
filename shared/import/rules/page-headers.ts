import { endsWithColon, isFormField, isSentence, mayBeListed, soundsLikeHeading, startsSmall } from '../looks'
import { shareOf, wordsIn } from '../statistics'
import type { Row } from '../row'
import type { Verdict } from '../verdict'
import { hasBodyForm, hasForm, roleAbove, verdict, type Place, type Rule } from './rule'

/** A handout has no more lines than this above or below its list. */
const MOST_LINES_AROUND = 10
const ADDRESS = /https?:\/\/|www\.|©|\S@\S+\.\w/

const NAME_OF_LIST =
  /^(?=[\p{Lu}\d])(\d+ |[Mm]y |[Nn]ew |\p{Lu}\p{L}+ )?([Vv]o[ck]ab(ulary|ulario|ulaire|eln)?|VOCAB(ULARY)?|Wortschatz|[Gg]lossary|[Ss]pellings?|Homework|Words)$/u
const PRACTICE = /^look\W+(say\W+)?cover\W+write\W+(and )?check\W*$/i

const above = verdict('instruction', 'above-list')
const instruction = verdict('instruction', 'sentence')

/** A first line that only says "Vocabulary" or the like is the title. */
export const nameOfList: Rule = ({ text, isItem }, { at, hasBegun, rows }) =>
  at === 0 && !hasBegun && !isItem && rows.length > 3 && NAME_OF_LIST.test(text)
    ? verdict('section', 'label')
    : undefined

/** Lines above the list that repeat the headings below are a table of contents. */
export const contents: Rule = (row, { hasBegun, rows, at }) => {
  if (hasBegun || at > MOST_LINES_AROUND * 20) return undefined
  const isListed = (line: Row | undefined): boolean =>
    line?.block.marks.heading === undefined &&
    rows.some(({ block, text }) => block.marks.heading !== undefined && text === line?.text)
  return isListed(row) && (isListed(rows[at - 1]) || isListed(rows[at + 1]))
    ? verdict('instruction', 'above-list')
    : undefined
}

/** `Name: ______` and the like. */
export const blankToFill: Rule = ({ text, isItem, filled }, { hasBegun, body, lines }) => {
  if (text.length < 5 || (isItem && body.hasItems)) return undefined
  if (PRACTICE.test(text)) return verdict('instruction', 'sentence')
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

/** How many lines are left before the list starts, with its header, its first row or a heading. -1 if none is near. */
function linesBeforeStart(row: Row, place: Place): number {
  const isHeading = (other: Row): boolean =>
    other !== row && (other.block.marks.heading !== undefined || soundsLikeHeading(other.text))
  const isStart = (other: Row): boolean =>
    other.place === 'header' || (hasForm(place) ? isOfBody(other, place) : isHeading(other))
  return place.rows.slice(place.at, place.at + MOST_LINES_AROUND).findIndex(isStart)
}

/** The few lines above a list of rows or bullets, or above its heading, are its title and instructions. */
export const aboveList: Rule = (row, place) => {
  const { body, rows, at, hasBegun } = place
  if (hasBegun || at > MOST_LINES_AROUND * 4) return undefined
  const count = linesBeforeStart(row, place)
  if (body.wordLevel !== undefined || (count > 0 && rows[at + count]?.place === 'header')) return above
  if (count === 0 || (count < 0 && !hasForm(place))) return undefined
  const lines = rows.slice(at, at + (count < 0 ? MOST_LINES_AROUND : count)).filter(mayBeListed)
  const wordLike = lines.filter((line) => looksLikeWord(line, place)).length
  if (wordLike > (hasForm(place) ? 2 : 1)) return undefined
  if (!looksLikeWord(row, place)) return above
  if (startsSmall(row.text) || !hasForm(place)) return undefined
  return { ...above, sure: at === 0 || wordLike < lines.length || body.hasItems }
}

const isTooLong = (text: string, { body }: Place): boolean =>
  wordsIn(text.replace(/\(.*?\)/g, '')) > Math.max(6, body.longest * 3)

function sentenceAmongRows(row: Row, place: Place): Verdict | undefined {
  const { text, isItem, isLine } = row
  const { isSentences, longest } = place.body
  const isOdd =
    hasBodyForm(row, place) && isLine
      ? isItem && longest <= 2 && !isSentences && isSentence(text) && isTooLong(text, place)
      : (isSentence(text) && (!isSentences || wordsIn(text) > 5)) || isTooLong(text, place)
  return isOdd ? instruction : undefined
}

function sentenceAmongWords({ text }: Row, place: Place): Verdict | undefined {
  const { body, rows, at, hasBegun } = place
  if (body.isSentences) return undefined
  const isAtEdge = !hasBegun || at >= rows.length - 3
  const count = wordsIn(text)
  if (isSentence(text) && !startsSmall(text) && (body.longest === 1 || count > 5))
    return count > 3 || isAtEdge
      ? { ...instruction, sure: rows.length > 3 && (isAtEdge || count > 5) }
      : undefined
  const isGreeting =
    body.longest === 1 && !hasBegun && text.endsWith(',') && !rows[at + 1]?.text.endsWith(',')
  if (isGreeting) return above
  return isTooLong(text, place) ? verdict('instruction', 'unlike-list', isAtEdge) : undefined
}

/** A sentence among words is an instruction, and an address is no word. */
export const sentence: Rule = (row, place) => {
  if (!/[ .@]/.test(row.text)) return undefined
  if (row.filled > 1) {
    const isSplitByChance = row.isOddlySplit && !row.isItem && isTooLong(row.cells[0] ?? '', place)
    return isSplitByChance ? instruction : undefined
  }
  if (ADDRESS.test(row.text)) return verdict('instruction', 'unlike-list')
  return hasForm(place) ? sentenceAmongRows(row, place) : sentenceAmongWords(row, place)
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
  if (!hasForm(place))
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

/** Where nearly all is in tables, the short lines before the first and after the last are a page's own furniture. */
export const aroundTables: Rule = (row, { rows, at, body }) => {
  if (!row.isLine || row.filled > 1 || !body.hasCells || startsSmall(row.text)) return undefined
  const first = rows.findIndex(({ isLine }) => !isLine)
  const last = rows.findLastIndex(({ isLine }) => !isLine)
  const isOutside = at < first || at > last
  const isMostlyTables = isOutside && shareOf(rows, ({ isLine }) => !isLine) > 0.7
  if (!isMostlyTables) return undefined
  return at < first ? above : verdict('instruction', 'below-list')
}

/** The last row of a sheet may sum up its numbers. */
export const totalRow: Rule = ({ text, isLine }, { rows, at }) =>
  !isLine && at === rows.length - 1 && /^(Total|TOTAL|Summe|Gesamt):?( \| [\d.,]+)+$/.test(text)
    ? verdict('instruction', 'below-list')
    : undefined

/** A line that starts small and has no bullet, right under an instruction, is the rest of it. */
export const restOfInstruction: Rule = ({ text, isItem, isLine, filled, block }, place) => {
  const above = place.rows[place.at - 1]
  const isCutOff = roleAbove(place) === 'instruction' && /\p{L}$/u.test(above?.text ?? '') && !above?.isItem
  const goesOn = isLine && filled === 1 && !isItem && !block.marks.afterGap && startsSmall(text)
  return place.body.hasItems && isCutOff && goesOn ? place.verdicts[place.at - 1] : undefined
}
