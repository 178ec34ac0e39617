import type { Random } from '../../game/random'
import { scriptOf } from '../../letters/scripts'
import { CrosswordBoard, type Room, type Spot } from './crossword-board'
import type { GridWord } from './puzzle'

const LEAST_ATTEMPTS = 12
/** While a word is still left over. */
const MOST_ATTEMPTS = 60
/** How many squares of growth one more crossing is worth. */
const CROSSING_WORTH = 40
/** By how many letters a shorter word may jump the queue, which is what makes the attempts differ. */
const JITTER = 5

/** A square holds a whole syllable in these scripts, so few words share one, and the rest have to stand apart. */
const mayStandApart = ({ cells }: GridWord): boolean =>
  cells.some((cell) => ['han', 'hangul', 'kana', 'devanagari', 'thai'].includes(scriptOf(cell)))

/** Grows with the area, and faster for a strip than for a square. */
const bulkOf = ({ rows, columns }: Room): number => (rows * rows + columns * columns) / 2

/** Lays a word in the spot with the most crossings and the least growth, if it fits in any. */
function layBest(board: CrosswordBoard, word: GridWord, spots: readonly Spot[], random: Random): boolean {
  let best: { spot: Spot; score: number } | undefined
  for (const spot of spots) {
    const crossings = board.crossingsAt(spot, word)
    if (crossings === undefined) continue
    const score = crossings * CROSSING_WORTH - bulkOf(board.spanWith(spot, word.cells.length)) + random()
    if (!best || score > best.score) best = { spot, score }
  }
  if (best) board.lay(word, best.spot)
  return best !== undefined
}

/** The spots in and just around the crossword so far. */
function nearbySpots({ bounds, laid }: CrosswordBoard): Spot[] {
  const spotsAt = (row: number, column: number): Spot[] => [
    { row, column, isDown: false },
    { row, column, isDown: true },
  ]
  if (laid.size === 0) return spotsAt(0, 0)
  const spots: Spot[] = []
  for (let row = bounds.top; row <= bounds.bottom + 2; row++)
    for (let column = bounds.left; column <= bounds.right + 2; column++) spots.push(...spotsAt(row, column))
  return spots
}

/** How many of a word's letters another word has too. Those with the most make the best frame. */
const crossable = (word: GridWord, words: readonly GridWord[]): number =>
  word.cells.filter((cell) => words.some((other) => other !== word && other.cells.includes(cell))).length

function attempt(ranks: ReadonlyMap<GridWord, number>, room: Room, random: Random) {
  const board = new CrosswordBoard(room)
  let waiting = [...ranks]
    .map(([word, rank]) => ({ word, rank: rank + random() * JITTER }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ word }) => word)
  let islands = 0
  for (let next = waiting[0]; next && layBest(board, next, nearbySpots(board), random); islands++) {
    waiting = waiting.filter((word) => word !== next)
    for (let before = Infinity; waiting.length < before;) {
      before = waiting.length
      waiting = waiting.filter((word) => !layBest(board, word, board.crossingSpots(word), random))
    }
    next = waiting.find(mayStandApart)
  }
  const { top, bottom, left, right } = board.bounds
  return { board, islands, bulk: bulkOf({ rows: bottom - top + 1, columns: right - left + 1 }) }
}

/** The best of several layouts: with the most words, then in the fewest pieces, then the smallest. */
export function layCrossword(words: readonly GridWord[], room: Room, random: Random): CrosswordBoard {
  const ranks = new Map(words.map((word) => [word, crossable(word, words)]))
  let best = attempt(ranks, room, random)
  for (let made = 1; made < (best.board.laid.size < words.length ? MOST_ATTEMPTS : LEAST_ATTEMPTS); made++) {
    const other = attempt(ranks, room, random)
    const gain =
      other.board.laid.size - best.board.laid.size || best.islands - other.islands || best.bulk - other.bulk
    if (gain > 0) best = other
  }
  return best.board
}
