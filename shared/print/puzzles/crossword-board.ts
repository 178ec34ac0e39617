import type { GridWord, Square } from './puzzle'

/** The most squares that a crossword may span. */
export interface Room {
  rows: number
  columns: number
}

/** Where a word starts, and which way it runs. */
export interface Spot extends Square {
  isDown: boolean
}

const ACROSS = 1
const DOWN = 2

/** A crossword that is being laid. It can grow on every side of its first word, until it spans its room. */
export class CrosswordBoard {
  readonly laid = new Map<GridWord, Spot>()
  /** The first and last rows and columns in use. */
  readonly bounds = { top: Infinity, bottom: -Infinity, left: Infinity, right: -Infinity }
  private readonly room: Room
  private readonly stride: number
  private readonly letters: string[]
  /** For each square, the ways in which words run through it. */
  private readonly ways: Uint8Array
  private readonly squaresWith = new Map<string, Square[]>()

  constructor(room: Room) {
    this.room = room
    this.stride = room.columns * 2 + 3
    this.ways = new Uint8Array(this.stride * (room.rows * 2 + 3))
    this.letters = Array<string>(this.ways.length).fill('')
  }

  /** The letter in a square, or ''. The first word starts in row 0 and column 0. */
  at(row: number, column: number): string {
    return this.letters[this.indexOf(row, column)] ?? ''
  }

  /** Every spot in which the word would run through a letter that is there, whether it fits or not. */
  crossingSpots({ cells }: GridWord): Spot[] {
    const spots: Spot[] = []
    cells.forEach((cell, index) => {
      for (const { row, column } of this.squaresWith.get(cell) ?? []) {
        const ways = this.ways[this.indexOf(row, column)]
        if (ways === ACROSS) spots.push({ row: row - index, column, isDown: true })
        if (ways === DOWN) spots.push({ row, column: column - index, isDown: false })
      }
    })
    return spots
  }

  /** What the crossword would span with a word of this length in a spot. */
  spanWith({ row, column, isDown }: Spot, length: number): Room {
    const { top, bottom, left, right } = this.bounds
    return {
      rows: Math.max(bottom, isDown ? row + length - 1 : row) - Math.min(top, row) + 1,
      columns: Math.max(right, isDown ? column : column + length - 1) - Math.min(left, column) + 1,
    }
  }

  /** How many words this one would cross in a spot. Nothing, if it would clash, touch another or leave the room. */
  crossingsAt(spot: Spot, { cells }: GridWord): number | undefined {
    const span = this.spanWith(spot, cells.length)
    if (span.rows > this.room.rows || span.columns > this.room.columns) return undefined
    const { ways, letters } = this
    const step = spot.isDown ? this.stride : 1
    const side = spot.isDown ? 1 : this.stride
    const start = this.indexOf(spot.row, spot.column)
    if (ways[start - step] || ways[start + step * cells.length]) return undefined
    let crossings = 0
    for (let index = 0, at = start; index < cells.length; index++, at += step) {
      if (ways[at] === (spot.isDown ? ACROSS : DOWN) && letters[at] === cells[index]) crossings++
      else if (ways[at] || ways[at - side] || ways[at + side]) return undefined
    }
    return crossings
  }

  /** Writes a word in a spot where it fits. */
  lay(word: GridWord, spot: Spot): void {
    this.laid.set(word, spot)
    word.cells.forEach((cell, index) => {
      const row = spot.row + (spot.isDown ? index : 0)
      const column = spot.column + (spot.isDown ? 0 : index)
      const at = this.indexOf(row, column)
      this.letters[at] = cell
      this.ways[at] = (this.ways[at] ?? 0) | (spot.isDown ? DOWN : ACROSS)
      this.squaresWith.set(cell, [...(this.squaresWith.get(cell) ?? []), { row, column }])
      this.bounds.bottom = Math.max(this.bounds.bottom, row)
      this.bounds.right = Math.max(this.bounds.right, column)
    })
    this.bounds.top = Math.min(this.bounds.top, spot.row)
    this.bounds.left = Math.min(this.bounds.left, spot.column)
  }

  private indexOf(row: number, column: number): number {
    return (row + this.room.rows + 1) * this.stride + column + this.room.columns + 1
  }
}
