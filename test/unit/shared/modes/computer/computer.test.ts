import { expect, it } from 'vitest'
import { canAskIn } from '../../../../../shared/modes/computer/languages'
import { createGuesser } from '../../../../../shared/guesser/guesser'
import { LANGUAGES } from '../../../../../shared/letters/languages'
import { askedBoardOf, cellsOf, type AskedRound } from '../../../../../shared/game/rounds/asked'
import {
  owedKey,
  pointsOf,
  taughtWordsFor,
  type Computer,
  type ComputerCommand,
} from '../../../../../shared/modes/computer/computer'
import { TestApp } from '../../game/session/test-app'

class Asking extends TestApp {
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
    return this.do({ kind: 'command', mode: 'computer', command })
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
  const app = new Asking().begin('___').answer('a', 1).answer('e').relaunch()
  app.start({ kind: 'solo' }).relaunch().start({ kind: 'computer' })
  expect(cellsOf(app.round).join('')).toBe('_a_')
  expect(app.status).toEqual({ outcome: 'playing', misses: 1, livesLeft: 6 })
})

it('keeps points of its own, and stays out of the statistics', () => {
  const app = lost().next().begin('_').answer('a', 0).next()
  expect(app.points).toEqual({ player: 1, computer: 1 })
  expect(app.log).toEqual([])
})

it.each([
  ['jam', 1],
  ['cat', 0],
  ['jams', 0],
])('gives a point for %s only if the answers fit it', (word, player) => {
  expect(lost().tell({ kind: 'tell', word }).next().points).toEqual({ player, computer: 0 })
})

it('undoes the telling, and then the answer that lost', () => {
  const app = lost().tell({ kind: 'tell', word: 'cat' }).do({ kind: 'undo' })
  expect([app.mode.told, app.status.outcome]).toEqual([undefined, 'lost'])
  expect(app.do({ kind: 'undo' }).status.livesLeft).toBe(1)
  expect(app.points).toEqual({ player: 0, computer: 0 })
})

it('takes back any one answer, and asks for it again', () => {
  const app = lost().tell({ kind: 'tell', word: 'eat' }).tell({ kind: 'take-back', key: 'e' }).relaunch()
  expect(app.round.moves.map(({ key }) => key)).toEqual(['a', 't'])
  expect([owedKey(app.mode, app.round), app.mode.told]).toEqual(['e', undefined])
  app.answer('e', 0)
  expect(owedKey(app.mode, app.round)).toBeUndefined()
})

it('remembers a word once, for its language, however many games are left meanwhile', () => {
  const app = lost()
  for (const word of ['Cœur', 'cœur']) app.tell({ kind: 'remember', word, language: 'fr' })
  app.tell({ kind: 'remember', word: 'heart', language: 'en' }).next()
  for (let match = 0; match < 12; match++)
    app.start({ kind: 'classroom', setup: { teams: ['A', 'B'], words: 3 } }).type('e')
  app.relaunch().begin('_____', 'fr')
  expect(taughtWordsFor(app.mode, app.round)).toEqual(['coeur'])
  app.tell({ kind: 'forget', word: 'cœur', language: 'fr' })
  expect(app.mode.taught).toEqual([{ word: 'heart', language: 'en' }])
})

it.each(Object.keys(LANGUAGES).filter(canAskIn))('never runs out of questions in %s', (language) => {
  const app = new Asking({ settings: { lives: 26 } }).begin('_'.repeat(30), language)
  const guesser = createGuesser({ spelling: app.round.rules })
  for (let turn = 0; turn < 60 && app.status.outcome === 'playing'; turn++)
    app.answer(guesser.judge(askedBoardOf(app.round)).best ?? '', ...(turn < 20 ? [turn] : []))
  expect(app.status.outcome).toBe('lost')
})
