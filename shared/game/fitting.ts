import { createAlphabet, type Alphabet, type Spelling } from '../letters/alphabet'
import { isLetter } from '../letters/graphemes'
import type { Sight } from '../letters/writing/script'
import { spelledOut, viewOf, type Round } from './round'
import type { WordTable } from './word-table'

/** All that someone who guesses can know. The secret is no part of it. */
export interface Board {
  /** What each cell shows, or `null` while it is hidden. */
  shown: readonly (string | null)[]
  /** What shows of each hidden cell that is partly found: by its places, or as one text. */
  parts?: readonly (readonly string[] | undefined)[]
  /** Whether a found cell shows only the key that found it, so that `e` may stand for `É`. */
  showsKeys?: boolean
  tried: ReadonlySet<string>
  wrongWords: readonly string[]
  spelling: Spelling
}

/** What a round of letters shows its player. */
export function boardOf(round: Round): Board {
  const { cells, guessed, wrongWords } = viewOf(round)
  const shown = cells.map(({ text, state }) => (state === 'hidden' ? null : text))
  const parts = cells.map((cell) => cell.parts)
  return { shown, parts, tried: guessed, wrongWords, spelling: round.rules }
}

/** For each place, a 1 for each of the table's graphemes that may stand there. */
function allowedBy(board: Board, { graphemes }: WordTable, alphabet: Alphabet): Uint8Array[] {
  const sights = graphemes.map((cell) => (isLetter(cell) ? alphabet.sightOf(cell, board.tried) : 'all'))
  const looksLike = (sight: Sight = 'all', parts?: readonly string[]): boolean =>
    typeof sight === 'string'
      ? sight === 'nothing' && !parts
      : [sight.join(), sight.join('')].includes(parts?.join() ?? '')
  const mayShow = (text: string, cell: string): boolean =>
    cell === text || Boolean(board.showsKeys && isLetter(cell) && alphabet.keysFinding(cell).includes(text))
  return board.shown.map((text, place) =>
    Uint8Array.from(graphemes, (cell, code) =>
      Number(text === null ? looksLike(sights[code], board.parts?.[place]) : mayShow(text, cell)),
    ),
  )
}

/** Drops, in place, the rows whose grapheme at one place is not allowed there. */
function keepAllowed(
  rows: Uint32Array,
  { cells, width }: WordTable,
  place: number,
  allowed: Uint8Array,
): Uint32Array {
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    rows[count] = row
    count += allowed[cells[row * width + place] ?? 0] ?? 0
  }
  return rows.subarray(0, count)
}

/** Whether a row of the table, whose graphemes are spelled out as `parts`, spells this text. */
function spells({ cells, width }: WordTable, row: number, parts: readonly string[], text: string): boolean {
  let matched = 0
  for (let place = 0; place < width; place++) {
    const part = parts[cells[row * width + place] ?? 0] ?? ''
    if (!text.startsWith(part, matched)) return false
    matched += part.length
  }
  return matched === text.length
}

/** Drops, in place, the rows that spell a text. */
function dropSpelling(
  rows: Uint32Array,
  table: WordTable,
  parts: readonly string[],
  text: string,
): Uint32Array {
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    if (!spells(table, row, parts, text)) rows[count++] = row
  }
  return rows.subarray(0, count)
}

/** The words that fit a board, as their rows in the table, in rising order. */
export function fitting(
  board: Board,
  table: WordTable,
  alphabet = createAlphabet(board.spelling),
): Uint32Array {
  const spell = (text: string): string => spelledOut(text, alphabet, board.spelling)
  const parts = board.wrongWords.length > 0 ? table.graphemes.map(spell) : []
  let rows: Uint32Array = board.shown.length === table.width ? table.rows.slice() : new Uint32Array()
  for (const [place, allowed] of allowedBy(board, table, alphabet).entries())
    if (allowed.includes(0)) rows = keepAllowed(rows, table, place, allowed)
  for (const word of board.wrongWords) rows = dropSpelling(rows, table, parts, spell(word))
  return rows
}
