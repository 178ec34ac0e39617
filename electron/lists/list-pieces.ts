import type { FirstPiece } from '../../shared/ipc/contract'
import type { OpenList } from '../../shared/lists/library'
import { countPieces, pieceAt, type Piece } from '../../shared/lists/pieces'

/** Hands a large list to the page a piece at a time, since taking it whole would freeze the window. */
export class ListPieces {
  #waiting = new Map<number, { list: OpenList; sent: number }>()
  #tickets = 0

  begin(list: OpenList): FirstPiece {
    if (countPieces(list) === 1) return { list, ticket: null }
    this.#waiting.set(++this.#tickets, { list, sent: 1 })
    return { list: { ...list, ...pieceAt(list, 0) }, ticket: this.#tickets }
  }

  /** The next piece, or `null` after the last. */
  next(ticket: number): Piece | null {
    const waiting = this.#waiting.get(ticket)
    if (waiting && waiting.sent < countPieces(waiting.list)) return pieceAt(waiting.list, waiting.sent++)
    this.#waiting.delete(ticket)
    return null
  }
}
