import type { Outcome } from '../../shared/game/round'
import type { Companion, Costume } from '../../shared/players/rewards'

/** What every scene component is given. */
export interface SceneProps {
  /** The lives that the round began with, 1 to 26. */
  lives: number
  /** How many of them are gone. A round that is given up is lost with some still left. */
  lost: number
  outcome: Outcome
  /** What the player has chosen in their album. */
  companion?: Companion | null
  costume?: Costume | null
}

/** What a face can show. */
export type Mood = 'happy' | 'unsure' | 'worried' | 'surprised' | 'sheepish' | 'joyful'

/** How many misses the picture shows. A lost round shows them all, even if it was given up. */
export const missesShown = ({ lives, lost, outcome }: SceneProps): number =>
  outcome === 'lost' ? lives : Math.min(lost, lives)

/** How far the picture has come, from 0 at the start to 1 when it is complete. */
export const progressOf = (props: SceneProps): number => missesShown(props) / props.lives

/** How a face in the scene feels. */
export function moodOf(props: SceneProps): Mood {
  if (props.outcome !== 'playing') return props.outcome === 'won' ? 'joyful' : 'sheepish'
  const progress = progressOf(props)
  if (progress <= 0.15) return 'happy'
  if (progress >= 0.75 || props.lives - props.lost === 1) return 'surprised'
  return progress < 0.42 ? 'unsure' : 'worried'
}
