import type { Block } from '../document'
import { ownCells } from '../entries/own-line'
import { isPlainWord } from '../entry'
import { splitOutsideQuotes } from '../quotes'
import type { ReadChoices } from '../word-list'
import { isRuled } from '../looks'
import {
  sharedMarker,
  splitAtNumbers,
  unmarked,
  withoutMarker,
  withoutWritingLine,
  wordLabelOf,
} from '../layouts/markers'
import { commonest, isFilled, most, spreadOver } from '../statistics'
import type { Row } from '../row'
import { measureRunOn, runOnItems, runsOn, type RunOn } from './run-on'
import {
  chosenCuts,
  LONE_MEANING,
  measureCuts,
  NAMED_CUTS,
  SPACED_BAR,
  type Cut,
  type Cuts,
} from './separators'
import { MOST_COLUMNS } from './table'

/** What the lines of a document have in common. */
export interface LineProfile extends Cuts {
  /** What its lines open with, besides the usual bullets and numbers. */
  marker?: RegExp | undefined
  /** The label of the words, where each line is a field of a record: `Word` or `A`. */
  wordLabel?: string | undefined
  /** How many cells most lines have. */
  width: number
  runOn?: RunOn | undefined
  /** Whether it is in our own format, where nothing is guessed. */
  isOwn: boolean
  /** Whether it is that format as the first release wrote it, which knew no notes or other forms. */
  isFirstRelease?: boolean
}

export const OWN_LINES: LineProfile = {
  main: SPACED_BAR,
  others: [],
  isDoubtful: false,
  width: 2,
  isOwn: true,
}

const SAMPLE_LINES = 600
const SAMPLE_CHARACTERS = 20_000
/** Four words or more between commas, unless they are forms of one: `amo, amare, amavi, amatum`. */
const WORDS_IN_A_ROW = /^(?!(\p{L}{2})\p{L}*, ?\1)\p{Ll}+(?:, ?\p{L}+){3,}$/u
const REMARK_OR_MEANING = /^#(?![\t,;|]|\d+[.):]?\s)|^: /
const QUOTED_CELL = /(?<=^|[\t,;|] ?)"[^"]*(?:""[^"]*)*"(?= ?(?:[\t,;|]|$))/g

const isNeverCut = (text: string): boolean => REMARK_OR_MEANING.test(text) || isRuled(text)

/** The text of a block that is one line, or a row with one cell. */
export const lineOf = ({ cells }: Block): string =>
  (cells.length === 1 ? cells[0] : cells.find(isFilled)) ?? ''

const textOf = (block: Block): string => lineOf(block).slice(0, SAMPLE_CHARACTERS).trim()

/** Whether a line opens with a label and its colon, after any bullet. */
export const hasLabel = (block: Block, label: string): boolean =>
  withoutMarker(textOf(block)).replace('：', ':').startsWith(`${label}:`)

/** How many cells most lines have. Tabs that only line clues up make two, however many they are. */
function widthOf(sample: readonly string[], cut: Cut | undefined): number {
  if (!cut) return 1
  const widths = sample.map((text) => text.split(cut.pattern).length).filter((width) => width > 1)
  const usual = commonest(widths) ?? 1
  if (cut !== NAMED_CUTS.tab) return usual
  const isUneven = !most(widths, (width) => width === usual)
  const isPadded = most(sample, (text) => text.split('\t').filter(isFilled).length <= 2)
  return isUneven || isPadded ? 2 : usual
}

/** How lines are cut. Where examples or remarks outnumber the words, only the words' own lines show it. */
function cutsOf(blocks: readonly Block[], sampleOf: (blocks: readonly Block[]) => string[]): Cuts {
  const all = measureCuts(sampleOf(blocks))
  const isItem = (block: Block): boolean =>
    block.marks.item === true || withoutMarker(textOf(block)) !== textOf(block)
  const heads = [blocks.filter(isItem), blocks.filter(({ marks }) => !marks.indent)]
    .filter(({ length }) => !all.main && length > Math.max(3, blocks.length / 4) && length < blocks.length)
    .map((some) => measureCuts(sampleOf(some)))
  return heads.find(({ main, isDoubtful }) => main && !isDoubtful) ?? all
}

/** Measures how a document's lines are numbered and cut. What the player has chosen stands. */
export function measureLines(blocks: readonly Block[], choices: ReadChoices): LineProfile {
  const plain = blocks.filter(({ marks }) => marks.heading === undefined && !marks.margin && !marks.hidden)
  const listed = plain.filter((block) => /\p{L}/u.test(textOf(block)) && !isNeverCut(textOf(block)))
  const marker = sharedMarker(listed.map(textOf))
  const wordLabel = wordLabelOf(listed.map(textOf))
  const entries = listed.filter((block) => wordLabel === undefined || hasLabel(block, wordLabel))
  const sampleOf = (some: readonly Block[]): string[] =>
    spreadOver(some, SAMPLE_LINES).map((block) =>
      withoutWritingLine(unmarked(textOf(block), marker)).replace(QUOTED_CELL, 'x'),
    )
  const sample = sampleOf(entries)
  const chosen = chosenCuts(choices)
  const isLeftWhole = chosen !== undefined && !chosen.main
  const runOn = isLeftWhole ? undefined : measureRunOn(sample, chosen?.main)
  const cuts: Cuts = runOn
    ? { others: [SPACED_BAR], isDoubtful: runOn.isDoubtful }
    : (chosen ?? cutsOf(entries, sampleOf))
  return { ...cuts, marker, wordLabel, width: widthOf(sample, cuts.main), runOn, isOwn: false }
}

/** People line clues up with several tabs. In a table of three columns or more, an empty cell keeps its place. */
function cellsAt(cut: Cut, text: string, { width, main }: LineProfile): string[] {
  if (!cut.makesColumns) return splitOutsideQuotes(text, cut.pattern, 2)
  if (cut.name === 'pipe')
    return splitOutsideQuotes(text.replace(/^\|(?=.*\|)|(?<=\|.*)\|$/g, ''), cut.pattern, MOST_COLUMNS)
  if (cut.name === 'comma' || cut.name === 'semicolon')
    return splitOutsideQuotes(text.replace(/[,;]$/, ''), cut.pattern, Math.max(2, width))
  const cells = splitOutsideQuotes(text, cut.pattern, MOST_COLUMNS)
  return cut === main && width > 2 ? cells : cells.filter((cell) => isFilled(withoutWritingLine(cell)))
}

function rowOf(block: Block, text: string, cells: string[], isItem: boolean): Row {
  const filled = cells.length === 1 ? 1 : cells.filter(isFilled).length
  return { block, text, cells, filled, isLine: true, isItem }
}

function runOnRow(row: Row, { runOn, main, others }: LineProfile): Row | undefined {
  const numbered = row.isItem ? splitAtNumbers(row.text).map(withoutWritingLine) : []
  const areWords = numbered.length > 1 && numbered.every((item) => !/[:\t|]| [-–] /.test(item))
  if (areWords) return { ...rowOf(row.block, row.text, numbered, true), runOnLabel: '' }
  if (!runOn) {
    const isRun =
      !main && others.length > 0 && row.block.part.kind === 'lines' && WORDS_IN_A_ROW.test(row.text)
    return isRun
      ? { ...rowOf(row.block, row.text, row.text.split(/, ?/), row.isItem), runOnLabel: '' }
      : undefined
  }
  const isShortRun =
    runOn.cut.pattern.test(row.text) && (runOn.cut.name ? /^\p{Ll}/u : /^[\p{Ll} –•·/-]+$/u).test(row.text)
  if (!isShortRun && !runsOn(row.text, runOn.cut)) return undefined
  const { label, items } = runOnItems(row.text, runOn)
  return { ...rowOf(row.block, row.text, items, row.isItem), runOnLabel: label }
}

function cutRow(row: Row, lines: LineProfile): Row {
  const { main, others } = lines
  const { block, text, isItem } = row
  const isBarFirst =
    main?.name !== 'tab' && main?.name !== 'pipe' && others.length > 0 && SPACED_BAR.pattern.test(text)
  const lone = !main && others.length > 0 ? [LONE_MEANING] : []
  const cut = isBarFirst ? SPACED_BAR : [main, ...others, ...lone].find((one) => one?.pattern.test(text))
  if (!cut) return row
  const mayLackFirstCells = cut === main && cut.name === 'tab' && lines.width > 2 && !isItem
  const lead = mayLackFirstCells ? (/^\t*/.exec(lineOf(block))?.[0] ?? '') : ''
  const isOddlySplit = cut !== main && !(cut.name === 'dash' && main?.name === 'dash')
  const cells = cellsAt(cut, lead + text, lines)
  return {
    ...rowOf(block, text, cells.length > 0 ? cells : [text], isItem),
    isOddlySplit,
  }
}

/** A line without its bullet, and cut into cells. */
export function lineRow(block: Block, lines: LineProfile): Row {
  const whole = lineOf(block).trim()
  const isMarked = block.marks.item === true
  if (isPlainWord(whole) && !lines.main?.own) return rowOf(block, whole, [whole], isMarked)
  if (lines.isOwn) return rowOf(block, whole, ownCells(whole), false)
  const text = unmarked(whole, lines.marker)
  const row = rowOf(block, text, [text], isMarked || text !== whole)
  if (REMARK_OR_MEANING.test(whole) || isRuled(text)) return row
  return runOnRow(row, lines) ?? cutRow(row, lines)
}
