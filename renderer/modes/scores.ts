/** The sides of a match, and whose turn it is. */
export interface Scores {
  names: readonly string[]
  points: readonly number[]
  turn: number
}

/** As in "Owls: 3 · Foxes: 2". Each name is isolated, so that one written from the right keeps its place. */
export const scoresInLine = ({ names, points }: Scores): string =>
  names.map((name, side) => `\u2068${name}\u2069: ${points[side] ?? 0}`).join(' · ')
