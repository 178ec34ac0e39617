import { expect, it } from 'vitest'
import { revealedIn, wordToRead } from '../../../../../shared/modes/spelling/dictation'
import { markOf } from '../../../../../shared/modes/spelling/test'
import type { SpellingCommand, SpellingMode, Task } from '../../../../../shared/modes/spelling/spelling'
import { openListOf } from '../../lists/lists'
import { Sitting, type SittingOptions } from '../../game/session/test-app'

const begin = (setup?: Task, options?: SittingOptions) =>
  new Sitting(options).start({ kind: 'spelling', setup })
const modeOf = ({ session }: Sitting) => session.mode as SpellingMode
const spell = (sitting: Sitting, text: string) => sitting.input({ kind: 'word', text })
const tell = (sitting: Sitting, command: SpellingCommand) =>
  sitting.do({ kind: 'command', way: 'spelling', command })

it('gives two tries, keeps what was typed, and brings the word back once', () => {
  const sitting = begin()
  const { secret } = sitting
  expect(spell(sitting, 'Kat').standing).toEqual({ outcome: 'playing', misses: 1, livesLeft: 1 })
  expect(spell(sitting.relaunch(), '=dgo').standing.outcome).toBe('lost')
  expect(sitting.history).toMatchObject([
    { mode: 'spelling', word: secret, won: false, typed: ['Kat', '=dgo'] },
  ])
  expect(sitting.next().win().next().win().next().secret).toBe(secret)
  expect(modeOf(sitting.lose().next()).set?.isEnded).toBe(true)
  expect(tell(sitting, 'play-missed').play.round).toMatchObject({ kind: 'typed', secret })
})

it('goes by the player’s strictness and not the list’s, and has no hints or clock', () => {
  const sitting = begin(undefined, { lists: [openListOf(['Café'], 'one')], settings: { timer: 30 } })
  expect(sitting.play).toMatchObject({ secondsLeft: null, keys: expect.arrayContaining(['é']) })
  expect(sitting.input({ kind: 'hint' }).play.round.moves).toEqual([])
  expect(spell(sitting, 'cafe').standing.misses).toBe(1)
  sitting.settings = { ...sitting.settings, spellingAccents: 'relaxed', spellingCapitals: true }
  expect(spell(sitting, 'café').standing.outcome).toBe('won')
  expect(spell(sitting.next().next(), 'café').standing.misses).toBe(1)
  expect(spell(sitting, 'Cafe').standing.outcome).toBe('won')
})

it('tests each word once with no sign of the outcome, and cannot be restarted to undo a miss', () => {
  const sitting = spell(begin('test'), 'oops')
  expect(sitting.effects.map(({ kind }) => kind)).toEqual(['save', 'record'])
  sitting.start({ kind: 'spelling' }).relaunch().start({ kind: 'spelling', setup: 'test' })
  const { test } = modeOf(sitting.win().next().win().next())
  expect(test && [test.isEnded, markOf(test)]).toEqual([true, 2])
  expect(sitting.history.map(({ word }) => word).sort()).toEqual(['cat', 'dog', 'fish'])
  expect(sitting.history[0]).toMatchObject({ mode: 'spelling-test', typed: ['oops'] })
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
  const sitting = tell(begin('dictation'), 'back')
  const steps = Array.from({ length: 8 }, () => {
    const { dictation = { words: [], step: 0 } } = modeOf(sitting.relaunch())
    tell(sitting, 'forward')
    return wordToRead(dictation)?.entry.word ?? revealedIn(dictation).length
  })
  expect(steps).toEqual(['cat', 'dog', 'fish', 0, 1, 2, 3, 3])
  expect(sitting.history).toEqual([])
})

it('stays in Spelling when other lists are opened, even at the end of a set', () => {
  const sitting = begin().win().next().win().next().win().next().open('fruit')
  expect(sitting.play).toMatchObject({ list: { id: 'fruit' }, round: { kind: 'typed' } })
})
