import { boardOf, type Board } from '../../game/fitting'
import { viewOf, type Round } from '../../game/round'
import type { Guesser } from '../guesser'
import { judgeMoves, type JudgedMove } from '../judge-moves'

/** One line of a review: a move, and how things stood just before it. */
export interface Step extends Pick<JudgedMove, 'move' | 'isHit' | 'count'> {
  shown: Board['shown']
  /** The chance that a guess had. A hint has none, nor has a whole word that the guesser does not know. */
  chance: number | undefined
  best: { key: string; chance: number } | undefined
}

export interface Review {
  steps: Step[]
  /** Whether the secret is among the words that it is judged against. If not, their count explains no chance, and is not shown. */
  isListed: boolean
}

/** Chances that differ by less are the same, but for rounding. */
const TIE = 1e-9
const LEAST_DOUBT = 0.001

function chanceOf({ move, board, chances }: JudgedMove, guesser: Guesser): number | undefined {
  if (move.kind === 'letter') return chances.get(move.key) ?? 0
  if (move.kind !== 'word') return undefined
  const fitted = guesser.countWhole(board)
  const others = guesser.countWhole({ ...board, wrongWords: [...board.wrongWords, move.text] })
  return others < fitted ? (fitted - others) / fitted : undefined
}

/** A letter that is as likely as the guesser's is as good. */
function bestOf({ move, best, chances }: JudgedMove): Step['best'] {
  if (best === undefined) return undefined
  const chance = chances.get(best) ?? 0
  const isTie = move.kind === 'letter' && Math.abs((chances.get(move.key) ?? 0) - chance) < TIE
  return { key: isTie ? move.key : best, chance }
}

/** The chances for a secret that is not listed are estimates, and so are never certain. */
function estimated(step: Step): Step {
  const { move, chance, best } = step
  const unsure = (share: number): number => Math.min(Math.max(share, LEAST_DOUBT), 1 - LEAST_DOUBT)
  const own = move.kind === 'letter' ? unsure(chance ?? 0) : undefined
  return { ...step, chance: own, best: best && { ...best, chance: unsure(best.chance) } }
}

/** Goes through a round. If its word is not listed, the words that fit mislead, so spelling counts as well. */
export function reviewOf(guesser: Guesser, round: Round): Review {
  const start = { ...round, moves: [] }
  const whole = viewOf(start).cells.map(({ text }) => text)
  const isListed = guesser.countWhole({ ...boardOf(start), shown: whole }) > 0
  const steps = judgeMoves(guesser, round, isListed).map((judged): Step => {
    const { move, isHit, count, board } = judged
    const shown = board.shown.map((cell, place) => cell ?? board.parts?.[place]?.join('') ?? null)
    return { move, isHit, count, shown, chance: chanceOf(judged, guesser), best: bestOf(judged) }
  })
  return { steps: isListed ? steps : steps.map(estimated), isListed }
}
