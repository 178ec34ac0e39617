import { viewOf } from '../../game/round'
import { statusOf, type AnyRound } from '../../game/rounds/rounds'
import { isOpen, type Play } from '../../game/session/play'

/**
 * A guess of a letter scores one point for each cell that it uncovers, and this for finishing the word. A guess of the
 * whole word scores only this, so that one early guess cannot outweigh the other words of a match.
 */
export const FINISHING_BONUS = 3

interface Match {
  teams: readonly string[]
  past: readonly Play[]
  awards?: readonly { team: number; points: number }[] | undefined
}

export interface Standings {
  points: number[]
  /** The team whose turn it is. It passes on after every guess. */
  turn: number
  /** The teams with the most points. */
  leaders: number[]
  /** Which word this is, from 1. Skipped words do not count. */
  word: number
}

/** The points that each guess of a round earned. Hints earn nothing and take no turn. */
function pointsByGuess(round: AnyRound): number[] {
  if (round.kind !== 'letters') return []
  let found = 0
  return round.moves.flatMap(({ kind }, index) => {
    const { cells, outcome } = viewOf({ ...round, moves: round.moves.slice(0, index + 1) })
    const before = found
    found = cells.filter(({ state }) => state === 'found').length
    if (kind !== 'letter' && kind !== 'word') return []
    return (kind === 'letter' ? found - before : 0) + (outcome === 'won' ? FINISHING_BONUS : 0)
  })
}

/** What the words before the current one add up to. */
export function tallyOf(past: readonly Play[]): { guesses: number[]; finished: number } {
  const finished = past.filter((play) => !isOpen(play)).length
  return { guesses: past.flatMap(({ round }) => pointsByGuess(round)), finished }
}

/** The scoreboard. It is derived from the moves, so taking one back corrects all of it. */
export function standingsOf(classroom: Match, current: AnyRound, tally = tallyOf(classroom.past)): Standings {
  const { teams, awards = [] } = classroom
  const guesses = [...tally.guesses, ...pointsByGuess(current)]
  const earned = [...guesses.map((points, turn) => ({ team: turn % teams.length, points })), ...awards]
  const points = teams.map((_, team) =>
    earned.reduce((sum, each) => sum + (each.team === team ? each.points : 0), 0),
  )
  const leaders = points.flatMap((own, team) => (own === Math.max(...points) ? team : []))
  return { points, turn: guesses.length % teams.length, leaders, word: tally.finished + 1 }
}

/** The team whose guess finished the word. There is none if it is unfinished, or a hint finished it. */
export function solverOf(classroom: Match, round: AnyRound): string | undefined {
  const last = round.moves.at(-1)?.kind
  if (statusOf(round).outcome !== 'won' || (last !== 'letter' && last !== 'word')) return undefined
  return classroom.teams.at(standingsOf(classroom, round).turn - 1)
}
