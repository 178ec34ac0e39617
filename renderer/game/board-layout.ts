import type { Cell } from '../../shared/engine/round'

/** A longer run without a space (a line of Chinese, say) could not be read if it only shrank. */
const LONGEST_UNBROKEN = 36

/** In widths of one cell. */
export const WORD_GAP = 0.85
export const LINE_HEIGHT = 1.42

/** The cells in words, which are what a line may break between. */
export function wordsOf(cells: readonly Cell[]): Cell[][] {
  const words: Cell[][] = [[]]
  for (const cell of cells) {
    if (cell.text === ' ' || words.at(-1)?.length === LONGEST_UNBROKEN) words.push([])
    if (cell.text !== ' ') words.at(-1)?.push(cell)
  }
  return words.filter((word) => word.length > 0)
}

function linesNeeded(lengths: readonly number[], room: number): number {
  let lines = 1
  let used = -WORD_GAP
  for (const length of lengths) {
    used += WORD_GAP + length
    if (used > room) [lines, used] = [lines + 1, length]
  }
  return lines
}

/** The widest cell, in whole pixels, with which words of these lengths fit in a box. */
export function cellWidth(lengths: readonly number[], box: { width: number; height: number }): number {
  const width = box.width - 1
  let cell = Math.floor(Math.min(width / Math.max(...lengths), box.height / LINE_HEIGHT))
  while (cell > 1 && linesNeeded(lengths, width / cell) * cell * LINE_HEIGHT > box.height) cell--
  return Math.max(1, cell)
}

/** Whether a secret is too long to stand beside the scene, and takes the window's whole width. */
export const needsFullWidth = (cells: readonly Cell[]): boolean =>
  cells.length > 30 || wordsOf(cells).some((word) => word.length > 14)
