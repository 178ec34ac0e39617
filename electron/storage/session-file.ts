import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isOpen, PlaySchema, type Play } from '../../shared/game/session/play'
import type { Session } from '../../shared/game/session/session'
import { Document, type DocumentFormat } from './document'
import { PATIENCE_MS } from './held-files'
import { appendToLog } from './log-text'
import { makeStored, parseStored, type Format } from './stored-text'
import type { Writer } from './writer'

const MOVE_LINE: Format<Play> = { schema: PlaySchema, migrations: [] }

/** Whether one play is another that has gone further. */
const goesOnFrom = (before: Play | null, after: Play): boolean =>
  after.id === before?.id && after.round.moves.length > before.round.moves.length

/**
 * A player's session on disk. A key in the middle of a round is one small append to `moves.jsonl`, whose every line
 * is the whole round so far. Any other change rewrites `game.json` and its copy, and empties that file.
 */
export class SessionFile {
  readonly #document: Document<Session>
  readonly #path: string
  readonly #movesPath: string
  /** The session with its moves, and the document's value that it was made from. */
  #whole: { of: Session; value: Session } | undefined

  constructor(
    folder: string,
    format: DocumentFormat<Session>,
    private readonly writer: Writer,
  ) {
    this.#path = join(folder, 'game.json')
    this.#document = new Document(this.#path, format, writer)
    this.#movesPath = join(folder, 'moves.jsonl')
  }

  get value(): Session {
    const of = this.#document.value
    if (this.#whole?.of !== of) this.#whole = { of, value: this.#withMoves(of) }
    return this.#whole.value
  }

  get exists(): boolean {
    return this.#document.exists
  }

  set(value: Session): void {
    const { play } = value
    const before = this.value
    const isMove = play && isOpen(play) && goesOnFrom(before.play, play)
    if (isMove && isDeepStrictEqual({ ...before, play }, value)) {
      this.writer.queue(this.#movesPath, () =>
        appendToLog(this.#movesPath, makeStored(MOVE_LINE, { data: play })),
      )
    } else {
      const hasMoves = before !== this.#document.value
      this.#document.set(value)
      if (hasMoves) this.writer.queue(this.#movesPath, () => this.#removeMoves())
    }
    this.#whole = { of: this.#document.value, value }
  }

  /** Waits for the writes so far, and tells whether they reached the disk. */
  async isStored(): Promise<boolean> {
    return (await this.#document.isStored()) && this.writer.isStored(this.#movesPath)
  }

  async #removeMoves(): Promise<void> {
    if (this.writer.hasFailed(this.#path)) throw new Error('The moves are kept until the game is stored')
    await rm(this.#movesPath, { force: true })
  }

  /** A line that a kill has torn is passed over, and so is one of another round. */
  #withMoves(session: Session): Session {
    const read = this.writer.read(this.#movesPath, PATIENCE_MS.short)
    for (const text of read.state === 'read' ? read.text.split('\n').reverse() : []) {
      const line = parseStored(MOVE_LINE, text, 'data')
      if (line.state === 'good' && goesOnFrom(session.play, line.value))
        return { ...session, play: line.value }
    }
    return session
  }
}
