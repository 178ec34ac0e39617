import type { Block } from '../document'
import { ownCells } from '../entries/own-line'
import { splitOutsideQuotes } from '../quotes'
import type { ReadChoices } from '../word-list'
import { isRuled } from './looks'
import { countsUp, splitAtNumbers, withoutBareNumber, withoutMarker, withoutWritingLine } from './markers'
import { commonest, isFilled, most, spreadOver } from './measure'
import type { Row } from './row'
import { measureRunOn, runOnItems, runsOn, type RunOn } from './run-on'
import { chosenCuts, measureCuts, NAMED_CUTS, SPACED_BAR, type Cut, type Cuts } from './separators'
import { MOST_COLUMNS } from './table'

/** What the lines of a document have in common. */
export interface LineProfile extends Cuts {
  hasBareNumbers: boolean
  /** How many cells most lines have. */
  width: number
  runOn?: RunOn | undefined
  /** Whether it is in our own format, where nothing is guessed. */
  isOwn: boolean
}

export const OWN_LINES: LineProfile = {
  main: SPACED_BAR,
  others: [],
  isDoubtful: false,
  hasBareNumbers: false,
  width: 2,
  isOwn: true,
}

const SAMPLE_LINES = 600
const SAMPLE_CHARACTERS = 20_000
const LETTERS_ONLY = /^[a-zA-Z\u00c0-\u024f]+$/

/** The text of a block that is one line, or a row with one cell. */
export const lineOf = ({ cells }: Block): string =>
  (cells.length === 1 ? cells[0] : cells.find(isFilled)) ?? ''

/** Measures how a document's lines are numbered and cut. What the player has chosen stands. */
export function measureLines(blocks: readonly Block[], choices: ReadChoices): LineProfile {
  const plain = blocks.filter(({ marks }) => marks.heading === undefined && !marks.margin && !marks.hidden)
  const texts = plain.map((block) => lineOf(block).slice(0, SAMPLE_CHARACTERS).trim())
  const listed = texts.filter(
    (text) => /\p{L}/u.test(text) && !/^#(?![\t,;|])|^: /.test(text) && !isRuled(text),
  )
  const hasBareNumbers = countsUp(listed)
  const bare = spreadOver(listed, SAMPLE_LINES).map(hasBareNumbers ? withoutBareNumber : withoutMarker)
  const sample = bare.map((text) =>
    withoutWritingLine(text).replace(/(?<=^|[\t,;|] ?)"[^"]*(?:""[^"]*)*"(?= ?(?:[\t,;|]|$))/g, 'x'),
  )
  const chosen = chosenCuts(choices)
  const runOn = chosen && !chosen.main ? undefined : measureRunOn(sample, chosen?.main)
  const cuts = runOn
    ? { others: [SPACED_BAR], isDoubtful: runOn.isDoubtful }
    : (chosen ?? measureCuts(sample))
  const pattern = cuts.main?.pattern
  const widths = pattern ? sample.map((text) => text.split(pattern).length).filter((width) => width > 1) : []
  const isAligned = cuts.main === NAMED_CUTS.tab && !most(widths, (width) => width === commonest(widths))
  const isPadded =
    cuts.main === NAMED_CUTS.tab && most(sample, (text) => text.split('\t').filter(isFilled).length <= 2)
  return {
    ...cuts,
    hasBareNumbers,
    width: isAligned || isPadded ? 2 : (commonest(widths) ?? 1),
    runOn,
    isOwn: false,
  }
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

function runOnRow(row: Row, { runOn }: LineProfile): Row | undefined {
  const numbered = row.isItem ? splitAtNumbers(row.text).map(withoutWritingLine) : []
  const areWords = numbered.length > 1 && numbered.every((item) => !/[:\t|]| [-–] /.test(item))
  if (areWords) return { ...rowOf(row.block, row.text, numbered, true), runOnLabel: '' }
  if (
    !runOn ||
    !(
      runsOn(row.text, runOn.cut) ||
      (runOn.cut.name && runOn.cut.pattern.test(row.text) && /^\p{Ll}/u.test(row.text))
    )
  )
    return undefined
  const { label, items } = runOnItems(row.text, runOn)
  return { ...rowOf(row.block, row.text, items, row.isItem), runOnLabel: label }
}

function cutRow(row: Row, lines: LineProfile): Row {
  const { main, others } = lines
  const { block, text, isItem } = row
  const isBarFirst =
    main?.name !== 'tab' && main?.name !== 'pipe' && others.length > 0 && SPACED_BAR.pattern.test(text)
  const cut = isBarFirst ? SPACED_BAR : [main, ...others].find((one) => one?.pattern.test(text))
  if (!cut) return row
  const lead =
    cut === main && cut.name === 'tab' && lines.width > 2 && !isItem ? /^\t*/.exec(lineOf(block))?.[0] : ''
  const cells = cellsAt(cut, (lead ?? '') + text, lines)
  return { ...rowOf(block, text, cells.length > 0 ? cells : [text], isItem), isOddlySplit: cut !== main }
}

/** A line without its bullet, and cut into cells. */
export function lineRow(block: Block, lines: LineProfile): Row {
  const whole = lineOf(block).trim()
  const isMarked = block.marks.item === true
  if (LETTERS_ONLY.test(whole) && !lines.main?.own) return rowOf(block, whole, [whole], isMarked)
  if (lines.isOwn) return rowOf(block, whole, ownCells(whole), false)
  const unmarked = withoutMarker(whole)
  const text = lines.hasBareNumbers && unmarked === whole ? withoutBareNumber(whole) : unmarked
  const row = rowOf(block, text, [text], isMarked || text !== whole)
  if (/^#(?![\t,;|])|^: /.test(whole) || isRuled(text)) return row
  return runOnRow(row, lines) ?? cutRow(row, lines)
}
