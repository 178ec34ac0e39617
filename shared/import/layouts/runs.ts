import type { Block, Part } from '../document'
import type { Row } from '../row'
import { groupBy, isFilled } from '../statistics'
import { SHARE } from '../thresholds'
import { verdict, type Verdict } from '../verdict'
import { rowsSetAside } from '../verdicts/parts-set-aside'
import { measureBody, type Body } from '../verdicts/body'
import { judge } from '../verdicts/judge'
import type { ReadChoices } from '../word-list'
import { bestLayoutOf, type Winner } from './best-layout'
import { isTooLong, withLongRowsTurned } from './long-rows'
import { isOwnFormat, OWN_FORMAT } from './own-format'
import { isStacked, rowsOf } from './rows'
import { assignTables, underHeaders } from './tables'

/** This many blocks are in hand at a time, so that a million lines are never a million rows. */
const STRETCH = 4000
const UNLIKE_LIST = verdict('instruction', 'unlike-list')
const OTHER_READING = verdict('word', 'other-reading', false)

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

/** Finds the layout of each run of a document, and gives every row its verdict, a stretch at a time. */
export class Runs {
  /** Whether a part of the document was left out as a whole. */
  hasPartsSetAside = false
  /** Whether a table has more columns than are read. */
  hasUnreadColumns = false
  #runs = new Map<string, Run>()
  #ofPart = new WeakMap<Part, Run>()
  #body?: Body
  #hasBegun = false

  constructor(private readonly choices: ReadChoices) {}

  /** The runs, from the one with most words. */
  get all(): Run[] {
    return [...this.#runs.values()].sort((a, b) => b.count - a.count)
  }

  async *judged(blocks: Iterable<Block>): AsyncGenerator<{ rows: Row[]; verdicts: Verdict[] }> {
    const { everything, sections, sheet } = this.choices
    for (const asWritten of stretchesOf(blocks)) {
      const stretch = withLongRowsTurned(asWritten)
      this.hasUnreadColumns ||= stretch.some(isTooLong)
      const isOwn = !this.#body && isOwnFormat(stretch, this.choices)
      const mayLeaveOut = !this.#body && !isOwn && !everything && !sections && sheet === undefined
      const rows = await this.#rowsOf(stretch, isOwn)
      const verdicts = judge(rows, (this.#body ??= measureBody(rows)), this.#hasBegun)
      this.#leaveOut(rows, verdicts, mayLeaveOut ? rowsSetAside(rows, verdicts, this.#runOf) : undefined)
      yield { rows, verdicts }
    }
  }

  #runOf = ({ block }: Pick<Row, 'block'>): Run => this.#ofPart.get(block.part) as Run

  /** The blocks of a stretch by their runs. Most stretches are all of one part. */
  #groupsOf(stretch: Block[]): Map<Run, Block[]> {
    const { part: first } = stretch[0] as Block
    const isOnePart = stretch.every(({ part }) => part === first)
    for (const [part, blocks] of isOnePart
      ? ([[first, stretch]] as const)
      : groupBy(stretch, (one) => one.part)) {
      if (this.#ofPart.has(part)) continue
      const isLines = !blocks.some(isWide)
      const width = Math.max(...blocks.map(({ cells }) => cells.findLastIndex(isFilled)))
      const key = isLines ? '' : JSON.stringify([part.kind, part.sheet, part.columns, width])
      const run = this.#runs.get(key) ?? { isLines, count: 0, hasStacks: blocks.some(isStacked) }
      this.#runs.set(key, run)
      this.#ofPart.set(part, run)
    }
    return isOnePart
      ? new Map([[this.#ofPart.get(first) as Run, stretch]])
      : groupBy(stretch, (block) => this.#runOf({ block }))
  }

  async #rowsOf(stretch: Block[], isOwn: boolean): Promise<Row[]> {
    const groups = this.#groupsOf(stretch)
    const isMainLines = [...groups].sort((a, b) => b[1].length - a[1].length)[0]?.[0].isLines
    const rowsByRun: Row[][] = []
    for (const [run, blocks] of groups) {
      // A layout is chosen for the list, and not for the few lines around a table.
      const isList = run.isLines === isMainLines || (!run.isLines && run.hasStacks)
      const choices = isList ? this.choices : { ...this.choices, layout: undefined, variant: undefined }
      if (isOwn) run.winner ??= { layout: OWN_FORMAT, rivals: [] }
      run.winner ??= await bestLayoutOf(blocks, run.isLines, choices)
      const { last } = run
      const { layout } = run.winner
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

  /** Sets aside these rows, and those of a run that was set aside before. Counts each run's words, and marks an unsure one's first. */
  #leaveOut(rows: readonly Row[], verdicts: Verdict[], aside: ReadonlySet<Row> | undefined): void {
    let run: Run
    rows.forEach((row, at) => {
      if (at === 0 || row.block.part !== rows[at - 1]?.block.part) run = this.#runOf(row)
      const isWord = verdicts[at]?.role === 'word'
      if (aside?.has(row) || (run.isAside && isWord)) verdicts[at] = UNLIKE_LIST
      else if (isWord) {
        if (run.count === 0 && run.winner?.isUnsure) verdicts[at] = OTHER_READING
        run.count += row.runLabel === undefined ? 1 : row.filled
      }
    })
    for (const row of aside ?? []) this.#runOf(row).isAside = this.#runOf(row).count === 0
    // To leave out so much is worth a look.
    if (aside && aside.size > rows.length * SHARE.some)
      verdicts[rows.findIndex((row) => aside.has(row))] = { ...UNLIKE_LIST, sure: false }
    this.hasPartsSetAside ||= !!aside?.size
    this.#hasBegun ||= verdicts.some(({ role }) => role === 'word')
  }
}
