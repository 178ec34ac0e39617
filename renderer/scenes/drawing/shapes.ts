/** The colours of `palette.css`. */
export type Tint =
  | 'ink'
  | 'pencil'
  | 'coal'
  | 'white'
  | 'sky'
  | 'cloud'
  | 'storm'
  | 'hill'
  | 'grass'
  | 'leaf'
  | 'water'
  | 'drift'
  | 'frost'
  | 'wood'
  | 'grain'
  | 'skin'
  | 'hair'
  | 'blush'
  | 'rose'
  | 'heart'
  | 'red'
  | 'orange'
  | 'yellow'
  | 'green'
  | 'teal'
  | 'blue'
  | 'violet'
  | 'sunbeam'
  | 'by-day'
  | 'by-night'

/** One path of a drawing, in the 400 by 400 space of a scene. */
export interface Shape {
  d: string
  fill?: Tint
  stroke?: Tint
  width?: number
  dashed?: boolean
  transform?: string
}

export interface Point {
  x: number
  y: number
}

/** A place for a drawing. `turn` is in degrees, clockwise. */
export interface Placement extends Point {
  turn?: number
  size?: number
}

/** The bright tints, in an order in which neighbours differ. */
const PARTY = ['red', 'yellow', 'teal', 'violet', 'orange', 'blue', 'green'] as const

/** A bright tint for the thing with this number. */
export const partyTint = (index: number): Tint => PARTY[index % PARTY.length] ?? 'red'

/** A stroke of the pen. */
export const line = (d: string, width = 3.5, stroke: Tint = 'ink'): Shape => ({ d, stroke, width })

/** An outline, coloured in. It is dark in both themes, since a light one washes out the colours and faces within. */
export const solid = (d: string, fill: Tint, width = 3.5): Shape => ({ d, fill, stroke: 'coal', width })

/** Colour with no outline. */
export const wash = (d: string, fill: Tint): Shape => ({ d, fill })

/** A dotted pencil line, for what is not there yet or not there any more. */
export const pencilled = (d: string, width = 2): Shape => ({ d, stroke: 'pencil', width, dashed: true })

/** A thick coloured line with an outline, such as a rope or an arm. */
export const cord = (d: string, tint: Tint, width: number): Shape[] => [
  line(d, width + 5.5, 'coal'),
  line(d, width, tint),
]

/** An oval as a hand draws it: a little lopsided. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  const at = (across: number, down: number): string =>
    `${(x + across * rx).toFixed(1)} ${(y + down * ry).toFixed(1)}`
  return (
    `M${at(0, -1)}C${at(0.6, -1.03)} ${at(0.98, -0.55)} ${at(1, 0)}C${at(1.02, 0.6)} ${at(0.55, 0.99)} ${at(0, 1)}` +
    `C${at(-0.62, 1.01)} ${at(-1.02, 0.56)} ${at(-1, 0)}C${at(-0.98, -0.52)} ${at(-0.56, -0.97)} ${at(0, -1)}Z`
  )
}

const transformOf = ({ x, y, turn = 0, size = 1 }: Placement): string =>
  `translate(${x} ${y}) rotate(${turn}) scale(${size})`

const transformed = (shapes: readonly Shape[], transform: string): Shape[] =>
  shapes.map((shape) => ({ ...shape, transform: `${transform} ${shape.transform ?? ''}` }))

/** A drawing moved from the origin to a place. */
export const placed = (shapes: readonly Shape[], place: Placement): Shape[] =>
  transformed(shapes, transformOf(place))

/** A drawing with left and right swapped. */
export const mirrored = (shapes: readonly Shape[]): Shape[] => transformed(shapes, 'scale(-1 1)')

/** A drawing with its bold outlines gone over a second time, slightly off, so that they swell and thin. */
export const retraced = (shapes: readonly Shape[]): Shape[] =>
  shapes.flatMap((shape) => {
    const { d, fill, stroke, width = 0, transform = '' } = shape
    if (!fill || stroke !== 'coal' || width < 3) return [shape]
    const again = { ...line(d, width * 0.5, stroke), transform: `${transform} translate(1.3 1.1)` }
    return [{ ...shape, width: width * 0.72 }, again]
  })

/** The number that lies a share of the way from one to another. */
export const between = (from: number, to: number, share: number): number => from + (to - from) * share
