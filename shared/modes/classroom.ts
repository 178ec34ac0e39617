import { viewOf, type Round } from '../engine/round'
import type { ModeOf, Play } from '../state/game'

type Classroom = ModeOf<'classroom'>

/** A team scores one point for each cell that it uncovers, and this for finishing the word. */
export const FINISHING_BONUS = 3

export interface Standings {
  points: number[]
  /** The team whose turn it is. It passes on after every guess. */
  turn: number
  /** The teams with the most points. */
  leaders: number[]
  /** Which word this is, from 1. Skipped words do not count. */
  word: number
}

/** A match of so many words. */
export const startClassroom = (teams: string[], words: number): Classroom => ({
  kind: 'classroom',
  teams,
  words,
  past: [],
  ended: false,
})

/** The points that each guess of a round earned. Hints earn nothing and take no turn. */
function pointsByGuess(round: Round): number[] {
  let found = 0
  return round.moves.flatMap(({ kind }, index) => {
    const { cells, outcome } = viewOf({ ...round, moves: round.moves.slice(0, index + 1) })
    const before = found
    found = cells.filter(({ state }) => state === 'found').length
    if (kind !== 'letter' && kind !== 'word') return []
    return found - before + (outcome === 'won' ? FINISHING_BONUS : 0)
  })
}

/** What the words before the current one add up to. */
export function tallyOf(past: readonly Play[]): { guesses: number[]; finished: number } {
  const finished = past.filter(({ round }) => viewOf(round).outcome !== 'playing').length
  return { guesses: past.flatMap(({ round }) => pointsByGuess(round)), finished }
}

/** The scoreboard. It is derived from the moves, so taking one back corrects all of it. */
export function standingsOf(
  classroom: Classroom,
  current: Round,
  tally = tallyOf(classroom.past),
): Standings {
  const { teams } = classroom
  const guesses = [...tally.guesses, ...pointsByGuess(current)]
  const points = teams.map((_, team) =>
    guesses.reduce((sum, earned, turn) => sum + (turn % teams.length === team ? earned : 0), 0),
  )
  const leaders = points.flatMap((own, team) => (own === Math.max(...points) ? team : []))
  return { points, turn: guesses.length % teams.length, leaders, word: tally.finished + 1 }
}

/** Takes back the last thing done: ending the match, a move, or going on to this word. */
export function undo(mode: Classroom, play: Play): { mode: Classroom; play: Play } | undefined {
  if (mode.ended) return { mode: { ...mode, ended: false }, play }
  const { round } = play
  if (round.moves.length > 0) {
    const secondsLeft = play.secondsLeft === 0 ? null : play.secondsLeft
    return { mode, play: { ...play, secondsLeft, round: { ...round, moves: round.moves.slice(0, -1) } } }
  }
  const previous = mode.past.at(-1)
  return previous && { mode: { ...mode, past: mode.past.slice(0, -1) }, play: previous }
}
