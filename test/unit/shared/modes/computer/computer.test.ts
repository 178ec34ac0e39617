import { expect, it } from 'vitest'
import { canAskIn } from '../../../../../shared/modes/computer/languages'
import { createGuesser } from '../../../../../shared/guesser/guesser'
import { LANGUAGES } from '../../../../../shared/letters/languages'
import { askedBoardOf, cellsOf, type AskedRound } from '../../../../../shared/game/rounds/asked'
import { NO_SCORE } from '../../../../../shared/game/session/session'
import {
  owedKey,
  pointsOf,
  recalledFor,
  type Computer,
  type ComputerCommand,
} from '../../../../../shared/modes/computer/computer'
import { Sitting } from '../../game/session/test-app'

class Asking extends Sitting {
  get mode(): Computer {
    return this.session.mode as Computer
  }

  get round(): AskedRound {
    return this.play.round as AskedRound
  }

  get points(): Computer['points'] {
    return pointsOf({ mode: this.mode, play: this.session.play })
  }

  tell(command: ComputerCommand): this {
    return this.do({ kind: 'command', way: 'computer', command })
  }

  begin(shape: string, language = 'en'): this {
    return this.start({ kind: 'computer' }).tell({ kind: 'begin', shape, language })
  }

  answer(key: string, ...places: number[]): this {
    return this.input({ kind: 'places', key, places })
  }
}

const lost = () => new Asking({ settings: { lives: 2 } }).begin('___').answer('a', 1).answer('e').answer('t')

it('comes back into its round after a launch, and after another way', () => {
  const sitting = new Asking().begin('___').answer('a', 1).answer('e').relaunch()
  sitting.start({ kind: 'solo' }).relaunch().start({ kind: 'computer' })
  expect(cellsOf(sitting.round).join('')).toBe('_a_')
  expect(sitting.standing).toEqual({ outcome: 'playing', misses: 1, livesLeft: 6 })
})

it('keeps points of its own, and stays out of the statistics', () => {
  const sitting = lost().next().begin('_').answer('a', 0).next()
  expect(sitting.points).toEqual({ player: 1, computer: 1 })
  expect([sitting.session.score, sitting.history, sitting.progress.size]).toEqual([NO_SCORE, [], 0])
})

it.each([
  ['jam', 1],
  ['cat', 0],
  ['jams', 0],
])('gives a point for %s only if the answers fit it', (word, player) => {
  expect(lost().tell({ kind: 'tell', word }).next().points).toEqual({ player, computer: 0 })
})

it('undoes the telling, and then the answer that lost', () => {
  const sitting = lost().tell({ kind: 'tell', word: 'cat' }).do({ kind: 'undo' })
  expect([sitting.mode.told, sitting.standing.outcome]).toEqual([undefined, 'lost'])
  expect(sitting.do({ kind: 'undo' }).standing.livesLeft).toBe(1)
  expect(sitting.points).toEqual({ player: 0, computer: 0 })
})

it('takes back any one answer, and asks for it again', () => {
  const sitting = lost().tell({ kind: 'tell', word: 'eat' }).tell({ kind: 'take-back', key: 'e' }).relaunch()
  expect(sitting.round.moves.map(({ key }) => key)).toEqual(['a', 't'])
  expect([owedKey(sitting.mode, sitting.round), sitting.mode.told]).toEqual(['e', undefined])
  sitting.answer('e', 0)
  expect(owedKey(sitting.mode, sitting.round)).toBeUndefined()
})

it('remembers a word once, for its language, however many games are left meanwhile', () => {
  const sitting = lost()
  for (const word of ['Cœur', 'cœur']) sitting.tell({ kind: 'remember', word, language: 'fr' })
  sitting.tell({ kind: 'remember', word: 'heart', language: 'en' }).next()
  for (let match = 0; match < 12; match++)
    sitting.start({ kind: 'classroom', setup: { teams: ['A', 'B'], words: 3 } }).type('e')
  sitting.relaunch().begin('_____', 'fr')
  expect(recalledFor(sitting.mode, sitting.round)).toEqual(['coeur'])
  sitting.tell({ kind: 'forget', word: 'cœur', language: 'fr' })
  expect(sitting.mode.taught).toEqual([{ word: 'heart', language: 'en' }])
})

it.each(Object.keys(LANGUAGES).filter(canAskIn))('never runs out of questions in %s', (language) => {
  const sitting = new Asking({ settings: { lives: 26 } }).begin('_'.repeat(30), language)
  const guesser = createGuesser({ spelling: sitting.round.rules })
  for (let turn = 0; turn < 60 && sitting.standing.outcome === 'playing'; turn++)
    sitting.answer(guesser.judge(askedBoardOf(sitting.round)).best ?? '', ...(turn < 20 ? [turn] : []))
  expect(sitting.standing.outcome).toBe('lost')
})
