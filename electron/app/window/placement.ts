import * as v from 'valibot'

const Pixels = v.pipe(v.number(), v.safeInteger())
const BoundsSchema = v.object({ x: Pixels, y: Pixels, width: Pixels, height: Pixels })
export const PlacementSchema = v.object({ bounds: BoundsSchema, maximized: v.boolean() })

export type Bounds = v.InferOutput<typeof BoundsSchema>
export type Placement = v.InferOutput<typeof PlacementSchema>

export const SMALLEST = { width: 640, height: 480 }
const USUAL = { width: 1080, height: 760 }

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most))

function overlap(a: Bounds, b: Bounds): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** Where the window opens: where it was, moved wholly onto a screen, or else in the middle of the main one. */
export function boundsOnScreen(saved: Bounds | undefined, main: Bounds, screens: readonly Bounds[]): Bounds {
  const touched = saved ? screens.filter((screen) => overlap(saved, screen) > 0) : []
  const [best] = saved ? touched.sort((a, b) => overlap(saved, b) - overlap(saved, a)) : []
  const area = best ?? main
  const width = clamp((saved ?? USUAL).width, SMALLEST.width, area.width)
  const height = clamp((saved ?? USUAL).height, SMALLEST.height, area.height)
  const right = area.x + area.width - width
  const bottom = area.y + area.height - height
  const wanted = best && saved ? saved : { x: (area.x + right) >> 1, y: (area.y + bottom) >> 1 }
  return { x: clamp(wanted.x, area.x, right), y: clamp(wanted.y, area.y, bottom), width, height }
}
