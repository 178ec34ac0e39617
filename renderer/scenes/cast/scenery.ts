import { line, oval, placed, solid, wash, type Placement, type Shape, type Tint } from '../drawing/shapes'

/** A patch of sky, brushed on behind a scene, with stars that come out in the dark theme. */
export const SKY: Shape[] = [
  wash('M18 330C-2 250 4 140 26 84C52 22 130 10 206 11C290 12 356 26 380 96C400 160 400 260 382 330Z', 'sky'),
  line(
    'M40 150v8m-4-4h8M150 24v6m-3-3h6M372 190v8m-4-4h8M28 232v1M290 28v1M350 240v1M60 70v1',
    2,
    'by-night',
  ),
]

/** Far hills and the near ground, whose edge runs along y = 335. */
export const land = (ground: Tint, hills: Tint): Shape[] => [
  wash('M13 306C50 268 104 270 160 306C220 300 290 246 388 296L380 345H20Z', hills),
  wash('M10 340C110 320 290 320 391 338C394 372 330 392 200 393C80 394 8 376 10 340Z', ground),
  line('M10 340C60 330 110 327 176 325M168 327C250 322 330 328 391 338', 2.2),
]

/** A cloud about 90 wide. */
export const cloud = (place: Placement, tint: Tint = 'cloud'): Shape[] =>
  placed(
    [
      solid(
        'M-34 16c-17-1-16-24 1-24c0-20 27-26 36-10c12-9 29-1 27 13c19 0 19 21 2 22q-33 2-66-1Z',
        tint,
        2.2,
      ),
    ],
    place,
  )

/** A flower whose stem starts at the place. */
export const flower = (place: Placement, petals: Tint): Shape[] =>
  placed(
    [
      line('M0 0q-2-10 0-20M0-4q6-8 11-7', 2.6, 'leaf'),
      solid('M-4-32c-2-9 10-9 8 0c8-4 12 7 3 9c6 7-4 13-7 5c-4 8-13 1-7-5c-9-2-5-13 3-9Z', petals, 2),
      solid(oval(0, -26, 2.8), 'yellow', 1.5),
    ],
    place,
  )

/** A tuft of grass. */
export const tuft = (x: number, y: number): Shape =>
  line(`M${x} ${y}q-1-6-6-9M${x + 4} ${y}q0-8 1-13M${x + 8} ${y}q2-6 7-8`, 2.2, 'leaf')

/** A small bird that faces right, with its feet at the origin. */
export const bird = (tint: Tint): Shape[] => [
  line('M-3-7v7h4M4-7v7h4', 2),
  solid('M14-27l9 3l-9 4Z', 'orange', 2),
  solid('M-23-25q9 5 19 2c0-14 19-14 19 0c1 22-33 24-38-2Z', tint, 2.6),
  line('M-10-17q6 7 13-1', 2, 'coal'),
  wash(oval(8, -26, 1.9), 'coal'),
]

/** The sun, about the origin, sized for a face. At night it loses its rays and is the moon. */
export const SUN: Shape[] = [
  ...Array.from({ length: 12 }, (_, index) =>
    placed([line(index % 2 === 0 ? 'M0-49q2-8 0-16' : 'M0-49v-8', 4.5, 'by-day')], {
      x: 0,
      y: 0,
      turn: index * 30 + 8,
    }),
  ).flat(),
  solid(oval(0, 0, 40), 'yellow', 4),
]
