import { expect, it } from 'vitest'
import type { Move } from '../../../../../shared/game/round'
import type { LettersRound } from '../../../../../shared/game/rounds/letters'
import type { Play } from '../../../../../shared/game/session/play'
import { canUndo, isOver, waitingMatches } from '../../../../../shared/game/session/session'
import { solverOf, standingsOf } from '../../../../../shared/modes/classroom/team-scores'
import type { Choice } from '../../../../../shared/modes/modes'
import { played as typedInto } from '../../game/rounds'
import { Sitting } from '../../game/session/test-app'

const match = { teams: ['Red', 'Blue', 'Green'], past: [] }
const CHOICE: Choice = { kind: 'classroom', setup: { teams: match.teams, words: 2 } }

const played = (word: string, guesses = ''): LettersRound => ({
  ...typedInto(word, guesses),
  kind: 'letters',
})
const withMove = (round: LettersRound, move: Move): LettersRound => ({
  ...round,
  moves: [...round.moves, move],
})
const playOf = (round: LettersRound): Play => ({ id: round.secret, round, keys: [], secondsLeft: null })
const started = (): Sitting => new Sitting().start(CHOICE, 'fruit')
const tell = (sitting: Sitting, command: 'skip' | 'end'): Sitting =>
  sitting.do({ kind: 'command', way: 'classroom', command })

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
  const sitting = started()
  const steps = [
    () => tell(sitting, 'skip'),
    () => sitting.type('z'),
    () => sitting.win(),
    () => tell(sitting, 'end'),
  ]
  const earlier = steps.map((take) => {
    const { session } = sitting
    take()
    return session
  })
  for (const session of earlier.toReversed()) expect(sitting.do({ kind: 'undo' }).session).toEqual(session)
  expect(canUndo(sitting.session)).toBe(false)
})

it('does not run out of time again when that is taken back', () => {
  const sitting = new Sitting({ settings: { timer: 30 } }).start(CHOICE)
  for (let second = 0; second < 30; second++) sitting.do({ kind: 'tick' })
  expect(sitting.standing.outcome).toBe('lost')
  expect(sitting.do({ kind: 'undo' }).do({ kind: 'tick' }).standing.outcome).toBe('playing')
})

it('ends after its words, not counting a skipped one', () => {
  const sitting = tell(started(), 'skip').win().next()
  expect(isOver(sitting.session)).toBe(false)
  expect(isOver(sitting.lose().next().session)).toBe(true)
})

it.each([
  ['replaced', (sitting: Sitting) => sitting.start(CHOICE)],
  ['left', (sitting: Sitting) => sitting.start({ kind: 'daily' })],
])('offers the way back to a match that was %s', (_, leave) => {
  const sitting = started().win().next().type('z')
  const { mode, play } = sitting.session
  const id = waitingMatches(leave(sitting).session)[0]?.id ?? ''
  expect(sitting.effects).toContainEqual({ kind: 'notice', notice: { code: 'match-set-aside', id } })
  expect(sitting.relaunch().do({ kind: 'take-up', id }).session).toMatchObject({ mode, play })
})

it('takes up a match that was ended and followed by another', () => {
  const sitting = started().type('z')
  const { mode, play } = sitting.session
  const id = waitingMatches(tell(sitting, 'end').next().session)[0]?.id ?? ''
  expect(sitting.do({ kind: 'take-up', id }).do({ kind: 'undo' }).session).toMatchObject({ mode, play })
})

it('has a pass of its own, which runs on from match to match', () => {
  const sitting = started()
  const words = Array.from({ length: 10 }, () => {
    const { secret } = sitting.win()
    if (isOver(sitting.next().session)) sitting.next()
    return secret
  })
  expect([new Set(words.slice(0, 5)).size, new Set(words.slice(5)).size]).toEqual([5, 5])
  expect(sitting.progress.size).toBe(0)
})

it('keeps a begun word when other lists are opened, and takes the next from them', () => {
  const sitting = started().type('z')
  const { play } = sitting
  expect(sitting.open('pets').play).toBe(play)
  expect(sitting.win().next().play.list?.id).toBe('pets')
})

it('fills the screen for as long as it is played', () => {
  expect(started().effects).toContainEqual({ kind: 'full-screen', isOn: true })
  expect(started().start({ kind: 'solo' }).effects).toContainEqual({ kind: 'full-screen', isOn: false })
})

it('names the team that finished the word', () => {
  expect(['n', 'no', 'nzo', 'nzyo'].map((guesses) => solverOf(match, played('noon', guesses)))).toEqual([
    undefined,
    'Blue',
    'Green',
    'Red',
  ])
  expect(solverOf(match, withMove(played('noon', 'n'), { kind: 'hint', key: 'o' }))).toBeUndefined()
})

it.each([[[]], [[1]], [[0, 4]]])(
  'plays all the words once each, when those at %j are skipped',
  (skipped: number[]) => {
    const sitting = started().win().next().type('q')
    sitting.start({ kind: 'classroom', setup: { teams: match.teams, words: 'all' } })
    for (const which of ['first', 'again']) {
      const seen: string[] = []
      while (!isOver(sitting.session) && seen.length < 10) {
        if (skipped.includes(seen.push(sitting.secret) - 1)) tell(sitting, 'skip')
        else sitting.win().next()
      }
      expect(seen.sort(), which).toEqual(['apple', 'fig', 'lemon', 'pear', 'plum'])
      sitting.next()
    }
  },
)
