import * as v from 'valibot'
import { createRandom, type Random } from '../../../../../shared/game/random'
import { WordIndex } from '../../../../../shared/game/word-index'
import { DAILY_WORDS } from '../../../../../shared/lists/bundled'
import type { OpenList } from '../../../../../shared/lists/library'
import type { Deck } from '../../../../../shared/game/deck'
import { withAttempt, withStars } from '../../../../../shared/results/practice'
import type { Input, RoundStatus } from '../../../../../shared/game/rounds/round-kind'
import { secretOf, statusOf } from '../../../../../shared/game/rounds/rounds'
import type { Action } from '../../../../../shared/game/session/actions'
import type { Context } from '../../../../../shared/game/session/context'
import type { Effect, Finished } from '../../../../../shared/game/session/effects'
import type { Play } from '../../../../../shared/game/session/play'
import { NEW_SESSION, SessionSchema, type Session } from '../../../../../shared/game/session/session'
import { listsNeeded, step } from '../../../../../shared/game/session/step'
import {
  NO_PROGRESS,
  ProgressSchema,
  type Progress,
  type RoundRecord,
} from '../../../../../shared/results/progress'
import { DEFAULT_SETTINGS, type Settings } from '../../../../../shared/players/settings'
import type { Choice } from '../../../../../shared/modes/modes'
import { openListOf } from '../../lists/lists'

const listOf = (id: string, words: string): OpenList => openListOf(words.split(' '), id)

/** `rhymes` is large enough for Evil, and shares `cat` with `pets`. */
export const LISTS = [
  listOf('pets', 'cat dog fish'),
  listOf('fruit', 'apple pear plum lemon fig'),
  listOf('rhymes', 'bat cat fat hat mat pat rat sat bet get let met net pet'),
  listOf(DAILY_WORDS, 'north south east west'),
]

/** A value after it has been written to a file and read again. */
export const reloaded = <Value>(schema: v.GenericSchema<unknown, Value>, value: Value): Value =>
  v.parse(schema, JSON.parse(JSON.stringify(value)))

export interface SittingOptions {
  /** The first is open at the start. */
  lists?: OpenList[]
  settings?: Partial<Settings>
  seed?: number
}

/** The app without its page: it steps a session with only the lists asked for, and carries out the effects. */
export class TestApp {
  session: Session
  settings: Settings
  lists: OpenList[]
  today = '2027-01-31'
  zone = 0
  /** What the last action asked for. */
  effects: Effect[] = []
  /** What is on disk. */
  saved: Session
  readonly history: RoundRecord[] = []
  readonly progress = new Map<string, Progress>()
  #words = new WordIndex()
  readonly #random: Random

  constructor({ lists = LISTS, settings, seed = 1 }: SittingOptions = {}) {
    this.lists = lists
    this.settings = { ...DEFAULT_SETTINGS, ...settings }
    this.#random = createRandom(seed)
    this.session = { ...NEW_SESSION, listIds: lists.slice(0, 1).map(({ id }) => id) }
    this.saved = this.session
    this.relaunch()
  }

  get play(): Play {
    if (!this.session.play) throw new Error('There is no round in hand')
    return this.session.play
  }

  get secret(): string {
    return secretOf(this.play.round) ?? ''
  }

  get status(): RoundStatus {
    return statusOf(this.play.round)
  }

  progressOf(listId: string): Progress {
    return this.progress.get(listId) ?? NO_PROGRESS
  }

  /** The context of a step that has these lists in reach. */
  context(listIds: readonly string[] = this.session.listIds): Context {
    const lists = this.lists.filter(({ id }) => listIds.includes(id))
    return {
      now: Date.parse(this.today),
      today: this.today,
      zone: this.zone,
      random: this.#random,
      settings: this.settings,
      decks: new Map<string, Deck>(
        lists.map((list) => [list.id, { list, progress: this.progressOf(list.id) }]),
      ),
      words: this.#words,
    }
  }

  /** Steps an action. With `effectsRun`, the app dies after that many effects and should be relaunched. */
  do(action: Action, effectsRun = Infinity): this {
    const { session, effects } = step(this.session, action, this.context(listsNeeded(this.session, action)))
    this.session = session
    for (const effect of effects.slice(0, effectsRun)) this.#run(effect)
    for (const effect of effects)
      if (effect.kind === 'record' && effectsRun === Infinity)
        this.do({ kind: 'recorded', id: effect.finished.record.id })
    this.effects = effects
    return this
  }

  #run(effect: Effect): void {
    if (effect.kind === 'save') this.saved = this.session
    if (effect.kind === 'progress') this.progress.set(effect.listId, effect.progress)
    if (effect.kind === 'record') this.#record(effect.finished)
  }

  /** Like the real history, this one ignores a round that it has. */
  #record({ record, attempt, award }: Finished): void {
    if (!this.history.some(({ id }) => id === record.id)) this.history.push(record)
    if (attempt) this.progress.set(record.listId, withAttempt(this.progressOf(record.listId), attempt))
    if (award) this.progress.set(award.listId, withStars(this.progressOf(award.listId), award))
  }

  /** Starts again from what is on disk. */
  relaunch(): this {
    this.#words = new WordIndex()
    this.session = reloaded(SessionSchema, this.saved)
    for (const [id, progress] of this.progress) this.progress.set(id, reloaded(ProgressSchema, progress))
    return this.do({ kind: 'launch' })
  }

  start(choice: Choice, ...listIds: string[]): this {
    return this.do({ kind: 'start', choice, ...(listIds.length > 0 ? { listIds } : {}) })
  }

  open(...listIds: string[]): this {
    return this.do({ kind: 'open-lists', listIds })
  }

  input(input: Input): this {
    return this.do({ kind: 'input', input })
  }

  type(letters: string): this {
    for (const text of letters) this.input({ kind: 'letter', text })
    return this
  }

  win(): this {
    return this.input({ kind: 'word', text: this.secret })
  }

  lose(): this {
    return this.input({ kind: 'give-up' })
  }

  next(): this {
    return this.do({ kind: 'next' })
  }

  /** Lets the calendar turn to a date while the app is open. */
  wakeOn(date: string): this {
    this.today = date
    return this.do({ kind: 'wake' })
  }
}
