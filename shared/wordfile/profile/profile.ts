import type { Block, Part } from '../document'
import type { ReadChoices } from '../word-list'
import { measureBody, type Body } from './body'
import { lineOf, lineRow, measureLines, OWN_LINES, type LineProfile } from './lines'
import { withoutMarker } from './markers'
import { isFilled, meanOf, wordsIn } from './measure'
import type { Row } from './row'
import { MOST_COLUMNS, type Table } from './table'
import { assignTables } from './tables'

/** What a document's blocks have in common, measured once on the first of them. */
export interface Profile {
  lines: LineProfile
  body: Body
}

/** This many blocks are in hand at a time, so that a million lines are never a million rows. */
const STRETCH = 4000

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
  const cells = block.cells.length > MOST_COLUMNS ? block.cells.slice(0, MOST_COLUMNS) : block.cells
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

/** Whether the settings at the top say that it is our own format, or are just as the first release wrote them. */
function ownness(blocks: readonly Block[]): 'stated' | 'likely' | undefined {
  const first = blocks.findIndex(
    (block) => block.part.kind !== 'lines' || !lineOf(block).trim().startsWith('#'),
  )
  const top = blocks
    .slice(0, first < 0 ? undefined : first)
    .map(lineOf)
    .join('\n')
  if (/^\s*#\s*format:\s*hangman\s*$/im.test(top)) return 'stated'
  return /^(# title: .*\n)?# language: \S+\n# accents: \w+(\n# lives: \d+)?$/.test(top) ? 'likely' : undefined
}

/** The first release quoted only words that had one of these, and wrote `E=mc2` bare. */
const FIRST_RELEASE_CUT = /[\t,;]|: | [-–—=] /

function lineProfileOf(blocks: readonly Block[], lines: readonly Block[], choices: ReadChoices): LineProfile {
  const own =
    choices.separator && choices.separator !== 'pipe'
      ? undefined
      : choices.ownSeparator
        ? undefined
        : ownness(blocks)
  if (own === 'stated') return OWN_LINES
  const measured = measureLines(lines, choices)
  const isTyped = (block: Block): boolean =>
    (FIRST_RELEASE_CUT.test(lineOf(block)) && lineRow(block, { ...measured, others: [] }).filled > 1) ||
    withoutMarker(lineOf(block)) !== lineOf(block)
  const isTypedByHand =
    measured.main?.name !== 'pipe' &&
    lines.filter(isTyped).length * 2 > lines.length - 4 &&
    lines.some(isTyped)
  return own === 'likely' && !isTypedByHand ? OWN_LINES : measured
}

/** Turns a document's blocks into rows, a stretch at a time, each with its table. */
export function* profiled(
  blocks: Iterable<Block>,
  choices: ReadChoices,
): Generator<{ rows: Row[]; profile: Profile }> {
  const tables = new Map<Part | 'lines', Table | undefined>()
  const wideParts = new Set<Part>()
  let lines: LineProfile | undefined
  let body: Body | undefined
  for (const stretch of stretchesOf(blocks)) {
    for (const { part, cells } of stretch)
      if (part.kind === 'cards' || (cells.length > 1 && cells.filter(isFilled).length > 1))
        wideParts.add(part)
    const lineProfile = (lines ??= lineProfileOf(
      stretch,
      stretch.filter(({ part }) => !wideParts.has(part)),
      choices,
    ))
    const rows = stretch.map((block) =>
      wideParts.has(block.part) ? tableRow(block) : lineRow(block, lineProfile),
    )
    const runs = new Map<Part | 'lines', Row[]>()
    for (const row of rows) {
      const owner = row.isLine ? 'lines' : row.block.part
      row.table = tables.get(owner)
      if (!row.table && !runs.get(owner)?.push(row)) runs.set(owner, [row])
    }
    for (const [owner, run] of runs) {
      const isFixed = owner === 'lines' && lineProfile.isOwn
      const hasColumns = owner !== 'lines' || lineProfile.main?.makesColumns === true
      assignTables(
        run,
        { hasColumns, isFixed, isHeadless: isFixed || (owner !== 'lines' && owner.kind === 'cards') },
        choices,
      )
      tables.set(owner, run.at(-1)?.table)
    }
    yield {
      rows,
      profile: { lines: lineProfile, body: (body ??= measureBody(lineProfile.isOwn ? [] : rows)) },
    }
  }
}
