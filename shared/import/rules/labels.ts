import { wordCellOf } from '../profile/body'
import {
  endsWithColon,
  firstScript,
  isInCapitals,
  isSentence,
  mayBeListed,
  soundsLikeHeading,
  startsCapital,
  startsSmall,
} from '../looks'
import { most, wordsIn } from '../statistics'
import type { Row } from '../row'
import type { Verdict } from '../verdict'
import { hasBodyForm, hasForm, isBelowWord, roleAbove, verdict, type Place, type Rule } from './rule'

const LONGEST_LABEL = 8
const ENDS_WITH_PICTURE = /^\p{Lu}.*\s\p{Extended_Pictographic}\ufe0f?$/u
/** `[animals]`, `// animals`, `1.2 Animals` or a date. */
const DECORATED = /^(?:\[[^\]]+\]$|<[^>]+>$|(?:\/\/|[%;]+|[-=*]{2,}) ?\p{L}|\d+\.\d+\.? |\p{Lu}\p{L}+\.? \d)/u
const label = verdict('section', 'label')

/** The rows below, without the instructions that may come first. */
const rowsBelow = ({ rows, at, body }: Place, count: number): Row[] =>
  rows
    .slice(at + 1, at + count + 4)
    .filter(
      (row) =>
        (mayBeListed(row) || row.place) &&
        (row.filled > 1 || row.isItem || body.isSentences || !isSentence(row.text)),
    )
    .slice(0, count)

const opensGroup = (row: Row, place: Place): boolean =>
  !isBelowWord(place) ||
  (row.block.marks.afterGap === true && !place.body.isSpaced) ||
  row.block.part !== place.rows[place.at - 1]?.block.part

const labelIf = (isSure: boolean): Verdict => ({ ...label, sure: isSure })
const isAfterGap = (row: Row | undefined): boolean => row?.block.marks.afterGap === true
const isShortLine = ({ text, filled }: Row): boolean =>
  filled <= 1 && !isSentence(text) && wordsIn(text) <= LONGEST_LABEL

function labelWithColon(row: Row, place: Place): Verdict | undefined {
  if (soundsLikeHeading(row.text)) return label
  if (wordsIn(row.text) > LONGEST_LABEL - 2) return verdict('instruction', 'sentence')
  const isAmongPairs = place.body.hasCells && place.lines.main?.name === 'colon'
  const isWordWithoutClue = isAmongPairs && !opensGroup(row, place)
  return isWordWithoutClue ? undefined : label
}

/** A line that names a week or a unit, or ends with a colon, is a label. */
export const namedLabel: Rule = (row, place) => {
  const { text, cells, filled, isLine, isItem, runOnLabel } = row
  const { body } = place
  const isListedItem = isItem && body.hasItems && !endsWithColon(text)
  if (runOnLabel !== undefined || isListedItem) return undefined
  if (endsWithColon(text) && filled === 1 && !body.endsWithColons) return labelWithColon(row, place)
  const isDecorated = body.hasCells && ENDS_WITH_PICTURE.test(text) && wordsIn(text) <= LONGEST_LABEL
  const isAlone = (): boolean => filled === 1 || (isLine && place.rows.some((other) => !other.isLine))
  if (isDecorated && isAlone() && rowsBelow(place, 1)[0]?.filled !== 1) return label
  const hasColumns = filled > (isLine ? 2 : 1)
  if (!/[\d ]/.test(text) || body.soundsLikeHeadings || hasColumns) return undefined
  const standsApart = filled === 1 || opensGroup(row, place) || /\d$/.test(cells[0] ?? '')
  const isNamed = standsApart && soundsLikeHeading(cells[0]?.trim() || text)
  const isInstruction = isSentence(text) && wordsIn(text) > 4
  return isNamed && !isInstruction && rowsBelow(place, 1).length > 0 ? label : undefined
}

/** In an alphabetical list, a capital letter alone stands above the words that start with it. */
export const letterLabel: Rule = ({ text }, { rows, at }) => {
  const letter = /^(\p{Lu})(?:\p{Ll}|[.:])?$/u.exec(text)?.[1]?.toLowerCase()
  if (!letter || text.toLowerCase().replaceAll(letter, '').match(/\p{L}/u)) return undefined
  const opensWith = (row: Row | undefined): boolean => row?.text.toLowerCase().startsWith(letter) === true
  const isLetterAlone = (row: Row): boolean => /^\p{Lu}\p{Ll}?[.:]?$/u.test(row.text)
  const next = rows[at + 1]
  const opensGroupOfLetter = !!next && opensWith(next) && !isLetterAlone(next)
  return opensGroupOfLetter && rows.filter(isLetterAlone).length > 3 ? label : undefined
}

/** Whether a short line is set off from the list by its type. */
const isEmphasised = ({ text, block }: Row, { body }: Place): boolean =>
  (block.marks.bold === true && !body.isBold) ||
  (isInCapitals(text) && !body.isInCapitals && (text.length > 4 || body.hasCells))

/** Whether other lines stand as this one does: alone, after a gap, and above rows of the body. */
function hasPeers(place: Place): boolean {
  const near = place.rows.slice(Math.max(0, place.at - 200), place.at + 201)
  const isPeer = (row: Row, at: number): boolean =>
    (at === 0 || isAfterGap(row)) &&
    !(startsSmall(row.text) && place.body.isSpaced) &&
    !hasBodyForm(row, place) &&
    hasBodyForm(near[at + 1], place)
  return near.filter(isPeer).length > 1
}

/** Whether the only cell of a table's row stands to the left of the words. */
const isLeftOfWords = (row: Row): boolean =>
  !row.isLine &&
  wordCellOf({ ...row, filled: 2 }) === '' &&
  row.cells.findIndex((cell) => cell.trim()) < (row.table?.lanes[0]?.word ?? 0)

const isAboveIndented = ({ block }: Row, { rows, at }: Place): boolean =>
  [rows[at + 1], rows[at + 2]].every((row) => (row?.block.marks.indent ?? 0) > (block.marks.indent ?? 0))

const isAboveTable = ({ isLine, text }: Row, { rows, at }: Place): boolean =>
  isLine && !startsSmall(text) && rows[at + 1]?.isLine === false

/** Where all the outer lines of an outline have several short ones under them, they are its labels. */
export const outerLabel: Rule = (row, place) => {
  if (row.filled > 1 || row.block.marks.indent || !isAboveIndented(row, place)) return undefined
  const rows = place.rows.slice(0, 600).filter(mayBeListed)
  const outer = rows.filter(({ block }) => !block.marks.indent)
  const hasOwn = (one: Row): boolean => isAboveIndented(one, { ...place, rows, at: rows.indexOf(one) })
  const areWords = most(
    rows,
    (one) => wordsIn(wordCellOf(one)) <= 2 && !place.body.fieldNames.has(wordCellOf(one).toLowerCase()),
  )
  return outer.length * 5 <= rows.length && areWords && outer.every(hasOwn) ? label : undefined
}

/** How many rows of the body come next, up to two, after any other label. */
function bodyRowsBelow(place: Place): number {
  const below = rowsBelow(place, 3)
  const isAboveLabel = below[0]?.filled === 1 && !below[0].isItem && soundsLikeHeading(below[0].text)
  const [first, second] = below.slice(Number(isAboveLabel))
  return hasBodyForm(first, place) ? 1 + Number(hasBodyForm(second, place)) : 0
}

/** Among rows with cells or bullets, a short line with neither labels the rows below it. */
export const labelAmongRows: Rule = (row, place) => {
  const { body, hasBegun } = place
  if (!hasForm(place) || hasBodyForm(row, place) || !isShortLine(row)) return undefined
  const count = bodyRowsBelow(place)
  if (count === 0) return undefined
  const describesSection = roleAbove(place) === 'section' && hasBegun && wordsIn(row.text) > 3
  if (describesSection) return verdict('instruction', 'sentence')
  const isOpening = opensGroup(row, place)
  const opensInOtherScript = isOpening && firstScript(row.text) !== body.script
  const isSetOff =
    DECORATED.test(row.text) ||
    isAboveIndented(row, place) ||
    (isAboveTable(row, place) && !place.rows[place.at - 1]?.isLine)
  if (isLeftOfWords(row) || isEmphasised(row, place) || opensInOtherScript || isSetOff) return label
  if (isOpening && count > 1 && hasPeers(place)) return label
  const opensLaterGroup = isOpening && hasBegun && count > 1 && isAfterGap(row)
  if (startsSmall(row.text)) return opensLaterGroup ? labelIf(body.hasItems) : undefined
  if (body.hasItems && row.isLine) return label
  if (isOpening) return labelIf(body.isSmall || !hasBegun)
  const isCapitalAmongSmall = body.isSmall && startsCapital(row.text) && count > 1
  return isCapitalAmongSmall ? labelIf(false) : undefined
}

/** A capital above small words makes a label if the other groups open so too, or if it is a long first line. */
function labelByCapital({ text }: Row, { body, rows, at, hasBegun }: Place): Verdict | undefined {
  const openings = rows.slice(Math.max(1, at - 300), at + 300).filter(isAfterGap)
  const doAllOpenSo = openings.length > 0 && openings.every((other) => startsCapital(other.text))
  if (doAllOpenSo) return labelIf(openings.length > 1)
  const isLongFirstLine = !hasBegun && wordsIn(text) > body.longest
  return isLongFirstLine ? labelIf(wordsIn(text) > 2 || /\bwords$/i.test(text)) : undefined
}

/** Among plain words, a line that opens a group is its label if its type or its capital sets it apart. */
export const labelAmongWords: Rule = (row, place) => {
  const { body, rows, at, hasBegun } = place
  if (hasForm(place) || startsSmall(row.text)) return undefined
  const isBelowLetter = roleAbove(place) === 'section' && rows[at - 1]?.text.length === 1
  const next = rows[at + 1]
  const isDefined =
    next && isSentence(next.text) && wordsIn(next.text) > LONGEST_LABEL && body.follower?.(next, row, true)
  if (isBelowLetter || isDefined) return undefined
  const standsApart = opensGroup(row, place) || row.block.marks.bold === true
  const below = standsApart && isShortLine(row) ? rowsBelow(place, 3) : []
  if (!below[0]) return undefined
  if (isEmphasised(row, place) && !isEmphasised(below[0], place)) return label
  if (/^\[.*\]$/.test(row.text) && !below[0].text.startsWith('[')) return label
  const isAboveGap = isAfterGap(rows[at + 1])
  const isAlone = isAboveGap && !isAfterGap(rows[at + 2]) && below.length > 1
  const isAboveSmall = body.isSmall && startsCapital(row.text) && below.every(({ text }) => startsSmall(text))
  const mayBeTitle = !hasBegun && !rows.slice(0, at).some(({ text }) => /^#\s*title\s*:/i.test(text))
  if ((isAlone && (mayBeTitle || body.isSmall)) || (isAboveSmall && isAboveGap)) return label
  return isAboveSmall && below.length > 1 && !body.isSpaced ? labelByCapital(row, place) : undefined
}
