import { viewOf } from '../../game/round'
import { statusOf, type AnyRound } from '../../game/rounds/rounds'
import { isOpen, type Play } from '../../game/session/play'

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

/** The points that each guess of a round earned. Hints earn nothing and take no turn. */
function pointsByGuess(round: AnyRound): number[] {
  if (round.kind !== 'letters') return []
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
  const finished = past.filter((play) => !isOpen(play)).length
  return { guesses: past.flatMap(({ round }) => pointsByGuess(round)), finished }
}

/** The scoreboard. It is derived from the moves, so taking one back corrects all of it. */
export function standingsOf(
  classroom: { teams: readonly string[]; past: readonly Play[] },
  current: AnyRound,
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

/** The team whose guess finished the word. There is none if it is unfinished, or a hint finished it. */
export function solverOf(
  classroom: { teams: readonly string[]; past: readonly Play[] },
  round: AnyRound,
): string | undefined {
  const last = round.moves.at(-1)?.kind
  if (statusOf(round).outcome !== 'won' || (last !== 'letter' && last !== 'word')) return undefined
  return classroom.teams.at(standingsOf(classroom, round).turn - 1)
}
