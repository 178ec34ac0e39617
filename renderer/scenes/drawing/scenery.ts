import { line, oval, placed, solid, wash, type Placement, type Shape, type Tint } from './shapes'

/** A patch of colour, brushed on behind a scene. */
export const backdrop = (tint: Tint): Shape =>
  wash(
    'M14 330C-2 250 2 140 22 80C46 18 130 6 206 7C290 8 360 22 383 92C401 160 400 260 386 330C370 384 290 391 200 391S30 386 14 330Z',
    tint,
  )

/** The sky, with stars that come out in the dark theme. */
export const SKY: Shape[] = [
  backdrop('sky'),
  line(
    'M40 150v8m-4-4h8M140 20v6m-3-3h6M372 190v8m-4-4h8M28 262v1M290 28v1M330 170v1M56 70v1',
    2,
    'by-night',
  ),
]

/** Far hills and the near ground, whose edge runs along y = 335. */
export const land = (ground: Tint, hills: Tint): Shape[] => [
  wash('M9 304C50 268 104 270 160 306C220 300 290 246 392 296Q390 325 382 345H19Q12 325 9 304Z', hills),
  wash('M10 340C110 320 290 320 391 338C394 372 330 392 200 393C80 394 8 376 10 340Z', ground),
  line('M10 340C60 330 110 327 170 325S330 326 391 338', 2.2),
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

/** The sun, about the origin, sized for a face. With `by-day` rays it is the moon in the dark theme. */
export function sun(rays: Tint): Shape[] {
  const ray = (index: number): Shape[] =>
    placed([line(index % 2 === 0 ? 'M0-49q2-8 0-16' : 'M0-49v-8', 4.5, rays)], {
      x: 0,
      y: 0,
      turn: index * 30 + 8,
    })
  return [...Array.from({ length: 12 }, (_, index) => ray(index)).flat(), solid(oval(0, 0, 40), 'yellow', 4)]
}
