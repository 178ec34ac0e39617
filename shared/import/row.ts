import type { Block } from './document'
import type { Table } from './profile/table'

/** A block as the rules see it. */
export interface Row {
  block: Block
  /** Its whole text, trimmed, without its bullet or number. */
  text: string
  /** Its cells. Those of a typed line keep any quotation marks. */
  cells: string[]
  /** How many of them hold something. */
  filled: number
  /** Whether it is a line of text rather than a row of a table. */
  isLine: boolean
  /** Whether it has a bullet or a number. */
  isItem: boolean
  /** Whether it was split at another separator than most lines. */
  isOddlySplit?: boolean
  /** Present if its cells are a run of words: the label before them, or ''. */
  runOnLabel?: string
  /** Whether it names the columns, stands above the row that does, or opens or closes a letter. */
  place?: 'header' | 'caption' | 'opening' | 'closing'
  table?: Table
}

/** Whether a row has several cells that are columns, and not a run of words. */
export const hasCells = (row: Row): boolean => row.filled > 1 && row.runOnLabel === undefined
