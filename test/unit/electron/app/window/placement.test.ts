import fc from 'fast-check'
import { expect, it } from 'vitest'
import { boundsOnScreen, SMALLEST, type Bounds } from '../../../../../electron/app/window/placement'

const box = (x: number, y: number, width: number, height: number): Bounds => ({ x, y, width, height })
const MAIN = box(0, 0, 1920, 1080)
const LEFT = box(-1280, 30, 1280, 690)

it.each([
  ['centres the first window', undefined, box(420, 160, 1080, 760)],
  ['keeps a place on another screen', box(-1000, 50, 800, 600), box(-1000, 50, 800, 600)],
  ['centres a window whose screen has gone', box(3000, 0, 800, 600), box(560, 240, 800, 600)],
  ['moves to the screen that has most of it', box(-700, 0, 800, 900), box(-800, 30, 800, 690)],
  ['grows a tiny window', box(10, 10, 5, 5), box(10, 10, 640, 480)],
])('%s', (_name, saved, bounds) => expect(boundsOnScreen(saved, MAIN, [MAIN, LEFT])).toEqual(bounds))

it('keeps the title bar on a screen smaller than the window', () => {
  const tiny = box(0, 20, 600, 400)
  expect(boundsOnScreen(undefined, tiny, [tiny])).toEqual({ x: 0, y: 20, ...SMALLEST })
})

it('always opens wholly on one screen', () => {
  const pixels = fc.integer({ min: -4000, max: 4000 })
  fc.assert(
    fc.property(pixels, pixels, pixels, pixels, (...saved) => {
      const { x, y, width, height } = boundsOnScreen(box(...saved), MAIN, [MAIN, LEFT])
      return [MAIN, LEFT].some(
        (area) =>
          x >= area.x &&
          y >= area.y &&
          x + width <= area.x + area.width &&
          y + height <= area.y + area.height,
      )
    }),
  )
})
