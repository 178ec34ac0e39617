import type { LooseMarks } from './blocks'
import type { Flow } from './flow'
import { writeInline } from './odf-inline'
import type { OpenStyle, OpenStyles } from './odf-styles'
import { attribute, ignore, numberAt, walkChildren, type Element, type Visitor } from './xml'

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

  constructor(
    private readonly flow: Flow,
    private readonly styles: OpenStyles,
    private readonly notes: Flow,
  ) {}

  readonly visitor: Visitor = {
    whole: {
      style: (style) => this.styles.add(style),
      p: (paragraph) => this.writeParagraph(paragraph),
      h: (heading) => this.writeParagraph(heading, numberAt(heading, 'outline-level') ?? 1),
      'covered-table-cell': (cell) => this.endCell(cell),
      'tracked-changes': ignore,
      annotation: ignore,
      notes: ignore,
    },
    open: {
      page: (page) => this.flow.startPart({ hidden: this.styles.of('drawing-page', page).isHidden }),
      frame: (frame) => (this.frameMarks = MARKS_OF_FRAME[attribute(frame, 'class') ?? '']),
      section: (section) => this.sections.push(attribute(section, 'display') === 'none'),
      list: () => this.listDepth++,
      'list-item': () => (this.isItemNew = true),
      table: () => this.openTable(),
      'table-header-rows': () => this.setInHeader(true),
    },
    close: {
      frame: () => (this.frameMarks = undefined),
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
    const style = this.styles.of('paragraph', paragraph)
    if (style.isHidden || this.sections.includes(true)) return
    writeInline(paragraph, style, this.styles, {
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
    const flow = element.name === 'note' ? this.notes : this.flow.attach()
    walkChildren(element, new OpenStory(flow, this.styles, this.notes).visitor)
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
