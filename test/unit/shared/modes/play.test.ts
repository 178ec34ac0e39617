import * as v from 'valibot'
import { expect, it } from 'vitest'
import { createRandom } from '../../../../shared/engine/random'
import { startClassroom } from '../../../../shared/modes/classroom'
import { startDuel } from '../../../../shared/modes/duel'
import { recordOf, startPlay, withPlay, withResult, type Source } from '../../../../shared/modes/play'
import { GameSchema, NEW_GAME, type Game, type Mode } from '../../../../shared/state/game'
import { played } from '../engine/rounds'

const source: Source = { id: 'file-pets', title: 'Pets', language: 'en', accents: 'relaxed', letters: [] }
const play = startPlay({ word: 'cat' }, source, { lives: null, timer: 30 }, createRandom(1))
const won = played('cat', 'zcat')
const gameIn = (mode: Mode): Game => withPlay({ ...NEW_GAME, mode }, { ...play, round: won })

it.each([
  [null, undefined, 7],
  [null, 10, 10],
  [3, 10, 3],
])('with %s lives chosen and %s in the list, gives %i', (lives, ofList, given) => {
  const { round } = startPlay(
    { word: 'cat' },
    { ...source, lives: ofList },
    { lives, timer: null },
    createRandom(1),
  )
  expect(round.rules).toEqual({ lives: given, language: 'en', accents: 'relaxed' })
})

it('starts a play that can be stored whole', () => {
  expect(play).toMatchObject({ list: { id: 'file-pets', title: 'Pets' }, secondsLeft: 30 })
  expect(v.parse(GameSchema, withPlay(NEW_GAME, play)).play).toEqual(play)
})

it('keeps the running score', () => {
  const rounds = [won, won, played('cat', 'bdefghi'), won]
  expect(rounds.reduce(withResult, NEW_GAME).score).toEqual({ wins: 3, losses: 1, streak: 1, misses: 10 })
})

it('records a personal round', () => {
  expect(recordOf(gameIn({ kind: 'solo' }), 5)).toEqual({
    id: play.id,
    at: 5,
    listId: 'file-pets',
    listTitle: 'Pets',
    mode: 'solo',
    word: 'cat',
    won: true,
    misses: 1,
    lives: 7,
  })
})

it.each([startDuel(['A', 'B']), startClassroom(['A', 'B'], 3)])(
  'keeps a $kind round out of the statistics',
  (mode) => {
    expect(recordOf(gameIn(mode), 5)).toBeUndefined()
    expect(withResult(gameIn(mode), won).score).toEqual(NEW_GAME.score)
  },
)

it('scores a duel', () =>
  expect(withResult(gameIn(startDuel(['A', 'B'])), won).mode).toMatchObject({ scores: [0, 1] }))

it('remembers the daily round while other modes are played', () => {
  const daily = gameIn({ kind: 'daily', date: '2027-01-31' })
  expect(withPlay({ ...daily, mode: { kind: 'solo' } }, play).daily).toEqual({
    date: '2027-01-31',
    play: daily.play,
  })
})
