import type { PackedList } from './packed-list'

/** A part of a list's contents, small enough to cross to the page between two frames. */
export type Piece = Pick<PackedList, 'text' | 'starts'>

/** About a megabyte. */
const PIECE_LENGTH = 200_000

/** How many pieces a list's contents make. */
export const countPieces = ({ text, starts }: Piece): number =>
  Math.ceil(Math.max(text.length / 2, starts.length) / PIECE_LENGTH)

/** One of the pieces of a list's contents. */
export const pieceAt = ({ text, starts }: Piece, index: number): Piece => ({
  text: text.slice(index * PIECE_LENGTH * 2, (index + 1) * PIECE_LENGTH * 2),
  starts: starts.slice(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH),
})

/** Completes a list that holds only its first piece, asking for the others in turn. */
export async function withAllPieces<List extends PackedList>(
  list: List,
  nextPiece: () => Promise<Piece | null>,
): Promise<List> {
  const starts = new Uint32Array(list.count * 2 + 1)
  let text = ''
  let filled = 0
  for (let piece: Piece | null = list; piece; piece = await nextPiece()) {
    text += piece.text
    starts.set(piece.starts, filled)
    filled += piece.starts.length
  }
  return { ...list, text, starts }
}
