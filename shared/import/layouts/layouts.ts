import type { Block } from '../document'
import { mayBeListed } from '../text-traits'
import { isFilled, most } from '../statistics'
import type { LayoutName, ReadChoices } from '../word-list'
import { COLUMN_LAYOUTS, everyColumn } from './columns'
import type { Layout, Lines } from './layout'
import { textsOf, typedColumns, wordAndClue, wordOnEachLine, wordsSideBySide } from './lines'
import { sharedMarker } from './markers'
import { alternateLines, records } from './records'
import { isStacked, lineOf, lineRow, linesIn } from './rows'
import { chosenCut, cutsIn, hasCut, MEANING_CUTS, type Cut } from './separators'

/** Every layout of typed lines. Each proposes the variants of itself that are worth trying. */
const OF_LINES: Record<Exclude<LayoutName, 'stacked'>, (lines: Lines) => Layout[]> = {
  words: wordOnEachLine,
  pairs: wordAndClue,
  columns: typedColumns,
  cells: wordsSideBySide,
  alternate: alternateLines,
  records,
}

/** A table whose cells hold several lines is columns if it has a header, and else a frame around a list. */
const RARITY_OF_UNPACKING = { likely: 0.1, unlikely: 0.25 }

/** The layouts that are worth trying on a run, and the separators that its words should not be left with. */
export interface Proposed {
  layouts: Layout[]
  cuts: readonly Cut[]
}

function linesOf(blocks: readonly Block[], choices: ReadChoices): Omit<Lines, 'isAskedFor'> {
  const rowsWith = (marker?: RegExp) =>
    blocks.map((block) => lineRow(block, { marker, otherCuts: [], width: 1 }))
  const listed = rowsWith().filter(mayBeListed)
  const marker = sharedMarker(listed.map(({ block }) => lineOf(block).trim()))
  const all = rowsWith(marker)
  const withHeadings = all.filter((row) => mayBeListed(row) || row.block.marks.heading !== undefined)
  const rows = all.filter(mayBeListed)
  const chosen = chosenCut(choices)
  const cuts = chosen === undefined ? cutsIn(textsOf(rows)) : chosen ? [chosen] : []
  return { rows, withHeadings, marker, cuts, isCutChosen: chosen !== undefined }
}

/** The layouts for a run of typed lines. */
export function proposedForLines(blocks: readonly Block[], choices: ReadChoices): Proposed {
  const lines = linesOf(blocks, choices)
  const layouts = Object.entries(OF_LINES).flatMap(([name, propose]) =>
    propose({ ...lines, isAskedFor: name === choices.layout }),
  )
  return { layouts, cuts: lines.cuts }
}

/** The rows that a row's cells make if each holds a column. */
function unstacked(block: Block): Block[] {
  const columns = block.cells.map(linesIn)
  const longest = columns.reduce((one, other) => (other.length > one.length ? other : one), [])
  return longest.map((_, at) => ({ ...block, source: block, cells: columns.map((lines) => lines[at] ?? '') }))
}

/** The lines of a table that only frames a list, or sets it in columns. Each stays in its column. */
function asLines(block: Block): Block[] {
  const isTall = isStacked(block)
  return block.cells.flatMap((cell, column) =>
    linesIn(cell).map((text, at) => ({
      ...block,
      cells: [...Array<string>(column).fill(''), text],
      marks: { hidden: block.marks.hidden, heading: block.marks.heading, afterGap: isTall && at === 0 },
      source: block,
    })),
  )
}

/** The layouts for a run of a table's rows, or of cards. */
export function proposedForRows(blocks: readonly Block[], { layout: asked }: ReadChoices): Proposed {
  const cells = blocks.flatMap((block) => block.cells.filter(isFilled))
  const hasStacks = blocks.some(isStacked)
  const holdPairs = most(cells, (cell) => MEANING_CUTS.some((cut) => hasCut(cut, cell)))
  const isAskedFor = asked !== undefined && !['columns', 'cells', 'stacked'].includes(asked)
  const isLoose = blocks[0]?.part.kind === 'table' || blocks.every((block) => block.cells.length === 1)
  const mayBeLines = isAskedFor || (isLoose && (hasStacks || holdPairs))
  const isFrame = !hasStacks || blocks.slice(0, 1).some(isStacked)
  const { likely, unlikely } = RARITY_OF_UNPACKING
  const inStacks = { name: 'stacked', rarity: isFrame ? unlikely : 0, unpack: unstacked } as const
  const stacked =
    hasStacks || asked === 'stacked' ? COLUMN_LAYOUTS.map((one) => ({ ...one, ...inStacks })) : []
  const more = isFrame && hasStacks ? likely : unlikely
  const lines = (mayBeLines ? proposedForLines(blocks.flatMap(asLines), { layout: asked }).layouts : [])
    .filter(({ name }) => name === 'words' || name === 'pairs' || (isAskedFor && name === asked))
    .map((layout) => ({ ...layout, rarity: layout.rarity + more, unpack: asLines }))
  return {
    layouts: [...COLUMN_LAYOUTS, everyColumn, ...stacked, ...lines],
    cuts: holdPairs ? MEANING_CUTS : [],
  }
}
