import { getResolvedPDFJS, type getDocumentProxy } from 'unpdf'

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>
export type PdfPage = Awaited<ReturnType<Pdf['getPage']>>

/** A drawn letter or ligature. */
export interface Glyph {
  text: string
  /** How far it moves the pen, in ems. */
  width: number
  /** The pen was placed anew for it. */
  isPlaced: boolean
}

/** PDF.js hands over each font through this method, which Node 20 lacks. */
function provideTransfer(): void {
  if ('transferToFixedLength' in ArrayBuffer.prototype) return
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length: number) {
      return this.slice(0, length)
    },
  })
}

/** The glyphs of a page, in the order in which they are drawn. */
export async function glyphsOf(page: PdfPage): Promise<Glyph[]> {
  provideTransfer()
  const { OPS, AnnotationMode } = await getResolvedPDFJS()
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE })
  const shown = argsArray.filter((_, index) => fnArray[index] === OPS.showText)
  return (shown as [(number | { unicode: string; width: number })[]][]).flatMap(([run]) =>
    run.flatMap((glyph, index) => {
      if (typeof glyph === 'number') return []
      const before = run[index - 1]
      const after = run[index + 1]
      const isLeap = (step: unknown): boolean => typeof step === 'number' && step < -100
      const kerning = typeof after === 'number' && !isLeap(after) ? after : 0
      const isPlaced = index === 0 || isLeap(before)
      return [{ text: glyph.unicode, width: (glyph.width - kerning) / 1000, isPlaced }]
    }),
  )
}

const BACKWARD_WORDS = /[\u0590-\u08FF]+/g

const reversed = (text: string): string => [...text].reverse().join('')
const backwardIn = (text: string): string => text.match(BACKWARD_WORDS)?.join('') ?? ''

/**
 * PDF.js turns right-to-left text round letter by letter, and so also turns the letters of one glyph, such as the
 * Arabic lam-alef. This takes the texts of a page's glyphs, and mends the page's texts when given them in order.
 */
export function ligatureMender(glyphs: string[]): (text: string) => string {
  const letters = glyphs.map((glyph) => backwardIn(glyph.normalize('NFKC')))
  const drawn = letters.join('')
  const meant = letters.map(reversed).join('')
  if (drawn === meant) return (text) => text
  let start = 0
  return (text) => {
    const from = start
    start += backwardIn(text.normalize('NFKC')).length
    return text.replace(BACKWARD_WORDS, (word) => {
      const at = drawn.indexOf(reversed(word), from)
      return at < 0 ? word : reversed(meant.slice(at, at + word.length))
    })
  }
}

/** Letters that were turned into outlines take more shapes than a border and a background do. */
const MOST_SHAPES_ON_BLANK = 10

/** Whether a page shows a picture or a drawing. PDF.js leaves pictures out, so only the step that places one is left. */
export async function hasPicture(page: PdfPage): Promise<boolean> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS()
  const { fnArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE })
  const telling = [OPS.transform, OPS.restore, OPS.constructPath, OPS.showText]
  const steps = fnArray.filter((step) => telling.includes(step))
  const placesPicture = (step: number, at: number): boolean =>
    step === OPS.transform && (steps[at + 1] ?? OPS.restore) === OPS.restore
  const shapes = steps.filter((step) => step === OPS.constructPath)
  return steps.some(placesPicture) || shapes.length > MOST_SHAPES_ON_BLANK
}

/** The name of a font, such as `Arial-BoldMT`, once the page's glyphs have been asked for. */
export const fontNameOf = (page: PdfPage, id: string): string =>
  (page.commonObjs.has(id) && (page.commonObjs.get(id) as { name?: string } | null)?.name) || ''
