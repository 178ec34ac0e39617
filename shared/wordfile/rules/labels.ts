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
} from '../profile/looks'
import { wordsIn } from '../profile/measure'
import type { Row } from '../profile/row'
import { hasBodyForm, hasForm, isBelowWord, verdict, type Place, type Rule } from './rule'

const LONGEST_LABEL = 8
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

/** A line that names a week or a unit, or ends with a colon, is a label. */
export const namedLabel: Rule = (row, place) => {
  const { text, filled, isLine, isItem, runOnLabel } = row
  const { body } = place
  if (runOnLabel !== undefined || (isItem && body.hasItems && !endsWithColon(text))) return undefined
  if (endsWithColon(text) && filled === 1 && !body.endsWithColons) {
    if (wordsIn(text) > LONGEST_LABEL - 2 && !soundsLikeHeading(text))
      return verdict('instruction', 'sentence')
    const isClueless =
      body.hasCells &&
      isBelowWord(place) &&
      !opensGroup(row, place) &&
      place.lines.main?.name === 'colon' &&
      !soundsLikeHeading(text)
    return isClueless ? undefined : label
  }
  if (!/[\d ]/.test(text) || body.soundsLikeHeadings || (filled > 1 && (!isLine || filled > 2)))
    return undefined
  const isNamed =
    soundsLikeHeading(row.cells[0]?.trim() || text) &&
    (filled === 1 || opensGroup(row, place) || /\d$/.test(row.cells[0] ?? ''))
  return isNamed && !(isSentence(text) && wordsIn(text) > 4) && rowsBelow(place, 1).length > 0
    ? label
    : undefined
}

/** Whether a short line is set off from the list by its type. */
const isEmphasised = ({ text, block }: Row, { body }: Place): boolean =>
  (block.marks.bold === true && !body.isBold) ||
  (isInCapitals(text) && !body.isInCapitals && (text.length > 4 || body.hasCells))

/** Whether other lines stand as this one does: alone, after a gap, and above rows of the body. */
function hasPeers(place: Place): boolean {
  const isPeer = (row: Row, at: number): boolean =>
    row.block.marks.afterGap === true &&
    !startsSmall(row.text) &&
    !hasBodyForm(row, place) &&
    hasBodyForm(place.rows[at + 1], place)
  return (
    place.rows
      .slice(Math.max(0, place.at - 200), place.at + 200)
      .filter((row, at) => isPeer(row, at + Math.max(0, place.at - 200))).length > 1
  )
}

/** Among rows with cells or bullets, a short line with neither labels the rows below it. */
export const labelAmongRows: Rule = (row, place) => {
  const { body } = place
  if (!hasForm(place) || hasBodyForm(row, place) || row.filled > 1) return undefined
  const below = rowsBelow(place, 3)
  const isAboveLabel = below[0]?.filled === 1 && !below[0].isItem && soundsLikeHeading(below[0].text)
  const [first, second] = below.slice(Number(isAboveLabel))
  if (!hasBodyForm(first, place) || isSentence(row.text) || wordsIn(row.text) > LONGEST_LABEL)
    return undefined
  if (place.verdicts[place.at - 1]?.role === 'section' && place.hasBegun && wordsIn(row.text) > 3)
    return verdict('instruction', 'sentence')
  const isAside =
    !row.isLine &&
    wordCellOf({ ...row, filled: 2 }) === '' &&
    row.cells.findIndex((cell) => cell.trim()) < (row.table?.lanes[0]?.word ?? 0)
  if (
    isAside ||
    isEmphasised(row, place) ||
    (firstScript(row.text) !== body.script && opensGroup(row, place))
  )
    return label
  if (startsSmall(row.text))
    return opensGroup(row, place) && place.hasBegun && hasBodyForm(second, place) && row.block.marks.afterGap
      ? { ...label, sure: body.hasItems }
      : undefined
  if (body.hasItems && row.isLine) return label
  if (opensGroup(row, place)) return { ...label, sure: body.isSmall || !place.hasBegun || hasPeers(place) }
  return body.isSmall && startsCapital(row.text) && hasBodyForm(second, place)
    ? { ...label, sure: false }
    : undefined
}

/** Among plain words, a line that opens a group is its label if its type or its capital sets it apart. */
export const labelAmongWords: Rule = (row, place) => {
  const { body, rows, at, hasBegun } = place
  if (hasForm(place) || startsSmall(row.text) || row.filled > 1) return undefined
  const isOpening = opensGroup(row, place)
  if ((!isOpening && !row.block.marks.bold) || isSentence(row.text) || wordsIn(row.text) > LONGEST_LABEL)
    return undefined
  const below = rowsBelow(place, 3)
  if (below.length === 0) return undefined
  if (isEmphasised(row, place) && !isEmphasised(below[0] as Row, place)) return label
  const isAlone =
    rows[at + 1]?.block.marks.afterGap === true && !rows[at + 2]?.block.marks.afterGap && below.length > 1
  const isAboveSmall = body.isSmall && startsCapital(row.text) && below.every(({ text }) => startsSmall(text))
  const mayBeTitle = !hasBegun && !rows.slice(0, at).some(({ text }) => /^#\s*title\s*:/i.test(text))
  if ((isAlone && (mayBeTitle || body.isSmall)) || (isAboveSmall && rows[at + 1]?.block.marks.afterGap))
    return label
  const opensLike = (other: Row): boolean => other.block.marks.afterGap === true && startsCapital(other.text)
  const openings = rows.slice(Math.max(1, at - 300), at + 300).filter(({ block }) => block.marks.afterGap)
  if (!isAboveSmall || below.length < 2 || body.isSpaced) return undefined
  if (openings.length > 0 && openings.every(opensLike)) return { ...label, sure: openings.length > 1 }
  return !hasBegun && wordsIn(row.text) > body.longest
    ? { ...label, sure: wordsIn(row.text) > 2 || /\bwords$/i.test(row.text) }
    : undefined
}
