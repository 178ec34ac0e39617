import type { Block, Part } from '../document'
import type { ReadChoices } from '../word-list'
import { measureBody, type Body } from './body'
import { bodyOfLetter } from './letter'
import { lineOf, lineRow, measureLines, type LineProfile } from './lines'
import { isBlankToFill, withoutMarker } from '../layouts/markers'
import { isFilled, meanOf, wordsIn } from '../statistics'
import { keepTwinsApart, ownFormatOf } from './own-format'
import type { Row } from '../row'
import { MOST_COLUMNS, type Table } from './table'
import { assignTables } from './tables'

/** What a document's blocks have in common, measured once on the first of them. */
export interface Profile {
  lines: LineProfile
  body: Body
}

/** This many blocks are in hand at a time, so that a million lines are never a million rows. */
export const STRETCH = 4000

/** A table may only frame a list, or set it in columns. Then its cells are lines. */
function unframed(block: Block): Block[] | undefined {
  if (block.part.kind !== 'table' || !block.cells.some((cell) => cell.includes('\n'))) return undefined
  const cells = block.cells.filter(isFilled).map((cell) => cell.split('\n').filter(isFilled))
  const isList = (lines: string[]): boolean =>
    lines.length > 2 &&
    (cells.length === 1 || meanOf(lines, wordsIn) < 3 || lines.every((line) => /^\d|\s[-–]\s/.test(line)))
  if (!cells.every(isList)) return undefined
  const part: Part = { ...block.part, kind: 'lines' }
  const lineBlock = (text: string, at: number): Block => ({
    ...block,
    cells: [text],
    marks: { hidden: block.marks.hidden, afterGap: at === 0 },
    part,
  })
  return cells.flatMap((lines) => lines.map(lineBlock))
}

function* stretchesOf(blocks: Iterable<Block>): Generator<Block[]> {
  let stretch: Block[] = []
  for (const block of blocks) {
    const lines = unframed(block)
    if (lines) stretch = stretch.concat(lines)
    else stretch.push(block)
    if (stretch.length < STRETCH) continue
    yield stretch
    stretch = []
  }
  if (stretch.length > 0) yield stretch
}

function tableRow(block: Block): Row {
  const cells = block.cells
    .slice(0, MOST_COLUMNS)
    .map((cell, at) => (at > 0 && isBlankToFill(cell) ? '' : cell))
  const filled = cells.filter(isFilled).map((cell) => cell.trim())
  const whole = filled.join(' | ')
  const text = block.part.kind === 'cards' ? whole : withoutMarker(whole)
  return {
    block,
    text,
    cells,
    filled: filled.length,
    isLine: false,
    isItem: text !== whole || block.marks.item === true,
  }
}

/** The blocks that open or close a letter around the list. */
function frameOf(blocks: readonly Block[]): Map<Block, Row['place']> {
  const { start, end } = bodyOfLetter(blocks.map((block) => lineOf(block).trim()))
  return new Map([
    ...blocks.slice(0, start).map((block) => [block, 'opening'] as const),
    ...blocks.slice(end).map((block) => [block, 'closing'] as const),
  ])
}

/** Measures a document's first lines, without any letter's greeting and sign-off. */
function measureStart(blocks: readonly Block[], lines: readonly Block[], choices: ReadChoices) {
  const frame = frameOf(lines.length < STRETCH ? lines : [])
  const measure = (): LineProfile =>
    measureLines(
      lines.filter((block) => !frame.has(block)),
      choices,
    )
  const own = ownFormatOf(blocks, measure, choices)
  return own ? { lines: own } : { lines: measure(), frame }
}

/** All typed lines share their tables, and each part with cells has its own. */
type Owner = Part | 'lines'

/** Gives each row its table. `known` holds the last table of each owner, which later stretches go on with. */
function setTables(
  rows: readonly Row[],
  known: Map<Owner, Table | undefined>,
  lines: LineProfile,
  choices: ReadChoices,
): void {
  const runs = new Map<Owner, Row[]>()
  for (const row of rows) {
    const owner = row.isLine ? 'lines' : row.block.part
    row.table = known.get(owner)
    if (!row.table && !runs.get(owner)?.push(row)) runs.set(owner, [row])
  }
  for (const [owner, run] of runs) {
    const isFixed = owner === 'lines' && lines.isOwn
    const hasColumns = owner !== 'lines' || lines.main?.makesColumns === true
    const isHeadless = isFixed || (owner !== 'lines' && owner.kind === 'cards')
    assignTables(run, { hasColumns, isFixed, isHeadless }, choices)
    known.set(owner, run.at(-1)?.table)
  }
}

const isWide = ({ part, cells }: Block): boolean =>
  part.kind === 'cards' || (cells.length > 1 && cells.filter(isFilled).length > 1)

/** Turns a document's blocks into rows, a stretch at a time, each with its table. */
export function* profiled(
  blocks: Iterable<Block>,
  choices: ReadChoices,
): Generator<{ rows: Row[]; profile: Profile }> {
  const tables = new Map<Owner, Table | undefined>()
  const wideParts = new Set<Part>()
  let start: ReturnType<typeof measureStart> | undefined
  let body: Body | undefined
  for (const stretch of stretchesOf(blocks)) {
    for (const block of stretch) if (isWide(block)) wideParts.add(block.part)
    start ??= measureStart(
      stretch,
      stretch.filter(({ part }) => !wideParts.has(part)),
      choices,
    )
    const { lines, frame } = start
    const rows = stretch.map((block) => (wideParts.has(block.part) ? tableRow(block) : lineRow(block, lines)))
    if (lines.isFirstRelease) keepTwinsApart(rows)
    if (frame?.size) for (const row of rows) row.place = frame.get(row.block)
    setTables(rows, tables, lines, choices)
    body ??= measureBody(lines.isOwn ? [] : rows)
    const hasMeaningsBelow = body.follower !== undefined && body.longest <= 2
    if (hasMeaningsBelow) for (const { table } of rows) if (table) table.isVocabulary = true
    yield { rows, profile: { lines, body } }
  }
}
