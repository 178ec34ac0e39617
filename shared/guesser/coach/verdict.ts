import type { Step } from './review'

const SHARP_FROM = 0.85
const FAIR_FROM = 0.6
/** Luck is spoken of from this many hits more or fewer than the chances promised. */
const NOTABLE_LUCK = 1

/** Skill told from luck. */
export interface Verdict {
  /** The mean chance of the player's letters, each as a share of the best letter's, from 0 to 1. */
  skill: number
  /** Right guesses, less those that their chances promised. */
  luck: number
  choices: 'sharp' | 'fair' | 'loose'
  /** Beating the odds with a clue in sight may be no luck at all, and Evil leaves nothing to chance. */
  fortune: 'lucky' | 'even' | 'unlucky' | 'clue' | 'evil'
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0)

function fortuneOf(luck: number, hadClue: boolean): Verdict['fortune'] {
  if (Math.abs(luck) < NOTABLE_LUCK) return 'even'
  return luck < 0 ? 'unlucky' : hadClue ? 'clue' : 'lucky'
}

/** The verdict on a round, unless no letter was guessed in it. */
export function verdictOf(
  steps: readonly Step[],
  { hadClue = false, isEvil = false } = {},
): Verdict | undefined {
  const shares = steps.flatMap(({ move, chance = 0, best }) =>
    move.kind === 'letter' && best?.chance ? Math.min(chance / best.chance, 1) : [],
  )
  if (shares.length === 0) return undefined
  const skill = sumOf(shares) / shares.length
  const luck = sumOf(steps.map(({ chance, isHit }) => (chance === undefined ? 0 : Number(isHit) - chance)))
  const choices = skill >= SHARP_FROM ? 'sharp' : skill >= FAIR_FROM ? 'fair' : 'loose'
  return { skill, luck, choices, fortune: isEvil ? 'evil' : fortuneOf(luck, hadClue) }
}
