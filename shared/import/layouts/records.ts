import {
  firstScript,
  isInCapitals,
  isPhonetic,
  isSentence,
  mayBeListed,
  MOST_WORDS,
  soundsLikeHeading,
  withoutNotes,
} from '../text-traits'
import type { Row } from '../row'
import { commonest, FEWEST, most, wordsIn } from '../statistics'
import { columnNameOf } from './column-names'
import type { Layout, Lines } from './layout'
import { pairCuts, styleAt, textsOf } from './lines'
import { LABEL } from './markers'
import { CUTS, cutsIn } from './separators'

/** What shows that a line holds the word of its record. */
interface Sign {
  name: string
  isWord: (row: Row, below: Row | undefined, isBelowWord: boolean) => boolean
  rarity?: number
  /** The level of the headings that are words. */
  level?: number | undefined
  /** Whether the line of the word opens with this label. */
  label?: string
  isWordLast?: boolean
}

/** How unusual records are, and what is added if they are known only by turns, by length, or against a label. */
const RARITY = { records: 0.12, turns: 0.12, length: 0.05, laterLabel: 0.15, labelOfClue: 0.2, tie: 0.01 }
/** Of all lines, at most this share are words if most words have a line below. */
const SHARE_OF_WORDS = 0.72
/** A record has no more lines than this, and its word is under one of its first labels. */
const LONGEST_RECORD = 16
const LABELS_TRIED = 4
const MOST_WITH_TITLE = 200

const labelOf = ({ text }: Row): string => LABEL.exec(text)?.[1]?.trim() ?? ''
const indentOf = ({ block }: Row): number =>
  block.marks.indent || Number(block.cells[0]?.startsWith('\t') === true)
const isShort = ({ text }: Row): boolean =>
  wordsIn(withoutNotes(text)) <= MOST_WORDS.term && !isSentence(text) && !isPhonetic(text)

/** The labels that open many lines, such as `Word:` and `Example:`, in the order that they come. */
function fieldsOf(rows: readonly Row[]): string[] {
  const labels = rows.map(labelOf).filter((label, at, all) => label && label !== all[at - 1])
  const count = (label: string): number => labels.filter((other) => other === label).length
  const first = rows.map(labelOf)
  const isAlone = first.filter((label) => label === labels[0]).length > rows.length * SHARE_OF_WORDS
  return [...new Set(labels)].filter(
    (label) => isAlone || count(label) >= Math.max(FEWEST.alike, rows.length / LONGEST_RECORD),
  )
}

function labelSigns(fields: readonly string[]): Sign[] {
  const isWordName = (label: string): boolean =>
    columnNameOf(label)?.role === 'word' && !/^answer$/i.test(label)
  const isClueName = (label: string): boolean =>
    !/^question$/i.test(label) && (columnNameOf(label)?.role ?? 'word') !== 'word'
  const likeliest = fields.find(isWordName) ?? fields[0]
  return fields.slice(0, LABELS_TRIED).flatMap((label, at) =>
    [false, true].map((isWordLast) => ({
      name: `${isWordLast ? 'last' : 'label'} ${label}`,
      isWord: (row: Row) => labelOf(row) === label,
      rarity:
        (label === likeliest ? 0 : RARITY.laterLabel) +
        (isClueName(label) ? RARITY.labelOfClue : 0) +
        (isWordLast === at > 0 ? 0 : RARITY.tie),
      label,
      isWordLast,
    })),
  )
}

function signsOf({ rows, withHeadings }: Lines, fields: readonly string[]): Sign[] {
  const least = Math.min(...rows.filter(({ isItem }) => isItem).map(indentOf))
  const script = firstScript(rows.find(({ text }) => !soundsLikeHeading(text))?.text ?? '')
  // A heading that comes again and again, as Examples does, is a part of each record.
  const levels = new Map(withHeadings.map(({ text, block }) => [text, block.marks.heading]))
  const level = commonest([...levels.values()].flatMap((one) => one ?? []))
  return [
    {
      name: 'number',
      isWord: (row) => row.isItem && indentOf(row) <= least,
      rarity: rows[0]?.isItem ? 0 : 2 * RARITY.tie,
    },
    { name: 'no bullet', isWord: ({ isItem }) => !isItem },
    { name: 'heading', isWord: ({ block }) => level !== undefined && block.marks.heading === level, level },
    { name: 'no label', isWord: (row) => !fields.includes(labelOf(row)) },
    { name: 'indent', isWord: (row) => indentOf(row) === 0 },
    { name: 'bold', isWord: ({ block }) => block.marks.bold === true },
    { name: 'upright', isWord: ({ block }) => !block.marks.italic },
    { name: 'paragraph', isWord: ({ block }) => !block.marks.afterBreak },
    { name: 'gap', isWord: ({ block }) => block.marks.afterGap === true || block === rows[0]?.block },
    { name: 'sound', isWord: (row, below) => isPhonetic(below?.text ?? '') && !isPhonetic(row.text) },
    { name: 'script', isWord: (row) => firstScript(row.text) === script && !isSentence(row.text) },
    { name: 'short', isWord: isShort, rarity: RARITY.length },
    ...labelSigns(fields),
  ]
}

/** Whether a line that is no word names the records below it, rather than ending the one above. */
function standsBetween(row: Row, isSpaced: boolean, hasFields: boolean): boolean {
  if (row.isField || row.isItem || !isShort(row)) return false
  return hasFields || isInCapitals(row.text) || (row.block.marks.afterGap === true && !isSpaced)
}

function recordMarker(
  sign: Sign,
  fields: readonly string[],
  lines: Lines,
): NonNullable<Layout['markRecords']> {
  const isSpaced = most(lines.rows, ({ block }) => block.marks.afterGap === true)
  return (rows, wasBelowWord) => {
    const listed = rows.filter(
      (row) => mayBeListed(row) || (row.block.marks.heading ?? -1) >= (sign.level ?? Infinity),
    )
    let isBelowWord = wasBelowWord
    for (const [at, row] of listed.entries()) {
      const below = listed[at + 1]
      const isHeading = soundsLikeHeading(row.text) && wordsIn(row.text) <= MOST_WORDS.name + 1
      const isLastOfRecord = !isBelowWord && below !== undefined && sign.isWord(below, listed[at + 2], false)
      row.isField = fields.includes(labelOf(row))
      if (!isHeading && sign.isWord(row, below, isBelowWord)) row.inRecord = 'word'
      else if (isHeading || (isLastOfRecord && standsBetween(row, isSpaced, fields.length > 0)))
        row.inRecord = 'between'
      else row.inRecord = sign.isWordLast ? 'question' : 'clue'
      isBelowWord = row.inRecord === 'word'
      if (isBelowWord && sign.label) row.cells = [(row.text = row.text.replace(LABEL, ''))]
    }
  }
}

/** The layouts by one sign: with the lines of the words left whole, and cut where many of them can be. */
function layoutsBy(name: Layout['name'], sign: Sign, fields: readonly string[], lines: Lines): Layout[] {
  const markRecords = recordMarker(sign, fields, lines)
  const rows = lines.withHeadings.map((row) => ({ ...row }))
  markRecords(rows, false)
  const words = rows.filter(({ inRecord }) => inRecord === 'word')
  const mostWords = sign.level !== undefined || sign.label ? rows.length : lines.rows.length * SHARE_OF_WORDS
  const fits = words.length >= FEWEST.alike && words.length <= mostWords
  if (!fits && !(lines.isAskedFor && words.length > 0)) return []
  const texts = textsOf(words)
  const cuts = lines.isCutChosen
    ? lines.cuts
    : [
        undefined,
        ...pairCuts(cutsIn(texts), texts)
          .filter((cut) => cut !== CUTS.comma)
          .slice(0, 2),
      ]
  return (cuts.length > 0 ? cuts : [undefined]).map((cut) => ({
    name,
    variant: `${sign.name} ${cut?.name ?? ''}`.trim(),
    rarity: RARITY.records + (sign.rarity ?? 0) + (1 - (cut?.strength ?? 1)) / 2,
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
  const isSpaced = most(rows, ({ block }) => block.marks.afterGap === true)
  const isWord: Sign['isWord'] = ({ block }, _, isBelowWord) =>
    !isBelowWord || (block.marks.afterGap === true && !isSpaced)
  const rarity = RARITY.turns
  const signs: Sign[] = [
    { name: 'first', isWord, rarity },
    {
      name: 'second',
      isWord: (row, ...rest) => row.block !== rows[0]?.block && isWord(row, ...rest),
      rarity,
    },
  ]
  // Only a whole list shows by its odd length that it may have a title.
  const mayHaveTitle = rows.length % 2 === 1 && rows.length < MOST_WITH_TITLE
  const whole = { ...lines, cuts: [], isCutChosen: true }
  return signs
    .slice(0, mayHaveTitle ? 2 : 1)
    .flatMap((sign) => layoutsBy('alternate', sign, [], whole))
    .map((layout) => ({ ...layout, style: styleAt(undefined, [], lines) }))
}
