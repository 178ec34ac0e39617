import type { Block } from '../document'
import { isPlainWord } from '../entry'
import { isRuled } from '../text-traits'
import { splitOutsideQuotes } from '../quotes'
import { MOST_COLUMNS, type LineStyle, type Row } from '../row'
import { isFilled } from '../statistics'
import { FEWEST } from '../thresholds'
import type { Layout } from './layout'
import { isBlankToFill, splitAtNumbers, unmarked, withoutMarker, withoutWritingLine } from './markers'
import { ownCells } from './own-format'
import { CUTS, SPACED_BAR, SURE_CUTS, type Cut } from './separators'

const IN_CELLS: LineStyle = { otherCuts: SURE_CUTS, width: MOST_COLUMNS }
const REMARK_OR_MEANING = /^#(?![\t,;|]|\d+[.):]?\s)|^: /
/** Four words or more between commas, unless they are forms of one: `amo, amare, amavi, amatum`. */
const WORDS_IN_A_ROW = /^(?!(\p{L}{2})\p{L}*, ?\1)\p{Ll}+(?:, ?\p{L}+){3,}$/u
const LABEL_OF_RUN = /^([^,;:|\t]{1,60})[:：]\s+/
const MOST_QUOTED_ITEMS = 20_000

/** The text of a block that is one line, or a row with one cell. */
export const lineOf = ({ cells }: Block): string =>
  (cells.length === 1 ? cells[0] : cells.find(isFilled)) ?? ''

/** The lines of a cell. */
export const linesIn = (cell: string): string[] => cell.split('\n').filter(isFilled)

/** Whether each cell of a row holds several lines. With only two, it is a word and its note. */
export const isStacked = ({ cells, part }: Block): boolean =>
  part.kind === 'table' && cells.every((cell) => !isFilled(cell) || linesIn(cell).length > 2)

function tableRow(block: Block): Row {
  const cells = block.cells
    .slice(0, MOST_COLUMNS)
    .map((cell, at) => (at > 0 && isBlankToFill(cell) ? '' : cell))
  const filled = cells.filter(isFilled).map((cell) => cell.trim())
  const whole = filled.join(' | ')
  const text = block.part.kind === 'cards' ? whole : withoutMarker(whole)
  const isItem = text !== whole || block.marks.item === true
  return { block, style: IN_CELLS, text, cells, filled: filled.length, isLine: false, isItem }
}

/** A line without its bullet or number. */
export function lineRow(block: Block, style: LineStyle): Row {
  const whole = lineOf(block).trim()
  const isPlain = isPlainWord(whole)
  const text = style.isOwn || isPlain ? whole : unmarked(whole, style.marker)
  const isItem = block.marks.item === true || text !== whole
  return { block, style, text, cells: [text], filled: 1, isLine: true, isItem, isPlain }
}

function setCells(row: Row, cells: string[], more: Partial<Row>): void {
  if (cells.length > 0) Object.assign(row, { cells, filled: cells.filter(isFilled).length }, more)
}

/** The label and the items of a line that runs on: `Pets: cat, dog, and owl.` */
export function itemsOf(line: string, cut: Cut, innerCut?: Cut): { label: string; items: string[] } {
  const [opening = '', label = ''] = (innerCut === CUTS.colon ? null : LABEL_OF_RUN.exec(line)) ?? []
  const rest = line.slice(opening.length)
  const pieces = rest.includes('"')
    ? splitOutsideQuotes(rest, cut.pattern, MOST_QUOTED_ITEMS)
    : rest.split(cut.pattern)
  const items = pieces.filter(isFilled).map((item) => item.trim())
  const last = items.pop()?.replace(/^(and|&) /, '')
  return { label, items: items.concat(last?.replace(/^([^.]+)[.。]$/, '$1') ?? []) }
}

/** The words of a line that holds several, if it does. */
function runIn({ text, isItem, style, block }: Row): { label: string; items: string[] } | undefined {
  const numbered = isItem ? splitAtNumbers(text).map(withoutWritingLine) : []
  if (numbered.length > 1 && numbered.every((item) => !/[:\t|]| [-–] /.test(item)))
    return { label: '', items: numbered }
  if (style.cut && style.isRun) {
    if (SPACED_BAR.pattern.test(text) && !style.cut.pattern.test(' | ')) return undefined
    const run = itemsOf(text, style.cut, style.innerCut)
    // A title has spaces and a greeting has a comma, but the last few words of a run start small.
    const isShort =
      run.items.length < FEWEST.inRow && !run.label && /^\p{Lu}/u.test(text) && style.width > FEWEST.alike
    return run.items.length > 1 && !isShort ? run : undefined
  }
  const isAmongWords = !style.cut && style.otherCuts.length > 0 && block.part.kind === 'lines'
  return isAmongWords && WORDS_IN_A_ROW.test(text) ? itemsOf(text, CUTS.comma) : undefined
}

/** People line clues up with several tabs. In a table of three columns or more, an empty cell keeps its place. */
function cellsAt(cut: Cut, { text, style, block, isItem }: Row): string[] {
  const width = cut === style.cut ? style.width : 2
  if (cut === CUTS.pipe)
    return splitOutsideQuotes(text.replace(/^\|(?=.*\|)|(?<=\|.*)\|$/g, ''), cut.pattern, MOST_COLUMNS)
  if (cut !== CUTS.tab)
    return splitOutsideQuotes(
      text.replace(cut.isNeutral ? /[,;]$/ : /(?<="),$|(?<!&\w+);$/, ''),
      cut.pattern,
      width,
    )
  const lead = width > 2 && !isItem ? (/^\t*/.exec(lineOf(block))?.[0] ?? '') : ''
  const cells = splitOutsideQuotes(lead + text, cut.pattern, MOST_COLUMNS)
  return width > 2 ? cells : cells.filter((cell) => isFilled(withoutWritingLine(cell)))
}

function cutLine(row: Row): void {
  const { text, style } = row
  if (row.isPlain && !style.cut?.text) return
  if (style.isOwn) return setCells(row, ownCells(text), {})
  if (REMARK_OR_MEANING.test(lineOf(row.block).trim()) || isRuled(text)) return
  const run = runIn(row)
  if (run) return setCells(row, run.items, { runLabel: run.label })
  const isBarFirst = style.cut !== CUTS.tab && style.cut !== CUTS.pipe && style.otherCuts.length > 0
  const cuts = [isBarFirst ? SPACED_BAR : undefined, style.isRun ? undefined : style.cut, ...style.otherCuts]
  const cut = cuts.find((one) => one?.pattern.test(text))
  if (cut) setCells(row, cellsAt(cut, row), { isOddlyCut: cut !== style.cut })
}

/** Takes some blocks apart as a layout says. `isBelowWord`: the stretch before them ended with a record's word. */
export function rowsOf(layout: Layout, blocks: readonly Block[], isBelowWord = false): Row[] {
  const { style, unpack, markRecords } = layout
  const own = unpack ? blocks.flatMap(unpack) : blocks
  const rows = own.map((block) => (style ? lineRow(block, style) : tableRow(block)))
  markRecords?.(rows, isBelowWord)
  if (style) for (const row of rows) if (!markRecords || row.inRecord === 'word') cutLine(row)
  return rows
}
