import type { FirstPiece } from '../../shared/ipc/contract'
import type { OpenList } from '../../shared/library/library'
import { piecesOf, type Piece } from '../../shared/library/pieces'

/** Hands a large list to the page a piece at a time, since taking it whole would freeze the window. */
export class ListPieces {
  #waiting = new Map<number, Piece[]>()
  #tickets = 0

  begin(list: OpenList): FirstPiece {
    const [first, ...rest] = piecesOf(list)
    if (rest.length === 0) return { list, ticket: null }
    this.#waiting.set(++this.#tickets, rest)
    return { list: { ...list, ...first }, ticket: this.#tickets }
  }

  /** The next piece, or `null` after the last. */
  next(ticket: number): Piece | null {
    const piece = this.#waiting.get(ticket)?.shift()
    if (!piece) this.#waiting.delete(ticket)
    return piece ?? null
  }
}
