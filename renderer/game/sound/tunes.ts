import type { SoundName } from '../../../shared/game/session/effects'

/** One struck note. Times are in seconds from the start of its tune. */
export interface Note {
  hertz: number
  start: number
  length: number
  volume: number
}

/** Notes one after another, given in semitones above middle C. The last one rings on. */
function phrase(
  semitones: number[],
  { gap, ring, volume }: { gap: number; ring: number; volume: number },
): Note[] {
  return semitones.map((semitone, index) => ({
    hertz: 261.63 * 2 ** (semitone / 12),
    start: index * gap,
    length: index === semitones.length - 1 ? ring : Math.min(ring, gap * 2.5),
    volume,
  }))
}

/** Good news rises and bad news falls, all in one key so that overlapping sounds agree. */
export const TUNES: Record<SoundName, readonly Note[]> = {
  hit: phrase([16, 19], { gap: 0.07, ring: 0.25, volume: 0.12 }),
  miss: phrase([0, -3], { gap: 0.1, ring: 0.28, volume: 0.16 }),
  repeat: phrase([7, 7], { gap: 0.08, ring: 0.07, volume: 0.08 }),
  win: phrase([12, 16, 19, 24, 19, 24], { gap: 0.1, ring: 0.6, volume: 0.12 }),
  stars: phrase([12, 19, 24, 28], { gap: 0.2, ring: 0.6, volume: 0.12 }),
  loss: phrase([7, 4, 2, -3], { gap: 0.19, ring: 0.6, volume: 0.14 }),
}
