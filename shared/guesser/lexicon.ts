import { fitting, type Board } from '../game/fitting'
import { groupByShape, shapeOf, tableOf, type WordTable } from '../game/word-table'
import { createAlphabet, type Spelling } from '../letters/alphabet'
import { graphemesOf, isLetter } from '../letters/graphemes'

/** The words that fit a board. */
export interface Fit {
  table: WordTable
  rows: Uint32Array
  /** For each of the table's graphemes, the untried keys of the keyboard that write it. */
  keys: readonly (readonly string[])[]
}

/** Some words, which can be asked for those that fit a board. */
export type Lexicon = (board: Board) => Fit

/** A text in small letters, the same whether it is taken whole or a cell at a time. */
export const folded = (text: string, { language }: Spelling): string =>
  text.toLocaleLowerCase(language).replaceAll('ς', 'σ').normalize()

/** Sorts words by shape, for `folded` boards. The table of a shape is made when a board first has it. */
export function createLexicon(words: readonly string[], spelling: Spelling): Lexicon {
  const alphabet = createAlphabet(spelling)
  const groups = groupByShape([...new Set(folded(words.join('\n'), spelling).split('\n'))].filter(Boolean))
  const tables = new Map<string, WordTable>()
  return (board) => {
    const shape = shapeOf(board.shown.map((text) => text ?? '_').join(''))
    const table = tables.get(shape) ?? tableOf(groups.get(shape) ?? [], graphemesOf(shape).length)
    if (groups.has(shape)) tables.set(shape, table)
    const keys = table.graphemes.map((cell) =>
      isLetter(cell) ? [...new Set(alphabet.keysWriting(cell))].filter((key) => !board.tried.has(key)) : [],
    )
    return { table, rows: fitting(board, table, alphabet), keys }
  }
}

/** The keys that would find something in the words that fit, numbered, and those numbers for each grapheme. */
export function numberKeys({ keys }: Fit): { names: string[]; numbers: number[][] } {
  const known = new Map<string, number>()
  const numberOf = (key: string): number => known.get(key) ?? known.set(key, known.size).size - 1
  const numbers = keys.map((finding) => finding.map(numberOf))
  return { names: [...known.keys()], numbers }
}

/** How many of the words that fit have each key in a hidden cell. */
export function countKeys(fit: Fit, { shown }: Board): Map<string, number> {
  if (fit.rows.length === 0) return new Map()
  const { cells, width } = fit.table
  const { names, numbers } = numberKeys(fit)
  const hidden = [...shown.keys()].filter((place) => shown[place] === null)
  const counts = new Uint32Array(names.length)
  const lastRow = new Int32Array(names.length).fill(-1)
  for (const row of fit.rows)
    for (const place of hidden)
      for (const key of numbers[cells[row * width + place] ?? 0] ?? []) {
        if (lastRow[key] !== row) counts[key] = (counts[key] ?? 0) + 1
        lastRow[key] = row
      }
  return new Map(names.flatMap((name, key) => (counts[key] ? [[name, counts[key]]] : [])))
}
