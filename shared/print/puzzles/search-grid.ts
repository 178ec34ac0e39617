import { remembered } from '../../letters/alphabet'
import type { Square } from './puzzle'
import { plain, type WordTree } from './word-tree'

/** From one square of a word to the next. */
export type Step = readonly [rows: number, columns: number]

/** Along and down, then the two forward diagonals, then all four backwards. */
// prettier-ignore
export const STEPS: readonly Step[] = [[0, 1], [1, 0], [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]]

/** The squares of a line of this length. */
export const lineFrom = ({ row, column }: Square, [down, along]: Step, length: number): Square[] =>
  Array.from({ length }, (_, index) => ({ row: row + down * index, column: column + along * index }))

/** A square grid that is being filled. An empty square holds ''. */
export class SearchGrid {
  readonly size: number
  readonly rows: string[][]
  private readonly plainRows: string[][]
  private readonly plainOf = remembered(plain)
  private readonly hidden: Square[][] = []

  constructor(size: number) {
    this.size = size
    this.rows = Array.from({ length: size }, () => Array<string>(size).fill(''))
    this.plainRows = this.rows.map((row) => [...row])
  }

  /** What a square holds, or nothing if it is off the grid. */
  at(row: number, column: number): string | undefined {
    return row < 0 || column < 0 ? undefined : this.rows[row]?.[column]
  }

  /** Writes a letter, unless that spells one of the unwanted words. */
  tryLetter(square: Square, cell: string, unwanted: readonly WordTree[]): boolean {
    this.write(square, cell)
    if (!unwanted.some((tree) => this.spellsAt(square, tree))) return true
    this.write(square, '')
    return false
  }

  /** Writes a word along a line, unless that spells an unwanted word which is not simply part of it. */
  tryWord(line: Square[], cells: readonly string[], unwanted: readonly WordTree[]): boolean {
    const fresh = line.filter(({ row, column }) => this.at(row, column) === '')
    line.forEach((square, index) => this.write(square, cells[index] ?? ''))
    this.hidden.push(line)
    if (!fresh.some((square) => unwanted.some((tree) => this.spellsAt(square, tree)))) return true
    this.hidden.pop()
    for (const square of fresh) this.write(square, '')
    return false
  }

  /** Writes a letter unchecked, or with '' empties the square. */
  write({ row, column }: Square, cell: string): void {
    this.rows[row]?.splice(column, 1, cell)
    this.plainRows[row]?.splice(column, 1, this.plainOf(cell))
  }

  /** Whether a word of the tree runs through a square in any direction, other than inside one hidden word. */
  private spellsAt(square: Square, tree: WordTree): boolean {
    for (const [down, along] of STEPS)
      for (
        let back = 0;
        back < tree.longest && this.at(square.row - down * back, square.column - along * back);
        back++
      ) {
        const start = { row: square.row - down * back, column: square.column - along * back }
        if (this.spellsFrom(start, [down, along], back, tree)) return true
      }
    return false
  }

  /** Whether a stray word of the tree starts at a square and goes on for at least `reach` more. */
  private spellsFrom(start: Square, [down, along]: Step, reach: number, tree: WordTree): boolean {
    let node: WordTree | undefined = tree
    for (let index = 0; node; index++) {
      const row = start.row + down * index
      const column = start.column + along * index
      node = this.at(row, column) ? node.after(this.plainRows[row]?.[column] ?? '') : undefined
      if (node?.endsWord && index >= reach && !this.isInOneWord(start, { row, column })) return true
    }
    return false
  }

  private isInOneWord(...ends: Square[]): boolean {
    return this.hidden.some((line) =>
      ends.every((end) => line.some(({ row, column }) => row === end.row && column === end.column)),
    )
  }
}
