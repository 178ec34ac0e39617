import type { Block } from '../document'
import type { LineStyle, Row } from '../row'
import type { ColumnUse, LayoutName } from '../word-list'
import type { Column, Sample } from './column-kinds'
import type { Cut } from './separators'

/** What each column of a table is for, and how unusual that is. */
export interface Uses {
  uses: ColumnUse[]
  rarity: number
  /** The unused columns that look as if they held words. */
  spare?: number[]
}

/** One whole way to read a run of blocks. */
export interface Layout {
  name: LayoutName
  /** Tells it from the others of its name. The player's choice is stored by both. */
  variant: string
  /** How unusual such a file is, as a fault of the score. */
  rarity: number
  /** Makes the blocks that are read out of a row whose cells hold several lines or entries. */
  unpack?: (block: Block) => Block[]
  /** Present if the blocks are read as typed lines, and not as rows of cells. */
  style?: LineStyle | undefined
  /** Says which part each line has in its record. */
  markRecords?: (rows: readonly Row[], isBelowWord: boolean) => void
  /** Nothing if it does not suit these columns. Without it, the first cell is the word and the second its clue. */
  usesOf?: (columns: readonly Column[], sample: Sample) => Uses | undefined
}

/** The start of a run of typed lines, from which layouts are proposed. */
export interface Lines {
  /** Those that may belong to the list, uncut. */
  rows: readonly Row[]
  /** Those and the headings. */
  withHeadings: readonly Row[]
  marker: RegExp | undefined
  /** The separators that enough of them have, or the one that the player chose. */
  cuts: readonly Cut[]
  /** Whether the player chose that. */
  isCutChosen: boolean
  /** Whether the player asked for the layout, which must then propose something however badly it fits. */
  isAskedFor: boolean
}
