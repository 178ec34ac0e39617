import { cord, line, solid, wash, oval, pencilled, type Shape } from '../drawing/shapes'
import { missesShown, type SceneProps } from '../scene'
import { STICK_FIGURE } from './stick-figure'

/** A part of the picture that can be a miss of its own. */
export interface Piece {
  name: string
  /** The fewest lives with which it is. With fewer, it comes with the piece before it. */
  fromLives: number
  /** The frame is drawn in the scene's space, and the figure in the doodle's own. */
  layer: 'frame' | 'figure'
  shapes: Shape[]
}

/** Where the rope leaves the beam, and how far below that the middle of the head is. */
export const HOOK = { x: 232, y: 62 }
export const ROPE_LENGTH = 80

const plank = (d: string): Shape => solid(d, 'wood')
const grain = (d: string): Shape => line(d, 1.8, 'grain')
const nails = (...spots: [number, number][]): Shape =>
  wash(spots.map(([x, y]) => oval(x, y, 2)).join(''), 'coal')

const BASE = [plank('M44 334q56-3 116-1l1 17q-60 3-118 0Z'), grain('M56 342q20-2 38 0m22 1q16-2 32-1')]
const POST = [
  plank('M89 333c2-90-1-200 1-300l21-2c-1 100 3 210 2 302Z'),
  grain('M97 84q-2 30 1 56m7 26q2 22 0 40m-5 16c-5 8-4 17 1 17s5-9-1-17m-1 34q-1 24 1 44'),
]
const BEAM = [
  plank('M70 45c70-3 140 0 202-4l-2 10l3 10c-66 3-136 1-202 4Z'),
  grain('M124 53q28-2 50 0m12 3q16-2 28-2'),
  nails([96, 54], [106, 55]),
]
const BRACE = [plank('M112 112q23-22 47-48l19-1q-32 36-66 68Z'), grain('M126 108l22-22')]
const SIGN = [
  solid('M78 168l45-4l3 40l-45 4Z', 'white', 2.6),
  line('M95 181c-1-10 15-11 14-1c0 5-6 5-6 11m1 7v1', 3.2, 'coal'),
]

const ROPE = [...cord('M0-80q-2 20 0 42', 'yellow', 3.5), line('M-2-70l3 3m-4 6l3 3m-3 6l3 3', 1.4)]

const frame = (name: string, fromLives: number, shapes: Shape[]): Piece => ({
  name,
  fromLives,
  layer: 'frame',
  shapes,
})
const figure = (name: string, fromLives: number, shapes: Shape[]): Piece => ({
  name,
  fromLives,
  layer: 'figure',
  shapes,
})

/** The picture in drawing order. Each number of lives from 1 to 26 appears once as `fromLives`. */
export const PIECES: readonly Piece[] = [
  frame('base', 11, BASE),
  frame('post', 10, POST),
  frame('left strut', 12, [plank('M54 333q16-22 35-42v18l-20 24Z')]),
  frame('right strut', 13, [plank('M149 333q-17-22-36-42v18l21 24Z')]),
  frame('sign', 26, SIGN),
  frame('beam', 9, BEAM),
  frame('flagpole', 24, [line('M100 31q1-12 0-24', 3)]),
  frame('flag', 23, [solid('M101 7q16 7 34 5q-14 11-34 12Z', 'red', 2.6)]),
  frame('brace', 8, BRACE),
  frame('lashing', 19, cord('M225 41l1 22M232 40l1 23M239 41l1 21', 'yellow', 3)),
  figure('rope', 1, ROPE),
  figure('head', 7, STICK_FIGURE.head),
  figure('ears', 25, STICK_FIGURE.ears),
  figure('hair', 14, STICK_FIGURE.hair),
  figure('body', 3, STICK_FIGURE.body),
  figure('shorts', 18, STICK_FIGURE.shorts),
  figure('shirt', 15, STICK_FIGURE.shirt),
  figure('bow tie', 20, STICK_FIGURE.bowTie),
  figure('left arm', 4, STICK_FIGURE.leftArm),
  figure('left hand', 21, STICK_FIGURE.leftHand),
  figure('right arm', 6, STICK_FIGURE.rightArm),
  figure('right hand', 22, STICK_FIGURE.rightHand),
  figure('left leg', 2, STICK_FIGURE.leftLeg),
  figure('left shoe', 16, STICK_FIGURE.leftShoe),
  figure('right leg', 5, STICK_FIGURE.rightLeg),
  figure('right shoe', 17, STICK_FIGURE.rightShoe),
]

/** The timbers in pencil, for the ink to follow. */
export const PLAN = [BASE, POST, BEAM].flatMap(([outline]) => (outline ? [pencilled(outline.d)] : []))

/** A piece, and when it is drawn. */
export interface StagedPiece extends Piece {
  /** The miss that draws it; 0 if it stands from the start. */
  miss: number
  /** Milliseconds that it waits for the earlier pieces of the same miss. */
  delay: number
}

const LONGEST_WAIT = 450

/** The pieces that a round shows so far. With few lives the frame stands from the start. */
export function piecesShown(props: SceneProps): StagedPiece[] {
  const misses = PIECES.map(
    (_, index) => PIECES.slice(0, index + 1).filter(({ fromLives }) => fromLives <= props.lives).length,
  )
  return PIECES.map((piece, index) => {
    const miss = misses[index] ?? 0
    return { ...piece, miss, delay: Math.min((index - misses.indexOf(miss)) * 90, LONGEST_WAIT) }
  }).filter(({ miss }) => miss <= missesShown(props))
}
