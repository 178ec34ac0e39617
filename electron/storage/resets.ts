import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { NO_SCORE, type Score } from '../../shared/game/session/session'
import { NO_PROGRESS, type Progress } from '../../shared/results/progress'
import { joinedProgress, joinedScore, type Reset, type ResetSummary } from '../../shared/results/reset'
import { Document } from './document'
import { RESETS } from './formats'
import { History } from './history'
import type { PlayerData } from './player-data'

const summaryOf = ({ id, at, rounds }: Reset): ResetSummary => ({ id, at, rounds })

/** Resets a player's statistics, and undoes that. Nothing leaves one place before it is on disk in the other. */
export class Resets {
  #document?: Document<Reset[]>
  #last: Promise<unknown> = Promise.resolve()

  constructor(private readonly player: PlayerData) {}

  /** The latest reset that has not been undone. */
  get latest(): ResetSummary | null {
    const reset = this.#all.value.at(-1)
    return reset ? summaryOf(reset) : null
  }

  /** Sets aside the history, all progress and the running score. If they cannot be kept, it resets nothing. */
  reset(): Promise<ResetSummary | null> {
    return this.#inTurn(async () => {
      const { history, session } = this.player
      const records = await history.read()
      const progress = await this.#allProgress()
      const id = randomBytes(6).toString('hex')
      const reset = { id, at: Date.now(), rounds: records.length, score: session.value.score, progress }
      const aside = this.#historyOf(id)
      aside.insert(records)
      if (!(await aside.isStored()) || !(await this.#note(reset))) return null
      history.remove(records)
      for (const listId of Object.keys(progress)) this.player.progress(listId).set(NO_PROGRESS)
      session.set({ ...session.value, score: NO_SCORE })
      await history.isStored()
      return summaryOf(reset)
    })
  }

  /** Joins what a reset set aside to what has been played since. Gives the running score, unless it failed. */
  undo(id: string): Promise<Score | null> {
    return this.#inTurn(async () => {
      const { history, session } = this.player
      const reset = this.#all.value.find((other) => other.id === id)
      if (!reset) return session.value.score
      const aside = this.#historyOf(id)
      const records = await aside.read()
      history.insert(records)
      if (!(await history.isStored()) || !(await this.#restoreProgress(reset))) return null
      session.set({ ...session.value, score: joinedScore(reset.score, session.value.score) })
      this.#all.set(this.#all.value.filter((other) => other !== reset))
      if (await this.#all.isStored()) aside.remove(records)
      return session.value.score
    })
  }

  /** Read when first wanted, so that a launch does without it. */
  get #all(): Document<Reset[]> {
    const { folder, writer } = this.player
    return (this.#document ??= new Document(join(folder, 'resets.json'), RESETS, writer))
  }

  #historyOf(id: string): History {
    return new History(join(this.player.folder, 'resets', `${id}.jsonl`), this.player.writer)
  }

  async #allProgress(): Promise<Record<string, Progress>> {
    const ids = [...(await this.player.playedLists())]
    return Object.fromEntries(ids.map((id) => [id, this.player.progress(id).value]))
  }

  async #note(reset: Reset): Promise<boolean> {
    const before = this.#all.value
    this.#all.set([...before, reset])
    if (await this.#all.isStored()) return true
    this.#all.set(before)
    return false
  }

  async #restoreProgress({ progress }: Reset): Promise<boolean> {
    const writes = Object.entries(progress).map(([listId, before]) => {
      const document = this.player.progress(listId)
      document.set(joinedProgress(before, document.value))
      return document.isStored()
    })
    return (await Promise.all(writes)).every(Boolean)
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#last.then(work, work)
    this.#last = done
    return done
  }
}
