import { isSetting } from '../entries/settings'
import { isCardNumber, isFormField, isRemark, isRuled, startsCapital, startsSmall } from '../text-traits'
import { isAfterGap, type Row } from '../row'
import { isFilled, wordsIn } from '../statistics'
import { verdict, WORD, type Verdict } from '../verdict'
import { MOST_WORDS } from '../thresholds'

const NOTES_SHEET = /read ?me|^(notes?|instructions?|about|info|cover|help|metadata)$/i
const BLANK_TO_FILL =
  /^[^_:]{2,25}: ?(_{3}|\.{4}|…{2})[\s_.…]*(?:$|\p{Lu})|^(name|date|nombre|nom|class)\b[ :]*_{3}/iu
const PRACTICE = /^look\W+(say\W+)?cover\W+write\W+(and )?check\W*$/i
const SUM = /^(Total|TOTAL|Summe|Gesamt):?( \| [\d.,]+)+$/
/** A header has no more lines than this above it that are its title and instructions. */
const MOST_ABOVE_HEADER = 10
/** Where rules stand between all the items, the one after next is this far below. */
const RULE_OF_NEXT_ITEM = 3
const ABOVE_LIST = verdict('instruction', 'above-list')

function labelsGroup({ text }: Row, below: Row | undefined): boolean {
  const isShort = /^#+ /.test(text) && startsCapital(text) && wordsIn(text) <= MOST_WORDS.group
  return isShort && !isSetting(text) && !!below && !isRemark(below)
}

/** A `#` line is a setting or a remark. Short ones that each open a group of words are its headings. */
function ofHashLine(row: Row, rows: readonly Row[], at: number): Verdict {
  if (isSetting(row.text)) return verdict(/^#\s*section/i.test(row.text) ? 'section' : 'skipped', 'setting')
  const isPeer = (other: Row, index: number): boolean => index !== at && labelsGroup(other, rows[index + 1])
  const isHeading = /^#{2,6} \S/.test(row.text) || (labelsGroup(row, rows[at + 1]) && rows.some(isPeer))
  return isHeading && !row.style.isOwn ? verdict('section', 'heading') : verdict('skipped', 'remark')
}

/** Whether a typed line is made a heading by a row of dashes under it, or by signs on both sides. */
function isTypedHeading({ text, filled, isItem, block }: Row, rows: readonly Row[], at: number): boolean {
  if (filled > 1 || startsSmall(text)) return false
  const below = rows[at + 1]
  const isUnderlined = !!below && /^[-=]{3}/.test(below.text) && isRuled(below.text) && !isAfterGap(below)
  const isBelowRule = isRuled(rows[at - 1]?.text ?? '')
  const isBoxed = isBelowRule && !isRuled(rows[at + RULE_OF_NEXT_ITEM]?.text ?? '')
  const standsAlone = isItem ? isBoxed : at === 0 || block.marks.afterGap === true || isBelowRule
  return (isUnderlined && standsAlone) || /^([-=*~]{2,}) ?\p{L}.*?[-=*~]{2,}$/u.test(text)
}

/** A line without letters has nothing to guess. The fence around pasted code is not even a line of the list. */
function ofNoLetters({ text, isLine, cells, table }: Row): Verdict {
  if (/^(```|~~~)/.test(text)) return verdict('skipped', 'remark')
  const lacksWord = !isLine && table?.sublists.every(({ word }) => !isFilled(cells[word]))
  return verdict('skipped', lacksWord ? 'no-word' : 'no-letters')
}

/** What stands above a list: a form's fields, a header's title, or a table of contents. */
function ofOpening(row: Row, rows: readonly Row[], at: number): Verdict | undefined {
  const { text, style, filled, isItem } = row
  const below = rows.slice(at + 1, at + MOST_ABOVE_HEADER)
  const isLikeEntries = !/\d/.test(text) && !below.some((other) => startsSmall(other.text))
  const mayBeEntry = isItem || (style.cut?.name === 'colon' && filled > 1 && isLikeEntries)
  if (isFormField(text) && !mayBeEntry) return verdict('instruction', 'blank-to-fill')
  const isInContents = (line: Row | undefined): boolean =>
    line?.block.marks.heading === undefined &&
    rows.some((other) => other.block.marks.heading !== undefined && other.text === line?.text)
  const isAboveHeader =
    below.some(({ place }) => place === 'header') && filled === 1 && !startsSmall(text) && !isItem
  const isContents = isInContents(row) && (isInContents(rows[at - 1]) || isInContents(rows[at + 1]))
  return isAboveHeader || isContents ? ABOVE_LIST : undefined
}

/** The verdict on a row whose marks or form say what it is, whatever the rest of the list is like. */
export function statedVerdict(rows: readonly Row[], at: number, hasBegun: boolean): Verdict | undefined {
  const row = rows[at] as Row
  const { text, filled, place, style } = row
  const { marks, part } = row.block
  const isCard = part.kind === 'cards'
  if (style.isOwn ? text.startsWith('#') : isRemark(row) && !(isCard && filled > 1))
    return ofHashLine(row, rows, at)
  if (style.isOwn) return WORD
  if (marks.unnamed) return verdict('skipped', 'unnamed', false)
  if (marks.hidden || marks.margin) return verdict('skipped', marks.hidden ? 'hidden' : 'margin')
  const isOnNotes = part.sheet !== undefined && NOTES_SHEET.test(part.name ?? '')
  if (isOnNotes && rows.some(({ block }) => block.part !== part)) return verdict('instruction', 'unlike-list')
  if (place) return place === 'header' ? verdict('header', 'names-columns') : ABOVE_LIST
  if (isCard) return WORD
  if (isCardNumber(text)) return verdict('instruction', 'label')
  if (marks.heading !== undefined && row.inRecord !== 'clue')
    return verdict(row.inRecord === 'word' ? 'word' : 'section', 'heading')
  if (filled === 1 && (!/\p{L}/u.test(text) || isRuled(text))) return ofNoLetters(row)
  if (isTypedHeading(row, rows, at)) return verdict('section', 'heading')
  if (!row.isItem && (BLANK_TO_FILL.test(text) || PRACTICE.test(text)))
    return verdict('instruction', 'blank-to-fill')
  if (at === rows.length - 1 && SUM.test(text)) return verdict('instruction', 'below-list')
  return hasBegun ? undefined : ofOpening(row, rows, at)
}
