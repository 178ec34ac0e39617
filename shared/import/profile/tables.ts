import { shortened } from '../entry'
import { unquoted } from '../quotes'
import type { ColumnUse, ReadChoices } from '../word-list'
import { columnNameOf } from '../layouts/column-names'
import { guessUses, type GuessedUses } from './columns'
import { languageOfColumn, markHeaders } from '../layouts/header'
import { firstScript, isExample, mayBeListed, soundsLikeHeading } from '../looks'
import { sharedMarker, withoutMarker } from '../layouts/markers'
import { commonest, isFilled, most, shareOf, spreadOver, wordsIn } from '../statistics'
import { hasCells, type Row } from '../row'
import { lanesOf, MOST_COLUMNS, type Table } from './table'

const SAMPLE_ROWS = 400

const widthOf = (cells: readonly string[]): number =>
  Math.min(MOST_COLUMNS, cells.findLastIndex(isFilled) + 1)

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

/** Some of the rows that show what the columns hold, and whether most of those have several cells. */
function sampleOf(rows: readonly Row[]): { sample: string[][]; areMostlyPlain: boolean } {
  const isLines = rows[0]?.isLine === true
  const isListed = (row: Row): boolean =>
    row.block.part.kind === 'cards'
      ? !row.place && !row.block.marks.hidden
      : mayBeListed(row) && !(isLines && isExample(row.text))
  const listed = rows.filter(isListed)
  const wide = listed.filter(hasCells)
  const some = spreadOver(isLines || wide.length * 2 > listed.length ? wide : listed, SAMPLE_ROWS)
  const sample = some.map(({ cells }) => (isLines ? cells.map(unquoted) : cells))
  return { sample, areMostlyPlain: sample.length < 2 || wide.length * 3 < listed.length }
}

/** The names and likely uses of the columns. With `isFixed`, a word comes first and its clue second. */
function guessColumns(rows: readonly Row[], isFixed: boolean): GuessedUses & { names: string[] } {
  const header = rows[0]?.place === 'header' ? rows[0] : undefined
  const { kind, columns: facts = [] } = rows[0]?.block.part ?? { kind: 'lines' }
  const isLines = rows[0]?.isLine === true
  const { sample, areMostlyPlain } = sampleOf(rows)
  const width = Math.max(1, ...[header?.cells ?? [], ...sample].map(widthOf))
  const names = Array.from({ length: width }, (_, at) =>
    shortened(unquoted(header?.cells[at]?.trim() ?? facts[at]?.name ?? '')),
  )
  const isPlain = isFixed || (isLines && width <= 2 && !header && areMostlyPlain)
  const guess: GuessedUses = isPlain
    ? { uses: names.map((_, at) => (at === 0 ? 'word' : 'clue')), isDoubtful: false, isBare: false }
    : guessUses({ rows: sample, names, facts: isLines ? [] : facts, isCards: kind === 'cards' })
  return { ...guess, names }
}

/** Whether a column holds short words, each with its meaning, rather than phrases. */
function holdsVocabulary(rows: readonly Row[], uses: readonly ColumnUse[]): boolean {
  const firstForm = ({ cells }: Row): string => cells[uses.indexOf('word')]?.split(/[,;([/]/, 1)[0] ?? ''
  const words = spreadOver(rows.filter(hasCells), SAMPLE_ROWS).map(firstForm)
  return uses.includes('clue') && shareOf(words, (word) => wordsIn(word) <= 2) >= 0.6
}

/** How the cells of the word column are numbered. A typed line has lost its own marker already. */
function markingOf(rows: readonly Row[], column: number): Pick<Table, 'marker' | 'mayBeNumbered'> {
  if (rows[0]?.isLine && column === 0) return { mayBeNumbered: false }
  const words = rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[column]?.trim() || [])
  const areNumbered = words.length > 2 && most(words, (word) => withoutMarker(word) !== word)
  const marker = sharedMarker(words)
  return { marker, mayBeNumbered: rows[0]?.block.part.kind !== 'cards' || areNumbered || !!marker }
}

/** The columns of some rows under one header. */
function measureTable(
  rows: readonly Row[],
  caption: Row | undefined,
  choices: ReadChoices,
  isFixed: boolean,
): Table {
  const { names, ...guess } = guessColumns(rows, isFixed)
  const unnamedKey = rows[0]?.isLine ? 'lines' : `${names.length} columns`
  const key = names.some(Boolean) ? names.join('|') : unnamedKey
  const chosen = chosenUses(guess.uses, key, choices)
  const uses = chosen ?? guess.uses
  const word = uses.indexOf('word')
  return {
    ...markingOf(rows, word),
    script: commonest(spreadOver(rows, SAMPLE_ROWS).map(({ cells }) => firstScript(cells[word] ?? ''))),
    key,
    names,
    uses,
    lanes: lanesOf(uses, headingsOf(names, caption)),
    language: rows[0]?.block.part.columns?.[word]?.language ?? languageOfColumn(names[word] ?? ''),
    isDoubtful: guess.isDoubtful && !chosen,
    isBare: guess.isBare && !chosen,
    grid: chosen ? undefined : guess.grid,
    isVocabulary: holdsVocabulary(rows, uses),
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
