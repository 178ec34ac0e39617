import type { Cell } from '../../shared/game/round'
import { scriptFor } from '../../shared/letters/scripts'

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

/** What is drawn over one line: a cell, or neighbours in a joined script once they show. */
export interface Run {
  cells: Cell[]
  /** In a joined script, the share of the usual size at which its letters are written. */
  joinedAt?: number
}

/** A word's cells in runs. A letter joins only neighbours that show, so its form says nothing of a hidden one. */
export function runsOf(word: readonly Cell[], showsAll: boolean): Run[] {
  const runs: Run[] = []
  const isShown = (cell?: Cell): boolean => cell?.state === 'found' || (showsAll && cell?.state === 'hidden')
  for (const cell of word) {
    const { joinedAt } = scriptFor(cell.text)
    const last = runs.at(-1)
    if (joinedAt && last?.joinedAt && isShown(cell) && isShown(last.cells[0])) last.cells.push(cell)
    else runs.push({ cells: [cell], ...(joinedAt && (isShown(cell) || cell.parts) ? { joinedAt } : {}) })
  }
  return runs
}

/** How many of a text's letters and signs take room of their own on the line. */
export const spacingOf = (text: string): number =>
  text.normalize('NFD').match(/[\p{L}\p{Mc}◌]/gu)?.length ?? 0

/** About how many cells wide a word is. A consonant with its vowel signs can be wider than the blank it fills. */
export function wordWidth(runs: readonly Run[]): number {
  const widthOf = ({ cells, joinedAt = 0 }: Run): number => {
    const shown = cells.map(({ text, parts }) => (cells.length === 1 && parts ? parts.join('') : text))
    return Math.max(cells.length, spacingOf(shown.join('')) * joinedAt)
  }
  return runs.reduce((sum, run) => sum + widthOf(run), 0)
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
export function cellWidth(
  lengths: readonly number[],
  box: { width: number; height: number },
  lineHeight = LINE_HEIGHT,
): number {
  const width = box.width - 1
  let cell = Math.floor(Math.min(width / Math.max(...lengths), box.height / lineHeight))
  while (cell > 1 && linesNeeded(lengths, width / cell) * cell * lineHeight > box.height) cell--
  return Math.max(1, cell)
}

/** Whether a secret is too long to stand beside the scene, and takes the window's whole width. */
export const needsFullWidth = (cells: readonly Cell[]): boolean =>
  cells.length > 30 || wordsOf(cells).some((word) => word.length > 14)
