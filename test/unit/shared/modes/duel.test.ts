import { expect, it } from 'vitest'
import { waitingMatches } from '../../../../shared/game/session/session'
import { TestApp } from '../game/session/test-app'

const source = { language: 'en', accents: 'relaxed', letters: [] } as const
const started = (): TestApp => new TestApp().start({ kind: 'duel', setup: { names: ['Ana', 'Ben'] } })
const set = (app: TestApp, word = 'cat'): TestApp =>
  app.do({ kind: 'command', mode: 'duel', command: { entry: { word }, source } })

it('takes turns to set the secret', () => {
  const app = set(started()).win().next()
  expect(app.session).toMatchObject({ mode: { setter: 1 }, play: null })
  expect(set(app.next().relaunch()).win().next().session.mode).toMatchObject({ setter: 0 })
})

it('gives the point to the guesser only for a win', () => {
  expect(set(started()).lose().session.mode).toMatchObject({ scores: [1, 0] })
  const app = set(started()).win()
  expect(app.session.mode).toMatchObject({ scores: [0, 1] })
  expect(set(app.next()).win().session.mode).toMatchObject({ scores: [1, 1] })
  expect(app.log).toEqual([])
})

it('takes no second secret during a round', () => expect(set(set(started()), 'dog').secret).toBe('cat'))

it('can be taken up after a list was opened', () => {
  const app = set(started()).type('c')
  const { mode, play } = app.session
  const [match] = waitingMatches(app.open('fruit').session)
  expect(app.do({ kind: 'take-up', id: match?.id ?? '' }).session).toMatchObject({ mode, play })
})
