import { shortened } from '../entry'
import { unquoted } from '../quotes'
import type { ColumnUse, ReadChoices } from '../word-list'
import { columnNameOf } from './column-names'
import { guessUses } from './columns'
import { headsOneColumn, languageOfColumn, namesColumns, opensTable } from './header'
import { endsWithColon, isFormField, mayBeListed, soundsLikeHeading } from './looks'
import { commonest, isFilled, spreadOver } from './measure'
import type { Row } from './row'
import { lanesOf, MOST_COLUMNS, type Table } from './table'

/** A header lies no further down than this many rows. */
const MOST_ROWS_ABOVE = 8
const SAMPLE_ROWS = 400

const widthOf = (cells: readonly string[]): number =>
  Math.min(MOST_COLUMNS, cells.findLastIndex(isFilled) + 1)
const hasCells = (row: Row): boolean => row.filled > 1 && row.runOnLabel === undefined

/** A title or a label such as "Class: 5B", which may stand above a header. */
const isCaption = (row: Row, width: number): boolean =>
  row.filled < Math.max(2, width / 2) ||
  endsWithColon(row.cells.find(isFilled)?.trim() ?? '') ||
  isFormField(row.text)

/** Marks the rows that name columns: one near the top, and any that starts another table further down. */
function markHeaders(rows: readonly Row[], hasColumns: boolean): void {
  const listed = rows.filter(mayBeListed)
  const width = commonest(listed.filter(hasCells).map(({ filled }) => filled)) ?? 1
  const wide = listed.filter((row) => hasCells(row) && !isCaption(row, width))
  const [first] = listed
  if (!hasColumns && wide.length === 0 && first && headsOneColumn(first, listed.slice(1, 6)))
    first.place = 'header'
  const headers = new Set<string>()
  for (const [at, row] of wide.entries()) {
    const startsAnew =
      at === 0 ||
      (hasColumns &&
        row.block.marks.afterGap === true &&
        !wide[at + 1]?.block.marks.afterGap &&
        row.cells.every((cell) => !/^\p{Ll}/u.test(cell)))
    const isNamed = (at < MOST_ROWS_ABOVE || startsAnew || row.block.marks.bold === true) && namesColumns(row)
    if (
      !isNamed &&
      !headers.has(row.text) &&
      !(startsAnew && opensTable(row, wide.slice(at + 1, at + 40), hasColumns && at === 0))
    )
      continue
    headers.add(row.text)
    row.place = 'header'
  }
  for (const row of rows) if (row.block.marks.header) row.place = 'header'
  const top = listed.findIndex(({ place }) => place === 'header')
  if (top <= MOST_ROWS_ABOVE)
    for (const row of listed.slice(0, Math.max(0, top))) if (hasCells(row)) row.place = 'caption'
}

/** The uses as the player has changed them. A choice of a column that is no longer there is ignored. */
function chosenUses(guess: ColumnUse[], key: string, choices: ReadChoices): ColumnUse[] | undefined {
  const stored = choices.tables?.find((table) => table.key === key)?.uses
  if (stored) return guess.map((_, index) => stored[index] ?? 'unused')
  const existing = (column: number | null | undefined) =>
    typeof column === 'number' && column >= guess.length ? undefined : column
  const chosenWord = existing(choices.wordColumn)
  const chosenClue = existing(choices.clueColumn)
  if (chosenWord === undefined && chosenClue === undefined) return undefined
  const word = chosenWord ?? guess.indexOf('word')
  const usualClue = guess.indexOf(guess[word] === 'clue' ? 'word' : 'clue')
  const clue = chosenClue === undefined ? usualClue : chosenClue
  return guess.map((use, at) =>
    at === word ? 'word' : at === clue ? 'clue' : use === 'word' || use === 'clue' ? 'unused' : use,
  )
}

/** What stands above each of several lists side by side: a caption, or a header's cell that names no column. */
function headingsOf(names: readonly string[], caption: Row | undefined): string[] {
  const isHeading = (name: string): boolean =>
    names.indexOf(name) === names.lastIndexOf(name) &&
    (soundsLikeHeading(name) || !columnNameOf(name)?.isExact)
  return caption ? caption.cells.map(shortened) : names.map((name) => (isHeading(name) ? name : ''))
}

/** The columns of some rows under one header. With `isFixed`, a word comes first and its clue second. */
function measureTable(
  rows: readonly Row[],
  caption: Row | undefined,
  choices: ReadChoices,
  isFixed: boolean,
): Table {
  const header = rows[0]?.place === 'header' ? rows[0] : undefined
  const { kind, columns: facts = [] } = rows[0]?.block.part ?? { kind: 'lines' }
  const isLines = rows[0]?.isLine === true
  const listed = rows.filter(
    (row) => !row.place && !row.block.marks.hidden && (isLines || kind !== 'cards' ? mayBeListed(row) : true),
  )
  const wide = listed.filter(hasCells)
  const sample = spreadOver(isLines || wide.length * 2 > listed.length ? wide : listed, SAMPLE_ROWS).map(
    ({ cells }) => (isLines ? cells.map(unquoted) : cells),
  )
  const width = Math.max(1, ...[header?.cells ?? [], ...sample].map(widthOf))
  const names = Array.from({ length: width }, (_, at) =>
    shortened(unquoted(header?.cells[at]?.trim() ?? facts[at]?.name ?? '')),
  )
  const isPlain =
    isFixed || (isLines && width <= 2 && !header && (sample.length < 2 || wide.length * 3 < listed.length))
  const guess = isPlain
    ? {
        uses: names.map((_, at): ColumnUse => (at === 0 ? 'word' : 'clue')),
        isDoubtful: false,
        isBare: false,
      }
    : guessUses({ rows: sample, names, facts: isLines ? [] : facts, isCards: kind === 'cards' })
  const key = names.some(Boolean) ? names.join('|') : isLines ? 'lines' : `${width} columns`
  const chosen = chosenUses(guess.uses, key, choices)
  const uses = chosen ?? guess.uses
  const word = uses.indexOf('word')
  return {
    key,
    names,
    uses,
    lanes: lanesOf(uses, headingsOf(names, caption)),
    language: facts[word]?.language ?? languageOfColumn(names[word] ?? ''),
    isDoubtful: guess.isDoubtful && !chosen,
    isBare: guess.isBare && !chosen,
    isSwapped: word !== guess.uses.indexOf('word'),
  }
}

/** What is known of a run of rows before it is measured. */
export interface RunFacts {
  /** Whether its cells are columns, rather than a typed word and its clue. */
  hasColumns: boolean
  /** Whether the format has settled that it has no header. */
  isHeadless: boolean
  isFixed: boolean
}

/** Finds the headers in a run of rows, and gives each row its table. */
export function assignTables(rows: readonly Row[], facts: RunFacts, choices: ReadChoices): void {
  if (!facts.isHeadless) markHeaders(rows, facts.hasColumns)
  const starts = rows.flatMap((row, at) => (at === 0 || row.place === 'header' ? at : []))
  for (const [index, start] of starts.entries()) {
    const own = rows.slice(start, starts[index + 1])
    const caption = rows[start - 1]?.place === 'caption' ? rows[start - 1] : undefined
    const table = measureTable(own, caption, choices, facts.isFixed)
    for (const row of own) row.table = table
  }
}
