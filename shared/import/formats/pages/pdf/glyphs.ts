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
