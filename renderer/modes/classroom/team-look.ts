import { Circle, Diamond, Moon, Square, Star, Triangle } from '@lucide/vue'

/** Each colour is dark by day and pale by night, so `--on-accent` can be read on it. */
const LOOKS = [
  { colour: 'light-dark(#1f56b5, #9cc2ff)', shape: Circle },
  { colour: 'light-dark(#a84300, #ffb877)', shape: Triangle },
  { colour: 'light-dark(#246b24, #9fdd8f)', shape: Square },
  { colour: 'light-dark(#7438ad, #d4b0ff)', shape: Star },
  { colour: 'light-dark(#b01c5c, #ffa6c9)', shape: Diamond },
  { colour: 'light-dark(#6b5900, #efdc6b)', shape: Moon },
] as const

/** A team's colour, and the shape that tells it apart without colour. */
export const lookOf = (team: number) => LOOKS[team] ?? LOOKS[0]
