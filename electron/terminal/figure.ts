/** The finished figure, and beside it the part that each character belongs to, in drawing order. */
const FIGURE = [
  [String.raw`  .---.  `, '  11111  '],
  [String.raw` ( o o ) `, ' 1 7 7 1 '],
  [String.raw`  '-o-'  `, '  11711  '],
  [String.raw`  __|__  `, '  33244  '],
  [String.raw` /  |  \ `, ' 3  2  4 '],
  [String.raw`   / \   `, '   5 6   '],
  [String.raw` _/   \_ `, ' 55   66 '],
] as const
const PARTS = [...'1234567']

interface Mark {
  row: number
  column: number
}

const marksOf = (part: string): Mark[] =>
  FIGURE.flatMap(([, parts], row) =>
    [...parts].flatMap((own, column) => (own === part ? [{ row, column }] : [])),
  )

/** The parts, with the largest halved again and again until there is a piece for every life. */
function piecesFor(lives: number): Mark[][] {
  const pieces = PARTS.map(marksOf)
  while (pieces.length < lives) {
    const largest = pieces.reduce((best, piece) => (piece.length > best.length ? piece : best))
    const half = Math.ceil(largest.length / 2)
    pieces.splice(pieces.indexOf(largest), 1, largest.slice(0, half), largest.slice(half))
  }
  return pieces
}

/** The stick figure so far. Every lost life adds to it, and the last one completes it. */
export function figureLines(livesLeft: number, lives: number): string[] {
  const pieces = piecesFor(lives)
  const drawn = pieces.slice(0, Math.floor(((lives - livesLeft) * pieces.length) / lives)).flat()
  return FIGURE.map(([line], row) => {
    const isDrawn = (column: number): boolean =>
      drawn.some((mark) => mark.row === row && mark.column === column)
    return Array.from(line, (character, column) => (isDrawn(column) ? character : ' '))
      .join('')
      .trimEnd()
  })
}

/** A figure's lines under a gallows. */
export const onGallows = (figure: readonly string[]): string[] => [
  ' +------+',
  ' |      |',
  ...figure.map((line) => ` |  ${line}`.trimEnd()),
  '=+===========',
]
