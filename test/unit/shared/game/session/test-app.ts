import * as v from 'valibot'
import { createRandom, type Random } from '../../../../../shared/game/random'
import { WordIndex } from '../../../../../shared/game/word-index'
import { DAILY_WORDS } from '../../../../../shared/lists/bundled'
import type { OpenList } from '../../../../../shared/lists/library'
import type { Deck } from '../../../../../shared/game/deck'
import type { Input, RoundStatus } from '../../../../../shared/game/rounds/round-kind'
import { secretOf, statusOf } from '../../../../../shared/game/rounds/rounds'
import type { Action } from '../../../../../shared/game/session/actions'
import type { Context } from '../../../../../shared/game/session/context'
import type { Effect } from '../../../../../shared/game/session/effects'
import type { Play } from '../../../../../shared/game/session/play'
import { NEW_SESSION, SessionSchema, type Session } from '../../../../../shared/game/session/session'
import { listsNeeded, step } from '../../../../../shared/game/session/step'
import { endingOf } from '../../../../../shared/game/session/answer'
import {
  happening,
  LogEventSchema,
  type Answer,
  type LogEvent,
  type NewEvent,
} from '../../../../../shared/results/events'
import { NO_PROGRESS, progressAfter, type Progress } from '../../../../../shared/results/progress'
import { Results } from '../../../../../shared/results/results'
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

/** What some effects add to the log. */
export const eventsIn = (effects: readonly Effect[]) =>
  effects.flatMap((effect) => (effect.kind === 'log' ? effect.events : []))

export interface TestAppOptions {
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
  hasVoices = true
  /** What the last action asked for. */
  effects: Effect[] = []
  /** What is on disk. */
  saved: Session
  readonly log: LogEvent[] = []
  /** As the page keeps it, from one event to the next. */
  #progress = new Map<OpenList, Progress>()
  #words = new WordIndex()
  readonly #random: Random

  constructor({ lists = LISTS, settings, seed = 1 }: TestAppOptions = {}) {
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

  /** The clock moves half a minute with each event. */
  get now(): number {
    return Date.parse(this.today) + this.log.length * 30_000
  }

  get results(): Results {
    return new Results(this.log, { now: this.now, resolveListId: (id) => id })
  }

  get history(): Answer[] {
    return this.results.answers
  }

  progressOf(listId: string): Progress {
    const list = this.lists.find(({ id }) => id === listId)
    if (!list) return NO_PROGRESS
    const progress = this.#progress.get(list) ?? this.results.progressIn(list)
    this.#progress.set(list, progress)
    return progress
  }

  /** The context of a step that has these lists in reach. */
  context(listIds: readonly string[] = this.session.listIds): Context {
    const lists = this.lists.filter(({ id }) => listIds.includes(id))
    return {
      now: this.now,
      today: this.today,
      zone: this.zone,
      random: this.#random,
      settings: this.settings,
      decks: new Map<string, Deck>(
        lists.map((list) => [list.id, { list, progress: this.progressOf(list.id) }]),
      ),
      hasVoice: () => this.hasVoices,
      words: this.#words,
    }
  }

  /** Steps an action. With `effectsRun`, the app dies after that many effects and should be relaunched. */
  do(action: Action, effectsRun = Infinity): this {
    const { session, effects } = step(this.session, action, this.context(listsNeeded(this.session, action)))
    this.session = session
    for (const effect of effects.slice(0, effectsRun)) this.#run(effect)
    this.effects = effects
    return this
  }

  #run(effect: Effect): void {
    if (effect.kind === 'save') this.saved = this.session
    if (effect.kind === 'log') this.append(effect.events)
    if (effect.kind === 'was-right')
      this.append(this.results.wasRight(effect.roundId, happening(this.context())))
  }

  append(events: NewEvent[]): void {
    for (const event of events) {
      this.log.push(reloaded(LogEventSchema, { ...event, computer: 'here', order: this.log.length }))
      if (!('listId' in event)) this.#progress.clear()
      else
        for (const [list, progress] of this.#progress)
          this.#progress.set(list, progressAfter(progress, list, event))
    }
  }

  /** Starts again from what is on disk. */
  relaunch(): this {
    this.#words = new WordIndex()
    this.session = reloaded(SessionSchema, this.saved)
    this.#progress.clear()
    return this.do({ kind: 'launch', ending: endingOf(this.session.play, this.log) })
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
