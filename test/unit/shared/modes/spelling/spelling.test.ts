import { expect, it } from 'vitest'
import { revealedIn, wordToRead } from '../../../../../shared/modes/spelling/dictation'
import { markOf } from '../../../../../shared/modes/spelling/test'
import type { SpellingCommand, SpellingMode, Task } from '../../../../../shared/modes/spelling/spelling'
import { openListOf } from '../../lists/lists'
import { TestApp, type SittingOptions } from '../../game/session/test-app'

const begin = (setup?: Task, options?: SittingOptions) =>
  new TestApp(options).start({ kind: 'spelling', setup })
const modeOf = ({ session }: TestApp) => session.mode as SpellingMode
const spell = (app: TestApp, text: string) => app.input({ kind: 'word', text })
const tell = (app: TestApp, command: SpellingCommand) =>
  app.do({ kind: 'command', mode: 'spelling', command })

it('gives two tries, keeps what was typed, and brings the word back once', () => {
  const app = begin()
  const { secret } = app
  expect(spell(app, 'Kat').status).toEqual({ outcome: 'playing', misses: 1, livesLeft: 1 })
  expect(spell(app.relaunch(), '=dgo').status.outcome).toBe('lost')
  expect(app.history).toMatchObject([{ mode: 'spelling', word: secret, won: false, typed: ['Kat', '=dgo'] }])
  expect(app.next().win().next().win().next().secret).toBe(secret)
  expect(modeOf(app.lose().next()).set?.isEnded).toBe(true)
  expect(tell(app, 'play-missed').play.round).toMatchObject({ kind: 'typed', secret })
})

it('goes by the player’s strictness and not the list’s, and has no hints or clock', () => {
  const app = begin(undefined, { lists: [openListOf(['Café'], 'one')], settings: { timer: 30 } })
  expect(app.play).toMatchObject({ secondsLeft: null, keys: expect.arrayContaining(['é']) })
  expect(app.input({ kind: 'hint' }).play.round.moves).toEqual([])
  expect(spell(app, 'cafe').status.misses).toBe(1)
  app.settings = { ...app.settings, spellingAccents: 'relaxed', spellingCapitals: true }
  expect(spell(app, 'café').status.outcome).toBe('won')
  expect(spell(app.next().next(), 'café').status.misses).toBe(1)
  expect(spell(app, 'Cafe').status.outcome).toBe('won')
})

it('tests each word once with no sign of the outcome, and cannot be restarted to undo a miss', () => {
  const app = spell(begin('test'), 'oops')
  expect(app.effects.map(({ kind }) => kind)).toEqual(['log', 'save'])
  app.start({ kind: 'spelling' }).relaunch().start({ kind: 'spelling', setup: 'test' })
  const { test } = modeOf(app.win().next().win().next())
  expect(test && [test.isEnded, markOf(test)]).toEqual([true, 2])
  expect(app.history.map(({ word }) => word).sort()).toEqual(['cat', 'dog', 'fish'])
  expect(app.history[0]).toMatchObject({ mode: 'spelling-test', typed: ['oops'] })
})

it.each([
  [50, 50],
  [51, 20],
])('tests a list of %i words on %i', (count, size) => {
  const words = Array.from({ length: count }, (_, place) => 'a'.repeat(place + 1))
  const { test } = modeOf(begin('test', { lists: [openListOf(words, 'long')] }))
  expect(new Set(test?.left.map(({ entry }) => entry.word)).size).toBe(size)
})

it('reads out every word of a dictation before it reveals any, and counts nothing', () => {
  const app = tell(begin('dictation'), 'back')
  const steps = Array.from({ length: 8 }, () => {
    const { dictation = { words: [], step: 0 } } = modeOf(app.relaunch())
    tell(app, 'forward')
    return wordToRead(dictation)?.entry.word ?? revealedIn(dictation).length
  })
  expect(steps).toEqual(['cat', 'dog', 'fish', 0, 1, 2, 3, 3])
  expect(app.history).toEqual([])
})

it('stays in Spelling when other lists are opened, even at the end of a set', () => {
  const app = begin().win().next().win().next().win().next().open('fruit')
  expect(app.play).toMatchObject({ list: { id: 'fruit' }, round: { kind: 'typed' } })
})
