import * as v from 'valibot'
import { expect, it } from 'vitest'
import { createRandom } from '../../../../../shared/game/random'
import { PlaySchema, startPlay, type Source } from '../../../../../shared/game/session/play'

const source: Source = { id: 'file-pets', title: 'Pets', language: 'en', accents: 'relaxed', letters: [] }
const play = startPlay({ word: 'cat' }, source, { lives: null, timer: 30 }, createRandom(1))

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
  expect(v.parse(PlaySchema, play)).toEqual(play)
})
