import { deepStrictEqual as same, ok } from 'node:assert'
import { entriesOf } from '../../../../../shared/lists/packed-list'
import type { RoundStatus } from '../../../../../shared/game/rounds/round-kind'
import { dueWords } from '../../../../../shared/results/progress'
import { NO_SCORE } from '../../../../../shared/results/statistics'
import { statusOf } from '../../../../../shared/game/rounds/rounds'
import type { Action } from '../../../../../shared/game/session/actions'
import { listedWordOf, type Play } from '../../../../../shared/game/session/play'
import { canUndo, isOver, type Session } from '../../../../../shared/game/session/session'
import { isReview } from '../../../../../shared/modes/pass'
import { definitionOf } from '../../../../../shared/modes/modes'
import { checkSpelling } from './spelling-model'
import { SetModel } from './set-model'
import { eventsIn, type TestApp } from './test-app'

type Game = Pick<Session, 'mode' | 'play'>

const gamesOf = (session: Session): Game[] => [session, ...session.waiting]

/** A game without its clock, which undo does not turn back. */
const timeless = ({ mode, play }: Game) => ({ mode, play: play && { ...play, secondsLeft: null } })

/** A plain account, kept beside the app, of what must be true of it. Each check throws if it is not. */
export class Model {
  /** How often each thing worth checking has happened. */
  readonly seen = new Map<string, number>()
  #score = NO_SCORE
  #recordIds: string[] = []
  #ended = new Map<string, RoundStatus>()
  /** The last that was seen of each round of one player that has begun and not ended. */
  #begun = new Map<string, Play>()
  #dailyDates = new Set<string>()
  /** For each list, the words played on this pass. */
  #pass = new Map<string, Set<string>>()
  /** What undo should bring back, last first. */
  #undoable: Game[] = []
  readonly #app: TestApp
  readonly #sets: SetModel

  constructor(app: TestApp) {
    this.#app = app
    this.#sets = new SetModel(app, (event) => this.#note(event))
  }

  #note(event: string): void {
    this.seen.set(event, (this.seen.get(event) ?? 0) + 1)
  }

  /** Takes in an action that has just been stepped from `before`. */
  follow(before: Session, action: Action): void {
    this.#followPass(before)
    this.#sets.follow(before)
    checkSpelling(this.#app, before, (event) => this.#note(event))
    this.#followUndo(before, action)
    this.#followRound(before, action)
    this.#followAnswers(before, action)
    this.check()
  }

  /** What holds at any moment, as after a relaunch. */
  check(): void {
    const { session, results } = this.#app
    this.#sets.check()
    same(results.score, this.#score, 'the score adds up')
    same(
      results.answers.map(({ roundId }) => roundId),
      this.#recordIds,
      'each round that counts is logged',
    )
    const plays = gamesOf(session).flatMap(({ play }) => play ?? [])
    same(new Set(plays.map(({ id }) => id)).size, plays.length, 'no round is in two places')
    for (const [id, { round }] of this.#begun)
      same(plays.find((play) => play.id === id)?.round, round, 'a started round is never lost')
    for (const { id, round } of plays)
      if (this.#ended.has(id)) same(statusOf(round), this.#ended.get(id), 'no outcome changes')
  }

  #followRound(before: Session, action: Action): void {
    const { session, effects } = this.#app
    const { play } = session
    const recorded = eventsIn(effects).flatMap((event) => (event.kind === 'answer' ? event.roundId : []))
    const recordsBefore = this.#recordIds.length
    if (play && (action.kind === 'input' || action.kind === 'tick') && play.round !== before.play?.round) {
      const status = statusOf(play.round)
      ok(!this.#ended.has(play.id), 'a round that is over takes no move')
      if (status.outcome !== 'playing') this.#finish(before, play, status)
      else if (!definitionOf(session.mode).isMatch) this.#begun.set(play.id, play)
    }
    same(recorded, this.#recordIds.slice(recordsBefore), 'a round is recorded once, as it ends')
    if (session.waiting.some(({ play }) => play && this.#begun.has(play.id))) this.#note('a round waits')
  }

  /** The computer's round is the player's to change or leave, at any time. */
  #followAnswers({ play }: Session, { kind }: Action): void {
    if (play?.round.kind !== 'asked' || !['undo', 'command', 'settings-changed'].includes(kind)) return
    if (play.round === this.#app.session.play?.round) return
    this.#begun.delete(play.id)
    this.#ended.delete(play.id)
  }

  #finish({ mode }: Session, play: Play, status: RoundStatus): void {
    const { id, round, list } = play
    const isWon = status.outcome === 'won'
    const counts = definitionOf(mode).counts(mode)
    this.#note(`${mode.kind} ${status.outcome}`)
    if (play.reversed) this.#note('a reversed round')
    this.#ended.set(id, status)
    this.#begun.delete(id)
    if (definitionOf(mode).isMatch) same(counts, 'nothing', 'a match is not personal')
    if (counts === 'nothing') return
    const { wins, losses, streak, misses } = this.#score
    const hints = round.moves.filter(({ kind }) => kind === 'hint').length
    this.#score = isWon
      ? { wins: wins + 1, losses, streak: streak + 1, misses: misses + status.misses }
      : { wins, losses: losses + 1, streak: 0, misses: misses + round.rules.lives - hints }
    this.#recordIds.push(id)
    if (counts === 'progress' && list) this.#passOf(list.id).add(listedWordOf(play) ?? '')
    if (!('date' in mode)) return
    ok(!this.#dailyDates.has(mode.date), 'a date counts once')
    this.#dailyDates.add(mode.date)
  }

  #passOf(listId: string): Set<string> {
    const words = this.#pass.get(listId) ?? new Set()
    this.#pass.set(listId, words)
    return words
  }

  /** Only a word that is missed or due may be dealt twice, and a pass starts again only when every word has been dealt. */
  #followPass(before: Session): void {
    const { session, effects, lists } = this.#app
    const { mode, play } = session
    const hasHad = (word: string): boolean => session.listIds.some((id) => this.#passOf(id).has(word))
    const restarted = eventsIn(effects).flatMap((event) => (event.kind === 'new-pass' ? event.listId : []))
    const inSet =
      definitionOf(mode)
        .setOf?.(mode)
        ?.words.map(({ entry }) => entry.word) ?? []
    const waiting = [...this.#begun.values()].map(listedWordOf).concat(inSet)
    const last = before.play && this.#ended.has(before.play.id) ? listedWordOf(before.play) : undefined
    for (const list of lists.filter(({ id }) => restarted.includes(id)))
      for (const { word } of entriesOf(list))
        ok(hasHad(word) || waiting.includes(word) || word === last, `the pass ended without ${word}`)
    for (const id of restarted) this.#pass.delete(id)
    if (restarted.length > 0) this.#note('a new pass')
    const isNew = play && !gamesOf(before).some((game) => game.play?.id === play.id)
    if (!isNew || definitionOf(mode).counts(mode) !== 'progress') return
    const word = listedWordOf(play) ?? ''
    const progress = this.#app.progressOf(play.list?.id ?? '')
    const isDue = dueWords(progress, this.#app.today).includes(word)
    const mayRepeat =
      mode.kind === 'daily' ||
      (mode.kind === 'spelling' && (mode.test !== undefined || isReview(mode))) ||
      (mode.kind === 'solo' && isReview(mode)) ||
      (mode.kind === 'practice' && (mode.review !== undefined || isDue))
    ok(mayRepeat || !hasHad(word), `${word} came twice in a pass`)
    if (hasHad(word)) this.#note('a missed word comes back')
  }

  #followUndo(before: Session, action: Action): void {
    const { session } = this.#app
    if (action.kind === 'undo') return this.#checkUndo(before)
    if (session.mode === before.mode && session.play?.round === before.play?.round) return
    const undoable = before.mode.kind === 'computer' ? ['input'] : ['input', 'tick', 'next', 'command']
    const goesOn = undoable.includes(action.kind) && !isOver(before)
    this.#undoable = goesOn && definitionOf(before.mode).undo ? [before, ...this.#undoable] : []
  }

  #checkUndo(before: Session): void {
    const { session } = this.#app
    const wanted = this.#undoable.shift()
    if (!canUndo(before)) return ok(session === before && !wanted, 'undo has nothing to take back')
    if (before.play?.id === session.play?.id && before.play?.round !== session.play?.round)
      this.#ended.delete(session.play?.id ?? '')
    if (!wanted) return
    same(timeless(session), timeless(wanted), 'undo restores exactly')
    this.#note('an undo')
  }
}
