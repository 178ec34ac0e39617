import type { Document, ReadDocument } from '../../document'
import type { LooseMarks } from './blocks'
import { hasBullet, writeDiagram, writeDrawingParagraph } from './drawing'
import { Flow } from './flow'
import { Package, targetOfId, targetOfType, type Link } from './package'
import { attempt } from './refusal'
import { attribute, child, children, elementsIn, flagAt, walkChildren, type Element } from './xml'
import type { Zip } from './zip'

/** What the shapes of a slide inherit. */
interface Layout {
  shapes: Element[]
  /** The master's style for the body of a slide. */
  bodyStyle: Element | undefined
}

const MARKS_OF_PLACEHOLDER: Record<string, LooseMarks> = {
  ctrTitle: { heading: 0 },
  title: { heading: 1 },
  dt: { margin: true },
  ftr: { margin: true },
  hdr: { margin: true },
  sldNum: { margin: true },
}

const placeholderOf = (shape: Element): Element | undefined =>
  child(child(child(shape, 'nvSpPr'), 'nvPr'), 'ph')
const roleOf = (shape: Element): string | undefined =>
  placeholderOf(shape) && (attribute(placeholderOf(shape), 'type') ?? 'obj')
const isTitle = (shape: Element): boolean => MARKS_OF_PLACEHOLDER[roleOf(shape) ?? '']?.heading !== undefined

function layoutOf(file: Package, part: string | undefined): Layout {
  const master = part && targetOfType(file.linksOf(part), 'slideMaster')
  return {
    shapes: elementsIn(file.find(part), 'sp'),
    bodyStyle: elementsIn(file.find(master), 'bodyStyle')[0],
  }
}

/** The styles that may give bullets to the paragraphs of a shape, nearest first. */
function listStylesOf(shape: Element, layout: Layout): (Element | undefined)[] {
  const index = attribute(placeholderOf(shape), 'idx')
  const model = layout.shapes.find((other) => index && attribute(placeholderOf(other), 'idx') === index)
  const isBody = ['obj', 'body'].includes(roleOf(shape) ?? '')
  const own = [shape, model].map((owner) => child(child(owner, 'txBody'), 'lstStyle'))
  return isBody ? [...own, layout.bodyStyle] : own
}

function writeShape(flow: Flow, shape: Element, layout: Layout): void {
  if (flagAt(child(child(shape, 'nvSpPr'), 'cNvPr'), 'hidden')) return
  const styles = listStylesOf(shape, layout)
  const marksAt = (level: number): LooseMarks => ({
    ...MARKS_OF_PLACEHOLDER[roleOf(shape) ?? ''],
    item: styles
      .map((style) => hasBullet(child(style, `lvl${level + 1}pPr`)))
      .find((has) => has !== undefined),
  })
  const paragraphs = children(child(shape, 'txBody'), 'p')
  if (!paragraphs.some((paragraph) => child(paragraph, 'r') ?? child(paragraph, 'fld'))) return
  for (const paragraph of paragraphs) writeDrawingParagraph(flow, paragraph, marksAt)
}

/** Every new table has its first row coloured, whatever that holds, so no row is marked as a header. */
function writeTable(flow: Flow, table: Element): void {
  flow.openTable()
  for (const row of children(table, 'tr')) {
    for (const cell of children(row, 'tc')) {
      for (const paragraph of children(child(cell, 'txBody'), 'p')) writeDrawingParagraph(flow, paragraph)
      flow.endCell({ isMerged: flagAt(cell, 'vMerge') })
    }
    flow.endRow()
  }
  flow.closeTable()
}

/** A slide's title comes first, and the rest in the order in which it is stacked. */
function writeSlide(
  flow: Flow,
  slide: Element,
  layout: Layout,
  partAt: (id?: string) => Uint8Array | undefined,
): void {
  flow.startPart({ hidden: flagAt(slide, 'show') === false })
  walkChildren(slide, { whole: { sp: (shape) => isTitle(shape) && writeShape(flow, shape, layout) } })
  walkChildren(slide, {
    whole: {
      sp: (shape) => isTitle(shape) || writeShape(flow, shape, layout),
      tbl: (table) => writeTable(flow, table),
      relIds: (ids) => writeDiagram(flow, partAt(attribute(ids, 'dm'))),
    },
  })
}

function documentOf(file: Package): Document {
  const main = file.mainPart('ppt/presentation.xml')
  const slideLinks = file.linksOf(main)
  const layouts = new Map<string | undefined, Layout>()
  const flow = new Flow()

  function layoutAt(links: Link[]): Layout {
    const part = targetOfType(links, 'slideLayout')
    const layout = layouts.get(part) ?? layoutOf(file, part)
    layouts.set(part, layout)
    return layout
  }

  for (const entry of children(elementsIn(file.get(main), 'sldIdLst')[0], 'sldId')) {
    const part = targetOfId(slideLinks, attribute(entry, 'id')) ?? ''
    const links = file.linksOf(part)
    const [slide] = elementsIn(file.get(part), 'sld')
    if (slide) writeSlide(flow, slide, layoutAt(links), (id) => file.find(targetOfId(links, id)))
  }
  return flow.finish()
}

/** Parses what the slides of a PowerPoint presentation show, without the speaker's notes. */
export const parsePptx = (zip: Zip): ReadDocument => attempt(() => documentOf(new Package(zip)))
