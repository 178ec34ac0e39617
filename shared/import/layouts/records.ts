import {
  endsWithColon,
  firstScript,
  isInCapitals,
  isPhonetic,
  isSentence,
  mayBeListed,
  soundsLikeHeading,
  withoutNotes,
} from '../text-traits'
import { indentOf, isAfterGap, type Row } from '../row'
import { commonest, countsOf, most, shareOf, wordsIn } from '../statistics'
import { FEWEST, MOST_WORDS } from '../thresholds'
import { columnNameOf } from './column-names'
import type { Layout, Lines } from './layout'
import { pairCuts, rarityOf, styleAt, textsOf } from './lines'
import { LABEL } from './markers'
import { CUTS, cutsIn } from './separators'

/** What shows that a line holds the word of its record. */
interface Sign {
  name: string
  isWord: (row: Row, below: Row | undefined, isBelowWord: boolean, above: Row | undefined) => boolean
  rarity?: number
  /** The level of the headings that are words. */
  level?: number | undefined
  /** Whether the line of the word opens with this label. */
  label?: string
  isWordLast?: boolean
}

/** How unusual records are, and what is added if they are known only by turns, by length, or against a label. */
const RARITY = {
  records: 0.12,
  turns: 0.12,
  length: 0.05,
  laterLabel: 0.15,
  labelOfClue: 0.2,
  slide: -0.1,
  tie: 0.01,
}
/** Of all lines, at most this share are words if most words have a line below. */
const SHARE_OF_WORDS = 0.72
/** A record has no more lines than this, and its word is under one of its first labels. */
const LONGEST_RECORD = 16
const LABELS_TRIED = 4
const MOST_WITH_TITLE = 200
const CLOSING_SLIDE = /^\p{Lu}.*!$|^(?:Thank|THANK|The [Ee]nd|(?:Any q|Q)uestions)/u

const labelOf = ({ text }: Row): string => LABEL.exec(text)?.[1]?.trim() ?? ''
const opensSlide = ({ block: { part } }: Row, above: Row | undefined): boolean =>
  part.slide !== undefined && part !== above?.block.part
const isShort = ({ text }: Row): boolean =>
  wordsIn(withoutNotes(text).replace(/ \/[^/]+\/|\t.*/g, '')) <= MOST_WORDS.term &&
  !isSentence(text) &&
  !isPhonetic(text)

/** The labels that open many lines, such as `Word:` and `Example:`, in the order that they come. */
function fieldsOf(rows: readonly Row[]): string[] {
  const all = rows.map(labelOf)
  const counts = countsOf(all.filter((label, at) => label && label !== all[at - 1]))
  const isAlone = shareOf(all, (label) => label === all.find(Boolean)) > SHARE_OF_WORDS
  const fewest = isAlone
    ? 1
    : Math.max(Math.min(FEWEST.alike, rows.length / FEWEST.alike), rows.length / LONGEST_RECORD)
  return [...counts].flatMap(([label, count]) => (count >= fewest ? label : []))
}

function labelSigns(fields: readonly string[]): Sign[] {
  const roleOf = (label: string) =>
    /^(question|answer)$/i.test(label) ? undefined : columnNameOf(label)?.role
  const likeliest = fields.find((label) => roleOf(label) === 'word') ?? fields[0]
  return fields.slice(0, LABELS_TRIED).flatMap((label, at) => {
    const isOfClue = (roleOf(label) ?? 'word') !== 'word'
    const rarity = (label === likeliest ? 0 : RARITY.laterLabel) + (isOfClue ? RARITY.labelOfClue : 0)
    const sign = { isWord: (row: Row) => labelOf(row) === label, label }
    return [
      { ...sign, name: `label ${label}`, rarity: rarity + (at > 0 ? RARITY.tie : 0) },
      { ...sign, name: `last ${label}`, rarity: rarity + (at > 0 ? 0 : RARITY.tie), isWordLast: true },
    ]
  })
}

/** A card on each slide, or its two sides on one slide after the other. The word comes first. */
function slideSigns(level: number | undefined): Sign[] {
  return [undefined, 0, 1].map((turn) => ({
    name: `slide ${turn ?? 'each'}`,
    isWord: (row, _below, _isBelowWord, above) =>
      opensSlide(row, above) && (turn === undefined || turn === (row.block.part.slide ?? 0) % 2),
    rarity: turn === undefined ? RARITY.slide : 0,
    level,
  }))
}

function signsOf({ rows, withHeadings }: Lines, fields: readonly string[]): Sign[] {
  const least = Math.min(...rows.filter(({ isItem }) => isItem).map(indentOf))
  const script = firstScript(rows.find(({ text }) => !soundsLikeHeading(text))?.text ?? '')
  // A heading that comes again and again, as Examples does, is a part of each record.
  const counts = countsOf(withHeadings.map(({ text }) => text))
  const levelOf = ({ text, block }: Row) =>
    (counts.get(text) ?? 0) < FEWEST.alike ? block.marks.heading : undefined
  const level = commonest(withHeadings.flatMap((row) => levelOf(row) ?? []))
  const isInScript = ({ text }: Row): boolean => firstScript(text) === script && !isSentence(text)
  const late = rows[0]?.isItem ? 0 : 2 * RARITY.tie
  return [
    { name: 'number', isWord: (row) => row.isItem && indentOf(row) <= least, rarity: late },
    { name: 'no bullet', isWord: ({ isItem }) => !isItem, rarity: rows[0]?.isItem ? RARITY.turns : 0 },
    { name: 'heading', isWord: (row) => (levelOf(row) ?? -1) >= (level ?? Infinity), level },
    { name: 'no label', isWord: (row) => !fields.includes(labelOf(row)) },
    { name: 'colon', isWord: ({ text }) => endsWithColon(text), rarity: RARITY.tie },
    { name: 'indent', isWord: (row) => indentOf(row) === 0 },
    { name: 'bold', isWord: ({ block }) => block.marks.bold === true },
    { name: 'upright', isWord: ({ block }) => !block.marks.italic },
    { name: 'paragraph', isWord: ({ block }) => !block.marks.afterBreak },
    { name: 'gap', isWord: ({ block }) => block.marks.afterGap === true || block === rows[0]?.block },
    { name: 'sound', isWord: (row, below) => isPhonetic(below?.text ?? '') && !isPhonetic(row.text) },
    { name: 'script', isWord: isInScript, rarity: RARITY.length },
    { name: 'short', isWord: isShort, rarity: RARITY.length },
    ...labelSigns(fields),
    ...slideSigns(withHeadings.filter(levelOf).length > FEWEST.inRow ? level : undefined),
  ]
}

/** Whether a line that is no word names the records below it, rather than ending the one above. */
function standsBetween(row: Row, isSpaced: boolean, hasFields: boolean): boolean {
  if (row.isField || row.isItem || !isShort(row)) return false
  return hasFields || isInCapitals(row.text) || (isAfterGap(row) && !isSpaced)
}

function recordMarker(sign: Sign, fields: readonly string[], lines: Lines) {
  const { isWord, level = Infinity, label, isWordLast } = sign
  const isSpaced = most(lines.rows, isAfterGap)
  return (rows: readonly Row[], wasBelowWord: boolean): void => {
    const listed = rows.filter((row) => mayBeListed(row) || (row.block.marks.heading ?? -1) >= level)
    let isBelowWord = wasBelowWord
    for (const [at, row] of listed.entries()) {
      const below = listed[at + 1]
      const isClosing = !below && opensSlide(row, listed[at - 1]) && CLOSING_SLIDE.test(row.text)
      const isHeading = isClosing || (soundsLikeHeading(row.text) && wordsIn(row.text) <= MOST_WORDS.group)
      const isLast = !isBelowWord && below !== undefined && isWord(below, listed[at + 2], false, row)
      row.isField = fields.includes(labelOf(row))
      if (!isHeading && isWord(row, below, isBelowWord, listed[at - 1])) row.inRecord = 'word'
      else if (isHeading || (isLast && standsBetween(row, isSpaced, fields.length > 0)))
        row.inRecord = 'between'
      else row.inRecord = isWordLast ? 'question' : 'clue'
      isBelowWord = row.inRecord === 'word'
      if (isBelowWord && label) row.cells = [(row.text = row.text.replace(LABEL, ''))]
    }
  }
}

/** The layouts by one sign: with the lines of the words left whole, and cut where many of them can be. */
function layoutsBy(name: Layout['name'], sign: Sign, fields: readonly string[], lines: Lines): Layout[] {
  const markRecords = recordMarker(sign, fields, lines)
  const rows = lines.withHeadings.map((row) => ({ ...row }))
  markRecords(rows, false)
  const texts = textsOf(rows.filter(({ inRecord }) => inRecord === 'word'))
  const mostWords = sign.level !== undefined || sign.label ? rows.length : lines.rows.length * SHARE_OF_WORDS
  const fits =
    texts.length >= (lines.isAskedFor ? 1 : sign.label ? 2 : FEWEST.alike) && texts.length <= mostWords
  if (!fits) return []
  const found = name === 'alternate' ? [] : pairCuts(cutsIn(texts), texts).filter((cut) => cut !== CUTS.comma)
  return (lines.isCutChosen ? [lines.cuts[0]] : [undefined, ...found.slice(0, 2)]).map((cut) => ({
    name,
    variant: `${sign.name} ${cut?.name ?? ''}`.trim(),
    rarity: RARITY.records + (sign.rarity ?? 0) + rarityOf(cut),
    style: styleAt(cut, texts, lines),
    markRecords,
  }))
}

/** Records of several lines, with or without labels. */
export function records(lines: Lines): Layout[] {
  const fields = fieldsOf(lines.rows)
  return signsOf(lines, fields).flatMap((sign) => layoutsBy('records', sign, fields, lines))
}

/** Word and clue on alternate lines, from the first line or from below a title. An empty line starts afresh. */
export function alternateLines(lines: Lines): Layout[] {
  const { rows, isAskedFor } = lines
  if (rows.length < FEWEST.forHabit && !isAskedFor) return []
  const isSpaced = most(rows, isAfterGap)
  // Only a whole list shows by its odd length that it may have a title.
  const titles = rows.length % 2 === 1 && rows.length < MOST_WITH_TITLE ? [undefined, rows[0]] : [undefined]
  return titles.flatMap((title) => {
    const isWord: Sign['isWord'] = (row, _, isBelowWord) =>
      row.block !== title?.block && (!isBelowWord || (isAfterGap(row) && !isSpaced))
    return layoutsBy(
      'alternate',
      { name: title ? 'second' : 'first', isWord, rarity: RARITY.turns },
      [],
      lines,
    )
  })
}
