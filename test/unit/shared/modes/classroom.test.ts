import { expect, it } from 'vitest'
import { withMove, type Round } from '../../../../shared/engine/round'
import { standingsOf, startClassroom, undo } from '../../../../shared/modes/classroom'
import type { Play } from '../../../../shared/state/game'
import { played } from '../engine/rounds'

const match = startClassroom(['Red', 'Blue', 'Green'], 5)
const playOf = (round: Round): Play => ({ id: round.secret, round, keys: [], secondsLeft: null })

it.each([
  ['', [0, 0, 0], 0, [0, 1, 2]],
  ['a', [3, 0, 0], 1, [0]],
  ['aaz', [3, 0, 0], 2, [0]],
  ['azn', [3, 0, 2], 0, [0]],
  ['anb', [3, 2, 4], 0, [2]],
])('scores banana after %j', (guesses, points, turn, leaders) => {
  expect(standingsOf(match, played('banana', guesses))).toEqual({ points, turn, leaders, word: 1 })
})

it('gives a whole word its hidden cells, and a hint neither points nor a turn', () => {
  const hinted = withMove(played('banana', 'b'), { kind: 'hint', key: 'n' })
  expect(standingsOf(match, hinted)).toMatchObject({ points: [1, 0, 0], turn: 1 })
  expect(standingsOf(match, withMove(hinted, { kind: 'word', text: 'banana' })).points).toEqual([1, 6, 0])
})

it('carries points and the turn from word to word, and does not number a skipped word', () => {
  const past = [played('ox', 'ox'), played('skipped')].map(playOf)
  expect(standingsOf({ ...match, past }, played('cat', 'c'))).toEqual({
    points: [1, 4, 1],
    turn: 0,
    leaders: [1],
    word: 2,
  })
})

it('takes back the end, then each move, then the step to this word, then nothing', () => {
  const first = playOf(played('ox'))
  const mode = { ...match, past: [first] }
  expect(undo({ ...mode, ended: true }, playOf(played('cat', 'c')))).toEqual({
    mode,
    play: playOf(played('cat', 'c')),
  })
  expect(undo(mode, playOf(played('cat', 'cz')))).toEqual({ mode, play: playOf(played('cat', 'c')) })
  expect(undo(mode, playOf(played('cat')))).toEqual({ mode: match, play: first })
  expect(undo(match, first)).toBeUndefined()
})

it('does not run out of time again when that is taken back', () => {
  const timedOut = { ...playOf(withMove(played('cat'), { kind: 'time-up' })), secondsLeft: 0 }
  expect(undo(match, timedOut)?.play).toEqual(playOf(played('cat')))
})
