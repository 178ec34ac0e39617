import { drop } from '../drawing/faces'
import { between, type Placement, type Shape } from '../drawing/shapes'
import { puddle, snowball } from './parts'

/** The middle of the snowman's foot. */
export const FOOT = { x: 196, y: 348 }

/** How the snowman stands at one moment of the thaw. Places are measured from `FOOT`. */
export interface Pose {
  puddle: Shape[]
  body: Shape[]
  head: Shape[]
  /** Drops that run down as this pose is taken. */
  drips: Shape[]
  face: Placement
  hat: Placement
  scarf: Placement
  /** The end of the scarf, which floats once there is no chest to hang on. */
  scarfEnd: Placement
  leftArm: Placement
  rightArm: Placement
  buttons: Placement[]
}

/** When each thing drops off, as a share of the thaw, and where it lands. */
const FALLS = {
  buttons: [
    { at: 0.8, x: -62, y: 20 },
    { at: 0.5, x: -40, y: 24 },
    { at: 0.2, x: 62, y: 12 },
  ],
  leftArm: { at: 0.4, x: -84, y: 8, turn: 8 },
  rightArm: { at: 0.66, x: 76, y: 20, turn: -8 },
  hat: { at: 0.84, x: 118, y: -14, turn: 14, size: 0.9 },
}

/** The sizes of the three balls. At the very end only the top of the head is left. */
function build(melted: number) {
  const gone = melted === 1
  const base = {
    rx: gone ? 50 : between(74, 90, melted),
    ry: gone ? 0 : between(56, 16, melted),
    slump: melted,
  }
  const chest = {
    rx: gone ? 50 : between(54, 58, melted),
    ry: gone ? 0 : between(46, 15, melted),
    slump: melted,
  }
  const head = {
    rx: gone ? 54 : between(43, 41, melted),
    ry: between(41, gone ? 35 : 36, melted),
    slump: gone ? 1 : melted / 2,
  }
  const chestFoot = -base.ry * 1.55
  return { base, chest, head, chestFoot, neck: chestFoot - chest.ry * 1.72, lean: gone ? 0 : melted * -16 }
}

/** The snowman when a share of him, from 0 to 1, has melted. */
export function poseAt(melted: number): Pose {
  const { base, chest, head, chestFoot, neck, lean } = build(melted)
  const unlessFallen = (place: Placement, fall: Placement & { at: number }): Placement =>
    melted >= fall.at ? fall : place
  const shoulder = { x: chest.rx - 8, y: chestFoot - chest.ry * 1.1, turn: between(-22, 62, melted) }
  const buttonHeights = [chestFoot - chest.ry * 0.95, chestFoot - chest.ry * 0.42, -base.ry * 0.95]
  const gone = melted === 1
  return {
    puddle: puddle(0, 0, between(84, 150, melted)),
    body: [...snowball(0, 0, base), ...snowball(lean / 2, chestFoot, chest)],
    head: snowball(lean, neck, head),
    drips: [
      drop(lean - head.rx - 9, neck - 34),
      drop(chest.rx + 12, chestFoot - 20),
      drop(-base.rx - 8, -base.ry - 26),
    ],
    face: {
      x: lean,
      y: neck - head.ry * (gone ? 1.08 : 1.16),
      turn: gone ? 0 : lean * 0.7,
      size: between(1.02, 0.85, melted),
    },
    hat: unlessFallen({ x: lean * 1.9 + 4, y: neck - head.ry * 1.85, turn: 6 + lean * 2.2 }, FALLS.hat),
    scarf: { x: lean * 0.8, y: neck, turn: lean * 0.5, size: gone ? 1.3 : 1 },
    scarfEnd: { x: lean * 0.8 + 22, y: neck + 6, turn: gone ? -72 : lean * 1.2 },
    leftArm: unlessFallen({ x: lean / 2 - shoulder.x, y: shoulder.y, turn: -shoulder.turn }, FALLS.leftArm),
    rightArm: unlessFallen({ ...shoulder, x: lean / 2 + shoulder.x }, FALLS.rightArm),
    buttons: FALLS.buttons.map((fall, index) =>
      unlessFallen({ x: lean / 3 - 4, y: buttonHeights[index] ?? 0 }, fall),
    ),
  }
}

/** Whole again, with his arms in the air and his hat raised. */
export function cheeringPose(): Pose {
  const pose = poseAt(0)
  return {
    ...pose,
    hat: { ...pose.hat, x: 14, y: pose.hat.y - 16, turn: 16 },
    leftArm: { ...pose.leftArm, turn: 40 },
    rightArm: { ...pose.rightArm, turn: -40 },
  }
}
