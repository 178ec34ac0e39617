import { kindOfName, linked, mediumOf, withoutFolders, type Medium } from '../../media/medium'
import type { Box } from '../../media/places'
import { attribute, type Element } from './xml'
import type { Zip } from './zip'

const POINTS: Readonly<Record<string, number>> = { pt: 1, pc: 12, in: 72, cm: 28.35, mm: 2.835, px: 0.75 }
/** What a table or an embedded object shows in a program that cannot draw it. */
const STAND_IN = /^ObjectReplacements\/|\/TablePreview\d*\.svm$/

function pointsAt(element: Element, name: string): number {
  const length = attribute(element, name) ?? ''
  return parseFloat(length) * (POINTS[length.slice(-2)] ?? NaN)
}

/** Where a frame or a shape stands, in points. One in running text has no corner of its own, and one that is turned states none. */
export function boxOf(shape: Element | undefined): Box | undefined {
  if (!shape || Number.isNaN(pointsAt(shape, 'width') + pointsAt(shape, 'height'))) return undefined
  return {
    left: pointsAt(shape, 'x'),
    top: pointsAt(shape, 'y'),
    width: pointsAt(shape, 'width'),
    height: pointsAt(shape, 'height'),
  }
}

/** The picture of an `image` element, or the sound of a `plugin`. */
export function mediumIn(element: Element, zip: Zip): Medium | undefined {
  const part = attribute(element, 'href')?.replace(/^\.\//, '')
  if (!part || STAND_IN.test(part)) return undefined
  const kind = element.name === 'image' ? 'picture' : kindOfName(part)
  const size = zip.sizeOf(part)
  return kind && (size === undefined ? linked(kind) : mediumOf(kind, withoutFolders(part), size))
}
