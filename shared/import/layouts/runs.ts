import type { Block, Part } from '../document'
import type { Row } from '../row'
import { isFilled } from '../statistics'
import { verdict, type Verdict } from '../verdict'
import { rowsSetAside } from '../verdicts/parts-set-aside'
import { measureBody, type Body } from '../verdicts/body'
import { judge } from '../verdicts/judge'
import type { ReadChoices } from '../word-list'
import { bestLayoutOf, type Winner } from './best-layout'
import { Languages } from './compare-languages'
import { isOwnFormat, OWN_FORMAT } from './own-format'
import { isStacked, rowsOf } from './rows'
import { assignTables, underHeaders } from './tables'

/** This many blocks are in hand at a time, so that a million lines are never a million rows. */
const STRETCH = 4000
const UNLIKE_LIST = verdict('instruction', 'unlike-list')

/** Blocks that share a layout: all typed lines, or the tables of one sheet that have the same columns. */
export interface Run {
  isLines: boolean
  hasStacks?: boolean
  winner?: Winner
  /** The last row of the stretch before, which the next goes on from. */
  last?: Row | undefined
  /** How many of its rows are words. */
  count: number
  /** Whether the list is better without it. */
  isAside?: boolean
}

function* stretchesOf(blocks: Iterable<Block>): Generator<Block[]> {
  let stretch: Block[] = []
  for (const block of blocks) {
    if (stretch.push(block) < STRETCH) continue
    yield stretch
    stretch = []
  }
  if (stretch.length > 0) yield stretch
}

const isWide = (block: Block): boolean =>
  block.part.kind === 'cards' ||
  (block.part.kind === 'table' && (block.cells.filter(isFilled).length > 1 || isStacked(block)))

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** Finds the layout of each run of a document, and gives every row its verdict, a stretch at a time. */
export class Runs {
  /** Whether a part of the document was left out as a whole. */
  hasPartsSetAside = false
  #runs = new Map<string, Run>()
  #ofPart = new WeakMap<Part, Run>()
  #languages = new Languages()
  #body?: Body
  #hasBegun = false

  constructor(private readonly choices: ReadChoices) {}

  /** The runs, from the one with most words. */
  get all(): Run[] {
    return [...this.#runs.values()].sort((a, b) => b.count - a.count)
  }

  async *judged(blocks: Iterable<Block>): AsyncGenerator<{ rows: Row[]; verdicts: Verdict[] }> {
    for (const stretch of stretchesOf(blocks)) {
      const isFirst = !this.#body
      const rows = await this.#rowsOf(stretch, isFirst && isOwnFormat(stretch, this.choices))
      const verdicts = judge(rows, (this.#body ??= measureBody(rows)), this.#hasBegun)
      const { everything, sections, sheet } = this.choices
      const mayLeaveOut = isFirst && !everything && !sections && sheet === undefined && !rows[0]?.style.isOwn
      this.#leaveOut(
        rows,
        verdicts,
        mayLeaveOut ? rowsSetAside(rows, verdicts, (row) => this.#runOf(row.block)) : undefined,
      )
      yield { rows, verdicts }
    }
  }

  #runOf = ({ part }: Block): Run => this.#ofPart.get(part) as Run

  #enter(part: Part, blocks: readonly Block[]): void {
    const isLines = !blocks.some(isWide)
    const width = blocks.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(isFilled)), 0)
    const key = isLines ? '' : JSON.stringify([part.kind, part.sheet, part.columns, width])
    const run = this.#runs.get(key) ?? { isLines, count: 0, hasStacks: blocks.some(isStacked) }
    this.#runs.set(key, run)
    this.#ofPart.set(part, run)
  }

  async #rowsOf(stretch: readonly Block[], isOwn: boolean): Promise<Row[]> {
    for (const [part, blocks] of groupBy(stretch, ({ part }) => part))
      if (!this.#ofPart.has(part)) this.#enter(part, blocks)
    const groups = groupBy(stretch, this.#runOf)
    const isMainLines = [...groups].sort((a, b) => b[1].length - a[1].length)[0]?.[0].isLines
    const rowsByRun: Row[][] = []
    for (const [run, blocks] of groups) {
      // A layout is chosen for the list, and not for the few lines around a table.
      const choices =
        run.isLines === isMainLines || (!run.isLines && run.hasStacks)
          ? this.choices
          : { ...this.choices, layout: undefined, variant: undefined }
      run.winner ??= isOwn
        ? { layout: OWN_FORMAT, rivals: [] }
        : await bestLayoutOf(blocks, run.isLines, choices, this.#languages)
      const {
        winner: { layout },
        last,
      } = run
      const rows = rowsOf(layout, blocks, last?.inRecord === 'word')
      if (last) for (const row of rows) row.table = last.table
      else assignTables(underHeaders(rows, layout), layout, this.choices)
      run.last = rows.at(-1)
      rowsByRun.push(rows)
    }
    if (rowsByRun.length === 1) return rowsByRun[0] ?? []
    const byPart = groupBy(rowsByRun.flat(), ({ block }) => block.source ?? block)
    return stretch.flatMap((block) => byPart.get(block) ?? [])
  }

  /** Sets aside these rows, and those of a run that was set aside before. Counts the words of each run. */
  #leaveOut(rows: readonly Row[], verdicts: Verdict[], aside: ReadonlySet<Row> | undefined): void {
    for (const [at, row] of rows.entries()) {
      const run = this.#runOf(row.block)
      if (aside?.has(row) || (run.isAside && verdicts[at]?.role === 'word')) verdicts[at] = UNLIKE_LIST
      if (verdicts[at]?.role === 'word') run.count += row.runLabel === undefined ? 1 : row.filled
    }
    for (const row of aside ?? []) this.#runOf(row.block).isAside = this.#runOf(row.block).count === 0
    this.hasPartsSetAside ||= !!aside?.size
    this.#hasBegun ||= verdicts.some(({ role }) => role === 'word')
  }
}
