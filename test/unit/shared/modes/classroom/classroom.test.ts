import { expect, it } from 'vitest'
import type { Move } from '../../../../../shared/game/round'
import type { LettersRound } from '../../../../../shared/game/rounds/letters'
import type { Play } from '../../../../../shared/game/session/play'
import { canUndo, isOver, waitingMatches } from '../../../../../shared/game/session/session'
import { recapOf, type ClassroomCommand } from '../../../../../shared/modes/classroom/classroom'
import { solverOf, standingsOf } from '../../../../../shared/modes/classroom/team-scores'
import type { Choice } from '../../../../../shared/modes/modes'
import { played as typedInto } from '../../game/rounds'
import { TestApp } from '../../game/session/test-app'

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
const started = (): TestApp => new TestApp().start(CHOICE, 'fruit')
const tell = (app: TestApp, command: ClassroomCommand): TestApp =>
  app.do({ kind: 'command', mode: 'classroom', command })

it.each([
  ['', [0, 0, 0], 0, [0, 1, 2]],
  ['a', [3, 0, 0], 1, [0]],
  ['aaz', [3, 0, 0], 2, [0]],
  ['azn', [3, 0, 2], 0, [0]],
  ['anb', [3, 2, 4], 0, [2]],
])('scores banana after %j', (guesses, points, turn, leaders) => {
  expect(standingsOf(match, played('banana', guesses))).toEqual({ points, turn, leaders, word: 1 })
})

it('gives a whole word only the points for finishing, and a hint neither points nor a turn', () => {
  const hinted = withMove(played('banana', 'b'), { kind: 'hint', key: 'n' })
  expect(standingsOf(match, hinted)).toMatchObject({ points: [1, 0, 0], turn: 1 })
  expect(standingsOf(match, withMove(hinted, { kind: 'word', text: 'banana' })).points).toEqual([1, 3, 0])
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
  const app = started()
  const steps = [() => tell(app, 'skip'), () => app.type('z'), () => app.win(), () => tell(app, 'end')]
  const earlier = steps.map((take) => {
    const { session } = app
    take()
    return session
  })
  for (const session of earlier.toReversed()) expect(app.do({ kind: 'undo' }).session).toEqual(session)
  expect(canUndo(app.session)).toBe(false)
})

function matchOf({ session: { mode, play } }: TestApp) {
  if (mode.kind !== 'classroom' || !play) throw new Error('No match is on')
  return { mode, play, points: standingsOf(mode, play.round).points }
}

it('gives and takes points, never below none, and takes them back in their turn', () => {
  const app = tell(tell(started(), { team: 1, points: -1 }), { team: 2, points: 1 }).type('z')
  tell(tell(tell(app, { team: 2, points: 1 }), { team: 0, points: 1 }), { team: 2, points: -1 })
  const states = Array.from({ length: 6 }, () => {
    const { points, play } = matchOf(app.relaunch())
    app.do({ kind: 'undo' })
    return `${points.join('')} ${play.round.moves.length}`
  })
  expect(states).toEqual(['101 1', '102 1', '002 1', '001 1', '001 0', '000 0'])
})

it('keeps the members, and not the points that were given, for the next match', () => {
  const lineUp = { members: [['a'], ['b', 'c'], []], absent: ['c'] }
  const app = tell(tell(tell(started(), { lineUp }), { team: 0, points: 1 }), 'end').next()
  expect(matchOf(app)).toMatchObject({ mode: { lineUp }, points: [0, 0, 0] })
})

it('recaps the words that were won or lost, and gives no other away', () => {
  const app = new TestApp().start({ kind: 'classroom', setup: { teams: match.teams, words: 4 } }, 'fruit')
  const won = tell(app, 'skip').secret
  const lost = app.win().next().secret
  const recap = recapOf(matchOf(tell(app.lose().next(), 'end')))
  expect(recap.map(({ entry, isWon }) => [entry.word, isWon])).toEqual([
    [won, true],
    [lost, false],
  ])
})

it('does not run out of time again when that is taken back', () => {
  const app = new TestApp({ settings: { timer: 30 } }).start(CHOICE)
  for (let second = 0; second < 30; second++) app.do({ kind: 'tick' })
  expect(app.status.outcome).toBe('lost')
  expect(app.do({ kind: 'undo' }).do({ kind: 'tick' }).status.outcome).toBe('playing')
})

it('ends after its words, not counting a skipped one', () => {
  const app = tell(started(), 'skip').win().next()
  expect(isOver(app.session)).toBe(false)
  expect(isOver(app.lose().next().session)).toBe(true)
})

it.each([
  ['replaced', (app: TestApp) => app.start(CHOICE)],
  ['left', (app: TestApp) => app.start({ kind: 'daily' })],
])('offers the way back to a match that was %s', (_, leave) => {
  const app = started().win().next().type('z')
  const { mode, play } = app.session
  const id = waitingMatches(leave(app).session)[0]?.id ?? ''
  expect(app.effects).toContainEqual({ kind: 'notice', notice: { code: 'match-set-aside', id } })
  expect(app.relaunch().do({ kind: 'take-up', id }).session).toMatchObject({ mode, play })
})

it('takes up a match that was ended and followed by another', () => {
  const app = started().type('z')
  const { mode, play } = app.session
  const id = waitingMatches(tell(app, 'end').next().session)[0]?.id ?? ''
  expect(app.do({ kind: 'take-up', id }).do({ kind: 'undo' }).session).toMatchObject({ mode, play })
})

it('has a pass of its own, which runs on from match to match', () => {
  const app = started()
  const words = Array.from({ length: 10 }, () => {
    const { secret } = app.win()
    if (isOver(app.next().session)) app.next()
    return secret
  })
  expect([new Set(words.slice(0, 5)).size, new Set(words.slice(5)).size]).toEqual([5, 5])
  expect(app.log).toEqual([])
})

it('keeps a begun word when other lists are opened, and takes the next from them', () => {
  const app = started().type('z')
  const { play } = app
  expect(app.open('pets').play).toBe(play)
  expect(app.win().next().play.list?.id).toBe('pets')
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
    const app = started().win().next().type('q')
    app.start({ kind: 'classroom', setup: { teams: match.teams, words: 'all' } })
    for (const which of ['first', 'again']) {
      const seen: string[] = []
      while (!isOver(app.session) && seen.length < 10) {
        if (skipped.includes(seen.push(app.secret) - 1)) tell(app, 'skip')
        else app.win().next()
      }
      expect(seen.sort(), which).toEqual(['apple', 'fig', 'lemon', 'pear', 'plum'])
      app.next()
    }
  },
)
