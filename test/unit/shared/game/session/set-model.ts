import { deepStrictEqual as same, ok } from 'node:assert'
import { statusOf } from '../../../../../shared/game/rounds/rounds'
import { placeOf } from '../../../../../shared/game/session/games'
import { isOpen, listedWordOf } from '../../../../../shared/game/session/play'
import type { Session } from '../../../../../shared/game/session/session'
import { definitionOf } from '../../../../../shared/modes/modes'
import type { TestApp } from './test-app'

type Game = Pick<Session, 'mode' | 'listIds'>
/** Each word of a set, and whether it has been won. */
type Results = [word: string, isWon: boolean][]

const setOf = ({ mode }: Game) => definitionOf(mode).setOf?.(mode)
const resultsOf = (game: Game): Results =>
  setOf(game)?.words.map(({ entry, isWon }) => [entry.word, isWon]) ?? []

function starsFor(results: Results, hasMadeUp = false): number {
  const won = results.filter(([, isWon]) => isWon).length
  return Number(won > 0 || hasMadeUp) + Number(won * 5 >= results.length * 3) + Number(won === results.length)
}

/** A plain account of every set that is under way, and of the stars earned. */
export class SetModel {
  #begun = new Map<string, Results>()
  #stars = 0
  /** The sittings of Practice that have ended. */
  #practised = new Set<string | undefined>()
  /** For each set of Spelling: how many missed words are still to come back by themselves, and whether any was then right. */
  #returns = new Map<string, { left: number; hasMadeUp: boolean }>()

  constructor(
    private readonly app: TestApp,
    private readonly note: (event: string) => void,
  ) {}

  /** Takes in a step from `before`. */
  follow(before: Session): void {
    const { session, settings } = this.app
    const ended = session.mode.kind === 'practice' && session.mode.set
    if (ended && ended.isEnded && ended.size > 0 && !this.#practised.has(ended.id)) {
      this.#practised.add(ended.id)
      this.#stars += starsFor(ended.words.map(({ entry, isWon }) => [entry.word, isWon]))
    }
    if (session.mode.kind === 'practice') return
    const set = setOf(session)
    const place = placeOf(session)
    const hasEnded = session.play?.id === before.play?.id && isOpen(before.play) && !isOpen(session.play)
    if (set && hasEnded) return this.#finish(before, set.size)
    if (set?.isEnded) same([set.words.length, set.again], [set.size, []], 'a set ends when all is played')
    if (set?.isEnded || (!set && !settings.setSize)) this.#begun.delete(place)
    else if (set && setOf(before)?.isEnded && placeOf(before) === place && set.words.length > 0)
      this.#begun.set(place, resultsOf(before))
    if (session.waiting.some((game) => this.#begun.has(placeOf(game)))) this.note('a set waits')
  }

  #finish(before: Session, size: number): void {
    const { play } = this.app
    const word = listedWordOf(play) ?? ''
    const isRight = statusOf(play.round).outcome === 'won'
    const earlier = this.#begun.get(placeOf(before)) ?? []
    const place = earlier.findIndex(([other]) => other === word)
    const isAgain = earlier.length === size
    if (isAgain) same(earlier[place], [word, false], 'only a missed word is played again')
    else ok(place < 0, `${word} came twice in a set`)
    const had = (earlier.length > 0 && this.#returns.get(placeOf(before))) || { left: 0, hasMadeUp: false }
    const hasReturned = isAgain && had.left > 0
    const willReturn = before.mode.kind === 'spelling' && !isAgain && !isRight
    const hasMadeUp = had.hasMadeUp || (hasReturned && isRight)
    this.#returns.set(placeOf(before), {
      left: had.left + Number(willReturn) - Number(hasReturned),
      hasMadeUp,
    })
    const isWon = isRight && !hasReturned
    const results: Results = isAgain ? earlier.with(place, [word, isWon]) : [...earlier, [word, isWon]]
    this.#begun.set(placeOf(before), results)
    if (results.length < size) return
    this.#stars += starsFor(results, hasMadeUp) - (isAgain ? starsFor(earlier, had.hasMadeUp) : 0)
    this.note(isAgain ? 'a missed word of a set is played again' : 'a set earns stars')
  }

  /** What holds at any moment. */
  check(): void {
    const { session, log } = this.app
    for (const [place, results] of this.#begun) {
      const game = [session, ...session.waiting].find((other) => placeOf(other) === place)
      same(game && resultsOf(game), results, 'a set that has begun is never lost')
    }
    const stored = log.reduce((sum, event) => sum + (event.kind === 'stars' ? event.stars : 0), 0)
    same(stored, this.#stars, 'stars are counted once')
  }
}
