import type { ModeOf } from '../state/game'

type Duel = ModeOf<'duel'>

/** The first player sets the first secret. */
export const startDuel = (names: [string, string]): Duel => ({
  kind: 'duel',
  names,
  scores: [0, 0],
  setter: 0,
})

/** The player who is guessing. */
export const guesserOf = ({ setter }: Duel): 0 | 1 => (setter === 0 ? 1 : 0)

/** A point to the guesser for a win, and to the setter otherwise. */
export function scoreDuel(duel: Duel, guessed: boolean): Duel {
  const scores: Duel['scores'] = [...duel.scores]
  scores[guessed ? guesserOf(duel) : duel.setter] += 1
  return { ...duel, scores }
}

/** The players change places. */
export const swapPlayers = (duel: Duel): Duel => ({ ...duel, setter: guesserOf(duel) })
