import type { Block } from '../document'
import { MOST_COLUMNS } from '../row'
import { groupBy, isFilled } from '../statistics'

/** Whether a row that shows has something beyond the columns that are read. */
export const isTooLong = ({ cells, marks }: Block): boolean =>
  cells.length > MOST_COLUMNS && !marks.hidden && cells.findLastIndex(isFilled) >= MOST_COLUMNS

/** A table that is one long row has no columns to speak of: each of its cells becomes a row. */
export function withLongRowsTurned(blocks: Block[]): Block[] {
  if (!blocks.some(isTooLong)) return blocks
  const wide = blocks.filter(({ cells }) => cells.filter(isFilled).length > 1)
  const byPart = groupBy(wide, ({ part }) => part)
  return blocks.flatMap((block) =>
    isTooLong(block) && block.part.kind === 'table' && byPart.get(block.part)?.length === 1
      ? block.cells.filter(isFilled).map((cell) => ({ ...block, cells: [cell], marks: {} }))
      : block,
  )
}
