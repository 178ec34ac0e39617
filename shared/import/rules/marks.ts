import { isSetting } from '../entries/settings'
import { isRemark, isRuled, startsCapital } from '../looks'
import { isFilled, wordsIn } from '../statistics'
import type { Row } from '../row'
import { verdict, type Rule } from './rule'

const NOTES_SHEET = /read ?me|^(notes?|instructions?|about|info|cover|help|metadata)$/i

const labelsGroup = (row: Row, below: Row | undefined): boolean =>
  /^#+ /.test(row.text) &&
  startsCapital(row.text) &&
  wordsIn(row.text) <= 5 &&
  !isSetting(row.text) &&
  below !== undefined &&
  !isRemark(below)

/** A `#` line is a setting or a remark. Short ones that each open a group of words are its headings. */
export const hashLine: Rule = (row, { rows, at, lines }) => {
  if (row.block.part.kind === 'cards' && row.filled > 1) return undefined
  if (!(lines.isOwn ? row.text.startsWith('#') : isRemark(row))) return undefined
  if (isSetting(row.text)) return verdict(/^#\s*section/i.test(row.text) ? 'section' : 'skipped', 'setting')
  const hasPeer = (): boolean =>
    rows.some((other, index) => index !== at && labelsGroup(other, rows[index + 1]))
  const isHeading =
    !lines.isOwn && (/^#{2,6} \S/.test(row.text) || (labelsGroup(row, rows[at + 1]) && hasPeer()))
  return isHeading ? verdict('section', 'heading') : verdict('skipped', 'remark')
}

/** In our own format every other line is a word. */
export const ownLine: Rule = (_, { lines }) => (lines.isOwn ? verdict('word', 'in-list') : undefined)

/** What the file hides, keeps in a page's margin or on a sheet of notes is not played. */
export const outOfSight: Rule = ({ block: { marks, part } }, { rows }) => {
  if (marks.hidden) return verdict('skipped', 'hidden')
  if (marks.margin) return verdict('skipped', 'margin')
  const isNotes = part.sheet !== undefined && NOTES_SHEET.test(part.name ?? '')
  return isNotes && rows.some(({ block }) => block.part !== part)
    ? verdict('instruction', 'unlike-list')
    : undefined
}

/** A row that names the columns, what stands above it, and a letter's greeting and sign-off. */
export const header: Rule = ({ place }) => {
  if (place === 'caption' || place === 'opening') return verdict('instruction', 'above-list')
  if (place === 'closing') return verdict('instruction', 'below-list')
  return place && verdict('header', 'names-columns')
}

/** A card is a word, and so is a typed line in quotation marks. */
export const vouchedFor: Rule = ({ block, text, isLine, filled }, { body }) =>
  block.part.kind === 'cards' ||
  (isLine && /^".*"$/.test(text) && filled === 1 && !body.hasCells && !body.follower)
    ? verdict('word', 'in-list')
    : undefined

/** A heading names a section, unless the headings are the words. A line of dashes under a line makes one. */
export const heading: Rule = ({ block: { marks }, text, filled, isItem }, { body, rows, at }) => {
  if (marks.heading !== undefined) {
    if (marks.heading > (body.wordLevel ?? Infinity)) return undefined
    return verdict(marks.heading === body.wordLevel ? 'word' : 'section', 'heading')
  }
  const below = rows[at + 1]
  const isUnderlined =
    below !== undefined && /^[-=]{3}/.test(below.text) && isRuled(below.text) && !below.block.marks.afterGap
  const isLone = at === 0 || marks.afterGap === true || isRuled(rows[at - 1]?.text ?? '')
  const isBoxed = isRuled(rows[at - 1]?.text ?? '') && !isRuled(rows[at + 3]?.text ?? '')
  if (
    isUnderlined &&
    isLone &&
    filled === 1 &&
    (!isItem || isBoxed) &&
    /\p{L}/u.test(text) &&
    !/^\p{Ll}/u.test(text)
  )
    return verdict('section', 'heading')
  return /^([-=*~]{2,}) ?\p{L}.*?[-=*~]{2,}$/u.test(text) && !body.isBold && filled === 1
    ? verdict('section', 'heading')
    : undefined
}

/** A line without letters has nothing to guess. The fence around pasted code is not even a line of the list. */
export const noLetters: Rule = ({ text, filled, isLine, cells, table }) => {
  if (/^(```|~~~)/.test(text) && isRuled(text)) return verdict('skipped', 'remark')
  if (filled !== 1 || /\p{L}/u.test(text)) return undefined
  const lacksWord = !isLine && table?.lanes.every(({ word }) => !isFilled(cells[word]))
  return verdict('skipped', lacksWord ? 'no-word' : 'no-letters')
}
