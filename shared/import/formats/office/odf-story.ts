import { isOrnament, type Pictures } from '../../media/places'
import type { LooseMarks } from './blocks'
import type { Flow } from './flow'
import { writeInline } from './odf-inline'
import { boxOf, mediumIn } from './odf-media'
import type { OpenStyle, OpenStyles } from './odf-styles'
import type { Slides } from './slides'
import { attribute, child, ignore, numberAt, textOf, walkChildren, type Element, type Visitor } from './xml'
import type { Zip } from './zip'

/** What every stretch of an OpenDocument file's text is read with. */
export interface OpenContext {
  zip: Zip
  styles: OpenStyles
  notes: Flow
  pictures: Pictures
  slides: Slides
}

interface OpenTable {
  isInHeader: boolean
  row: number
  column: number
  /** For each column, the row before which its latest cell ends. */
  ends: number[]
}

const MOST_REPEATS = 64
const MARKS_OF_FRAME: Record<string, LooseMarks> = {
  title: { heading: 1 },
  'date-time': { margin: true },
  footer: { margin: true },
  header: { margin: true },
  'page-number': { margin: true },
}

/** Parses the paragraphs, lists and tables of an OpenDocument text, a frame in one, or a presentation. */
export class OpenStory {
  private readonly tables: OpenTable[] = []
  /** For each open section, whether it is hidden. */
  private readonly sections: boolean[] = []
  private listDepth = 0
  private isItemNew = false
  private frameMarks: LooseMarks | undefined
  /** The open frame, until it has given its picture. Any further one is another form of the same. */
  private frame: Element | undefined
  private isOnSlide = false

  constructor(
    private readonly flow: Flow,
    private readonly context: OpenContext,
    private readonly isInFrame = false,
  ) {}

  readonly visitor: Visitor = {
    whole: {
      style: (style) => this.context.styles.add(style),
      p: (paragraph) => this.writeParagraph(paragraph),
      h: (heading) => this.writeParagraph(heading, numberAt(heading, 'outline-level') ?? 1),
      'covered-table-cell': (cell) => this.endCell(cell),
      'tracked-changes': ignore,
      annotation: ignore,
      notes: ignore,
      image: (image) => this.addMedium(image),
      plugin: (sound) => this.addMedium(sound),
    },
    open: {
      page: (page) => this.openSlide(page),
      frame: (frame) => this.openFrame(frame),
      section: (section) => this.sections.push(attribute(section, 'display') === 'none'),
      list: () => this.listDepth++,
      'list-item': () => (this.isItemNew = true),
      table: () => this.openTable(),
      'table-header-rows': () => this.setInHeader(true),
    },
    close: {
      frame: (frame) => this.closeShape(frame),
      'custom-shape': (shape) => this.closeShape(shape),
      section: () => this.sections.pop(),
      list: () => this.listDepth--,
      'list-item': () => (this.isItemNew = false),
      'table-cell': (cell) => this.endCell(cell),
      'table-row': () => this.endRow(),
      'table-header-rows': () => this.setInHeader(false),
      table: () => this.closeTable(),
    },
  }

  private writeParagraph(paragraph: Element, level?: number): void {
    const style = this.context.styles.of('paragraph', paragraph)
    if (style.isHidden || this.sections.includes(true)) return
    writeInline(paragraph, style, this.context.styles, {
      write: (text, look) => this.write(text, look),
      anchor: (element) => this.anchor(element),
    })
    const indent = this.listDepth > 0 ? this.listDepth - 1 : style.indent
    this.flow.endParagraph({
      heading: level ?? style.heading,
      item: this.isItemNew,
      indent,
      ...this.frameMarks,
    })
    this.isItemNew = false
  }

  private write(text: string, look: OpenStyle): void {
    if (text === '\n') this.flow.breakLine()
    else this.flow.write(text, look)
  }

  private anchor(element: Element): void {
    const image = element.name === 'frame' ? child(element, 'image') : undefined
    if (image) return this.writePicture(image, element)
    const flow = element.name === 'note' ? this.context.notes : this.flow.attach()
    walkChildren(element, new OpenStory(flow, this.context, true).visitor)
  }

  /** A picture in a frame of text stays with that text, however it is anchored. */
  private writePicture(image: Element, frame: Element): void {
    const picture = mediumIn(image, this.context.zip)
    const { width, height } = boxOf(frame) ?? {}
    const floats = !this.isInFrame && attribute(frame, 'anchor-type') !== 'as-char'
    if (picture && !isOrnament(width, height))
      this.flow.writePicture(this.context.pictures.mark(picture, floats))
  }

  private openSlide(page: Element): void {
    this.isOnSlide = true
    this.context.slides.start(this.context.styles.of('drawing-page', page).isHidden)
  }

  private openFrame(frame: Element): void {
    this.frameMarks = MARKS_OF_FRAME[attribute(frame, 'class') ?? '']
    this.frame = frame
  }

  /** A picture that is anchored to a page stands in no paragraph, and so gets one of its own. */
  private addMedium(element: Element): void {
    const { frame, context } = this
    this.frame = undefined
    if (frame && this.isOnSlide) context.slides.add(mediumIn(element, context.zip), boxOf(frame))
    else if (frame && element.name === 'image') {
      this.writePicture(element, frame)
      this.flow.endParagraph()
    }
    if (textOf(element).trim() !== '')
      walkChildren(element, { whole: { p: (caption) => this.writeParagraph(caption) } })
  }

  private closeShape(shape: Element): void {
    this.frameMarks = undefined
    if (this.isOnSlide) this.context.slides.endShape(boxOf(shape))
  }

  private openTable(): void {
    this.tables.push({ isInHeader: false, row: 0, column: 0, ends: [] })
    this.flow.openTable()
  }

  private setInHeader(isInHeader: boolean): void {
    Object.assign(this.tables.at(-1) ?? {}, { isInHeader })
  }

  private endCell(cell: Element): void {
    const table = this.tables.at(-1)
    if (!table) return
    const repeats = Math.min(numberAt(cell, 'number-columns-repeated') ?? 1, MOST_REPEATS)
    for (const end = table.column + repeats; table.column < end; table.column++) {
      const isMerged = table.row < (table.ends[table.column] ?? 0)
      if (!isMerged) table.ends[table.column] = table.row + (numberAt(cell, 'number-rows-spanned') ?? 1)
      this.flow.endCell({ isMerged })
    }
  }

  private endRow(): void {
    const table = this.tables.at(-1)
    if (!table) return
    this.flow.endRow({ header: table.isInHeader })
    table.row++
    table.column = 0
  }

  private closeTable(): void {
    this.tables.pop()
    this.flow.closeTable()
  }
}
