import type { LooseMarks } from './blocks'
import type { Flow } from './flow'
import { withSymbols } from './symbols'
import { attribute, child, children, flagAt, numberAt, textOf, walkXml, type Element } from './xml'

/** DrawingML measures in English Metric Units. */
export const EMUS_PER_POINT = 12_700

/** The relationship of a `blip`: that of the picture in the file, or else that of a link to one. */
export const idOfPicture = (blip: Element | undefined): string | undefined =>
  attribute(blip, 'embed') || attribute(blip, 'link')

function writeRun(flow: Flow, run: Element): void {
  const properties = child(run, 'rPr')
  const text = withSymbols(attribute(child(properties, 'sym'), 'typeface'), textOf(child(run, 't')))
  flow.write(text, { bold: flagAt(properties, 'b'), italic: flagAt(properties, 'i') })
}

/** Whether the properties of a DrawingML paragraph give it a bullet or a number, if they say. */
export function hasBullet(properties: Element | undefined): boolean | undefined {
  if (child(properties, 'buNone')) return false
  return ['buChar', 'buAutoNum', 'buBlip'].some((name) => child(properties, name)) || undefined
}

/** Writes a paragraph of a slide or a diagram. `marksAt` gives what it inherits at a level of indentation. */
export function writeDrawingParagraph(
  flow: Flow,
  paragraph: Element,
  marksAt: (level: number) => LooseMarks = () => ({}),
): void {
  for (const element of children(paragraph)) {
    if (element.name === 'br') flow.breakLine()
    else if (element.name === 'r' || element.name === 'fld') writeRun(flow, element)
  }
  const properties = child(paragraph, 'pPr')
  const indent = numberAt(properties, 'lvl') ?? 0
  const inherited = marksAt(indent)
  flow.endParagraph({ ...inherited, indent, item: hasBullet(properties) ?? inherited.item })
}

/** Writes the text of a SmartArt diagram from its data part. */
export function writeDiagram(flow: Flow, data: Uint8Array | undefined): void {
  walkXml(data, {
    whole: { p: (paragraph) => child(paragraph, 'r') && writeDrawingParagraph(flow, paragraph) },
  })
}
