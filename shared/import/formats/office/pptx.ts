import type { Document, ReadDocument } from '../../document'
import { Pictures, type Box } from '../../media/places'
import type { LooseMarks } from './blocks'
import { EMUS_PER_POINT, hasBullet, idOfPicture, writeDiagram, writeDrawingParagraph } from './drawing'
import { Flow } from './flow'
import { linksById, Package, targetOfType, type Link } from './package'
import { attempt } from './refusal'
import { Slides } from './slides'
import { attribute, child, children, elementsIn, flagAt, numberAt, walkChildren, type Element } from './xml'
import type { Zip } from './zip'

/** What the shapes of a slide inherit. */
interface Layout {
  shapes: Element[]
  /** The master's style for the body of a slide. */
  bodyStyle: Element | undefined
}

/** What a slide is read with. */
interface SlideContext {
  flow: Flow
  slides: Slides
  pictures: Pictures
  file: Package
  layout: Layout
  linkAt: (id: string | undefined) => Link | undefined
}

const MARKS_OF_PLACEHOLDER: Record<string, LooseMarks> = {
  ctrTitle: { heading: 0 },
  title: { heading: 1 },
  dt: { margin: true },
  ftr: { margin: true },
  hdr: { margin: true },
  sldNum: { margin: true },
}

/** What a shape or a picture says of itself, apart from its looks. */
const factsOf = (shape: Element): Element | undefined => child(shape, 'nvSpPr') ?? child(shape, 'nvPicPr')
const isHidden = (shape: Element): boolean => flagAt(child(factsOf(shape), 'cNvPr'), 'hidden') === true
const placeholderOf = (shape: Element): Element | undefined => child(child(factsOf(shape), 'nvPr'), 'ph')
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

/** The shape of the layout that a placeholder takes after. */
function modelOf(shape: Element, layout: Layout): Element | undefined {
  const index = attribute(placeholderOf(shape), 'idx')
  return layout.shapes.find((other) =>
    index ? attribute(placeholderOf(other), 'idx') === index : isTitle(shape) && isTitle(other),
  )
}

function boxIn(transform: Element | undefined, corner = 'off', size = 'ext'): Box | undefined {
  const points = (name: string, key: string): number =>
    (numberAt(child(transform, name), key) ?? NaN) / EMUS_PER_POINT
  return (
    transform && {
      left: points(corner, 'x'),
      top: points(corner, 'y'),
      width: points(size, 'cx'),
      height: points(size, 'cy'),
    }
  )
}

/** A group has measures of its own for what it holds. */
function outOfGroup(box: Box | undefined, group: Element): Box | undefined {
  const transform = child(child(group, 'grpSpPr'), 'xfrm')
  const outer = boxIn(transform)
  const inner = boxIn(transform, 'chOff', 'chExt')
  if (!box || !outer || !inner?.width || !inner.height) return box
  const across = outer.width / inner.width
  const down = outer.height / inner.height
  return {
    left: outer.left + (box.left - inner.left) * across,
    top: outer.top + (box.top - inner.top) * down,
    width: box.width * across,
    height: box.height * down,
  }
}

function boxOf(shape: Element, groups: readonly Element[], layout: Layout): Box | undefined {
  const [own, inherited] = [shape, modelOf(shape, layout)].map((owner) => child(child(owner, 'spPr'), 'xfrm'))
  return groups.reduceRight(outOfGroup, boxIn(own ?? inherited))
}

/** A sound or a film shows as a picture, which is only its button. */
function addMedium({ slides, file, linkAt }: SlideContext, shape: Element, box: Box | undefined): void {
  const facts = child(factsOf(shape), 'nvPr')
  const sound = child(facts, 'audioFile') ?? child(facts, 'wavAudioFile')
  const picture = child(child(shape, 'blipFill') ?? child(child(shape, 'spPr'), 'blipFill'), 'blip')
  if (!child(facts, 'videoFile'))
    slides.add(file.mediumAt(sound ? 'sound' : 'picture', linkAt(idOfPicture(sound ?? picture))), box)
}

/** The styles that may give bullets to the paragraphs of a shape, nearest first. */
function listStylesOf(shape: Element, layout: Layout): (Element | undefined)[] {
  const isBody = ['obj', 'body'].includes(roleOf(shape) ?? '')
  const own = [shape, modelOf(shape, layout)].map((owner) => child(child(owner, 'txBody'), 'lstStyle'))
  return isBody ? [...own, layout.bodyStyle] : own
}

function writeShape(flow: Flow, shape: Element, layout: Layout): void {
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
function writeTable({ flow, pictures, file, linkAt }: SlideContext, table: Element): void {
  flow.openTable()
  for (const row of children(table, 'tr')) {
    for (const cell of children(row, 'tc')) {
      for (const paragraph of children(child(cell, 'txBody'), 'p')) writeDrawingParagraph(flow, paragraph)
      const fill = file.mediumAt(
        'picture',
        linkAt(idOfPicture(child(child(child(cell, 'tcPr'), 'blipFill'), 'blip'))),
      )
      if (fill) flow.writePicture(pictures.mark(fill))
      flow.endCell({ isMerged: flagAt(cell, 'vMerge') })
    }
    flow.endRow()
  }
  flow.closeTable()
}

/** A slide's title comes first, and the rest in the order in which it is stacked. */
function writeSlide(context: SlideContext, slide: Element): void {
  const { flow, slides, file, layout, linkAt } = context
  const groups: Element[] = []
  function write(shape: Element): void {
    if (isHidden(shape)) return
    const box = boxOf(shape, groups, layout)
    slides.endShape(undefined)
    writeShape(flow, shape, layout)
    slides.endShape(box)
    addMedium(context, shape, box)
  }
  slides.start(flagAt(slide, 'show') === false)
  walkChildren(slide, { whole: { sp: (shape) => isTitle(shape) && write(shape) } })
  walkChildren(slide, {
    whole: {
      sp: (shape) => isTitle(shape) || write(shape),
      pic: write,
      tbl: (table) => writeTable(context, table),
      relIds: (ids) => writeDiagram(flow, file.find(linkAt(attribute(ids, 'dm'))?.target)),
    },
    open: { grpSp: (group) => groups.push(group) },
    close: { grpSp: () => groups.pop() },
  })
  slides.endShape(undefined)
}

function documentOf(file: Package): Document {
  const main = file.mainPart('ppt/presentation.xml')
  const slideAt = linksById(file.linksOf(main))
  const layouts = new Map<string | undefined, Layout>()
  const flow = new Flow()
  const slides = new Slides(flow)
  const pictures = new Pictures()

  function layoutAt(links: Link[]): Layout {
    const part = targetOfType(links, 'slideLayout')
    const layout = layouts.get(part) ?? layoutOf(file, part)
    layouts.set(part, layout)
    return layout
  }

  for (const entry of children(elementsIn(file.get(main), 'sldIdLst')[0], 'sldId')) {
    const part = slideAt(attribute(entry, 'id'))?.target ?? ''
    const links = file.linksOf(part)
    const [slide] = elementsIn(file.get(part), 'sld')
    if (slide)
      writeSlide({ flow, slides, pictures, file, layout: layoutAt(links), linkAt: linksById(links) }, slide)
  }
  return slides.addTo(pictures.takeFrom(flow.finish().blocks))
}

/** Parses what the slides of a PowerPoint presentation show, without the speaker's notes. */
export const parsePptx = (zip: Zip): ReadDocument => attempt(() => documentOf(new Package(zip)))
