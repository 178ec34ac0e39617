import { expect, it } from 'vitest'
import { NO_SCORE, waitingMatches } from '../../../../shared/game/session/session'
import { Sitting } from '../game/session/test-app'

const source = { language: 'en', accents: 'relaxed', letters: [] } as const
const started = (): Sitting => new Sitting().start({ kind: 'duel', setup: { names: ['Ana', 'Ben'] } })
const set = (sitting: Sitting, word = 'cat'): Sitting =>
  sitting.do({ kind: 'command', way: 'duel', command: { entry: { word }, source } })

it('takes turns to set the secret', () => {
  const sitting = set(started()).win().next()
  expect(sitting.session).toMatchObject({ mode: { setter: 1 }, play: null })
  expect(set(sitting.next().relaunch()).win().next().session.mode).toMatchObject({ setter: 0 })
})

it('gives the point to the guesser only for a win', () => {
  expect(set(started()).lose().session.mode).toMatchObject({ scores: [1, 0] })
  const sitting = set(started()).win()
  expect(sitting.session.mode).toMatchObject({ scores: [0, 1] })
  expect(set(sitting.next()).win().session.mode).toMatchObject({ scores: [1, 1] })
  expect([sitting.session.score, sitting.history]).toEqual([NO_SCORE, []])
})

it('takes no second secret during a round', () => expect(set(set(started()), 'dog').secret).toBe('cat'))

it('can be taken up after a list was opened', () => {
  const sitting = set(started()).type('c')
  const { mode, play } = sitting.session
  const [match] = waitingMatches(sitting.open('fruit').session)
  expect(sitting.do({ kind: 'take-up', id: match?.id ?? '' }).session).toMatchObject({ mode, play })
})
