import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { withMove } from '../../../../shared/game/round'
import { startPlay } from '../../../../shared/game/session/play'
import { NEW_SESSION } from '../../../../shared/game/session/session'
import { launch, newFolder } from './data-folder'

const SOURCE = { language: 'en', accents: 'relaxed', letters: [] } as const
const FIRST = startPlay({ word: 'cat' }, SOURCE, { lives: 7, timer: null }, () => 0.25)
const after = (keys: string, play = FIRST) => ({
  ...NEW_SESSION,
  play: {
    ...play,
    round: [...keys].reduce((round, key) => withMove(round, { kind: 'letter', key }), play.round),
  },
})

async function played(...steps: string[]) {
  const folder = newFolder()
  const { storage } = launch(folder)
  const { session, folder: own } = storage.player()
  for (const keys of steps) {
    session.set(after(keys))
    expect(await session.isStored()).toBe(true)
  }
  const stored = () => JSON.parse(readFileSync(join(own, 'game.json'), 'utf8')).data
  const reopened = () => launch(folder).storage.player().session
  return { moves: join(own, 'moves.jsonl'), stored, reopened }
}

it('appends a move and leaves the game’s file alone', async () => {
  const { stored, reopened } = await played('', 'c', 'cz')
  expect(stored()).toEqual(after(''))
  expect(reopened().value).toEqual(after('cz'))
})

it.each([
  ['ends', 'cat'],
  ['is taken back a move', 'c'],
])('stores the whole game when the round %s', async (_, last) => {
  const { stored, reopened, moves } = await played('', 'c', 'ca', last)
  expect([stored(), reopened().value]).toEqual([after(last), after(last)])
  expect(existsSync(moves)).toBe(false)
})

it('loses only the move whose line a kill has torn, and goes on after it', async () => {
  const { reopened, moves } = await played('', 'c')
  appendFileSync(moves, '{"version":1,"data":{"id')
  const session = reopened()
  expect(session.value).toEqual(after('c'))
  session.set(after('cz'))
  await session.isStored()
  expect(reopened().value).toEqual(after('cz'))
})

it('passes over the moves of an earlier round that a kill has left', async () => {
  const { reopened, moves } = await played('', 'c')
  const left = readFileSync(moves)
  const next = after('', { ...FIRST, id: 'next' })
  const session = reopened()
  session.set(next)
  await session.isStored()
  appendFileSync(moves, left)
  expect(reopened().value).toEqual(next)
})
