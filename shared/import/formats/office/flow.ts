import type { Block, Part } from '../../document'
import { holdsText } from '../../media/places'
import { joinTerm } from '../pages/drafts'
import { isFilled, Store, type LooseMarks } from './blocks'
import { alignRows, rowAfter, sharedMarks, type CellShape, type Row } from './grid'

/** How a run of text looks. */
export interface Look {
  bold?: boolean | undefined
  italic?: boolean | undefined
}

/** A line of a paragraph that is still being written. */
interface Line extends Look {
  text: string
  /** The marks of its pictures. */
  pictures: string
  afterBreak: boolean
  /** How much of its text, from the start, is bold where the rest is not. */
  termLength?: number
}

/** Where paragraphs go: the document itself, or a cell. */
interface Story {
  blocks: Block[]
  /** The part of its latest paragraphs. */
  part: Part
  isAfterGap: boolean
}

interface Table {
  part: Part
  rows: Row[]
  /** The row that is being written. */
  cells: { blocks: Block[]; shape: CellShape }[]
  story: Story
  isAfterGap: boolean
}

const MOST_HEADER_ROWS = 2
const SOFT_HYPHEN = '\u00ad'
const FEWEST_TERMS = 3
const MOST_DEPTH = 32

const newLine = (afterBreak: boolean): Line => ({ text: '', pictures: '', afterBreak })
const newStory = (): Story => ({ blocks: [], part: { kind: 'lines' }, isAfterGap: false })

/** Gathers the text, paragraphs and tables of a document or a presentation, as its parser meets them, into blocks. */
export class Flow {
  private readonly store = new Store()
  private readonly body = newStory()
  private readonly tables: Table[] = []
  private lines = [newLine(false)]
  private readonly attached: Flow[] = []
  private readonly termLengths = new Map<Block, number>()
  private blocksGiven = 0

  /** `partMarks` are given to every block until another part is started. */
  constructor(private partMarks: LooseMarks = {}) {}

  private get story(): Story {
    return this.tables.at(-1)?.story ?? this.body
  }

  private get hasContent(): boolean {
    return this.lines.some(({ text, pictures }) => isFilled(text + pictures))
  }

  /** Starts a part, such as a slide or a page's footer, whose blocks all have some marks. */
  startPart(marks: LooseMarks = {}, slide?: number): void {
    this.flush()
    this.partMarks = marks
    this.body.part = { kind: 'lines', slide }
    this.body.isAfterGap = false
  }

  /** Adds to the paragraph. Spaces and punctuation have no say in whether a line is bold or italic. */
  write(text: string, { bold, italic }: Look = {}): void {
    const line = this.lines.at(-1)
    if (!line) return
    if (line.bold && !bold && /[\p{L}\p{N}]/u.test(text)) line.termLength = line.text.length
    line.text += text.replace(/[\u00ad\u2011]/g, (hyphen) => (hyphen === SOFT_HYPHEN ? '' : '-'))
    if (!/[\p{L}\p{N}]/u.test(text)) return
    line.bold = (line.bold ?? true) && bold === true
    line.italic = (line.italic ?? true) && italic === true
  }

  /** Adds the mark of a picture to the paragraph, unless that is in a margin. */
  writePicture(mark: string): void {
    const line = this.lines.at(-1)
    if (line && !this.partMarks.margin) line.pictures += mark
  }

  /** The blocks that have been written since this was last asked. */
  newBlocks(): Block[] {
    const blocks = this.body.blocks.slice(this.blocksGiven)
    this.blocksGiven += blocks.length
    return blocks
  }

  /** Starts a new line in the paragraph. A new page or column does not carry on the line before. */
  breakLine(kind: 'line' | 'page' = 'line'): void {
    this.lines.push(newLine(kind === 'line' && isFilled(this.lines.at(-1)?.text)))
  }

  /** Ends the paragraph. A bullet belongs to its first line only. */
  endParagraph({ heading, item, indent, margin }: LooseMarks = {}): void {
    const { story, lines } = this
    const first = lines.find(({ text }) => isFilled(text))
    this.lines = [newLine(false)]
    const onlyAnchors = !first && this.attached.length > 0
    for (const line of lines) {
      const { text, pictures, termLength, ...look } = line
      const afterGap = story.isAfterGap
      if (!onlyAnchors) story.isAfterGap = !isFilled(text)
      if (!isFilled(text + pictures)) continue
      const marks = { ...look, heading, item: item && line === first, indent, margin, afterGap }
      const block = this.add([text + pictures], story.part, marks)
      if (termLength && story === this.body) this.termLengths.set(block, termLength)
    }
    for (const box of this.attached.splice(0)) {
      for (const block of box.end()) this.adopt(block)
    }
  }

  /** Lets what is anchored in the paragraph, such as a text box, follow it. */
  attach(): Flow {
    const box = new Flow(this.partMarks)
    this.attached.push(box)
    return box
  }

  /** Puts the paragraph that is being written in so many tables, for a format that marks no start or end of one. */
  setDepth(depth: number): void {
    if (depth === this.tables.length) return
    const { lines } = this
    const attached = this.attached.splice(0)
    this.lines = [newLine(false)]
    while (this.tables.length > Math.max(depth, 0)) this.closeTable()
    while (this.tables.length < Math.min(depth, MOST_DEPTH)) this.openTable()
    this.lines = lines
    this.attached.push(...attached)
  }

  /** Starts a table, which may lie in a cell of another. */
  openTable(): void {
    this.flush()
    const { isAfterGap } = this.story
    this.tables.push({
      part: { kind: 'table' },
      rows: [],
      cells: [],
      story: newStory(),
      isAfterGap,
    })
  }

  /** Ends a cell, which holds what was written since the cell before. */
  endCell(shape: CellShape = {}): void {
    this.flush()
    const table = this.tables.at(-1)
    if (!table) return
    table.cells.push({ shape, blocks: table.story.blocks })
    table.story = newStory()
  }

  /** Gives their shapes to the cells of the row, for a format that tells them last. */
  shapeCells(shapes: CellShape[]): void {
    this.tables.at(-1)?.cells.forEach((cell, index) => (cell.shape = shapes[index] ?? {}))
  }

  /** Ends a row. One that holds another table only lays out the page, so its cells are read one after another. */
  endRow({ header }: LooseMarks = {}): void {
    const table = this.tables.pop()
    if (!table) return
    const blocks = table.cells.flatMap((cell) => cell.blocks)
    const written = blocks.filter(holdsText)
    if (written.some(({ part }) => part.kind === 'table')) {
      for (const block of blocks) this.adopt(block)
      table.part = { kind: 'table' }
    } else if (blocks.length > 0) {
      const rowMarks = Object.assign(sharedMarks(written), { header, afterGap: table.isAfterGap })
      this.story.part = { kind: 'lines' }
      const texts = table.cells.map((cell) => cell.blocks.map(({ cells }) => cells.join('')).join('\n'))
      const shapes = table.cells.map(({ shape }) => shape)
      table.rows.push(rowAfter(table.rows.at(-1), this.add(texts, table.part, rowMarks), shapes))
    }
    table.cells = []
    table.isAfterGap = written.length === 0
    this.tables.push(table)
  }

  /** Leaves out the cells since the last row. */
  dropRow(): void {
    this.tables.at(-1)?.cells.splice(0)
  }

  /** Ends a table. Where every row or a great many are set to repeat on each page, that names no header. */
  closeTable(): void {
    if (this.tables.at(-1)?.story.blocks.length) this.endCell()
    this.endRow()
    const table = this.tables.pop()
    if (!table) return
    alignRows(table.rows)
    const rows = table.rows.map(({ block }) => block).filter(holdsText)
    const leading = rows.findIndex(({ marks }) => !marks.header)
    for (const row of rows.slice(leading < 0 || leading > MOST_HEADER_ROWS ? 0 : leading)) {
      if (row.marks.header) row.marks = this.store.marks({ ...row.marks, header: false })
    }
    this.story.part = { kind: 'lines' }
    this.story.isAfterGap = false
  }

  /** What has been gathered. A page's header or footer that is given for several kinds of page comes once. */
  finish({ before, after }: { before?: Flow; after?: Flow } = {}): { blocks: Block[]; size: number } {
    const margins = new Set<string>()
    const isNew = ({ cells }: Block): boolean => margins.size < margins.add(cells.join('\t')).size
    const blocks = [before, this, after]
      .flatMap((flow) => flow?.end() ?? [])
      .filter((block) => !block.marks.margin || isNew(block))
    blocks.forEach((block, index) => (block.line = index + 1))
    return { blocks, size: blocks.length }
  }

  /** Takes in a block of a box or a cell. Its lines carry on those around it, and a table ends them. */
  private adopt(block: Block): void {
    const { story } = this
    if (block.part.kind === 'lines') block.part = story.part
    else story.part = { kind: 'lines' }
    story.blocks.push(block)
  }

  private end(): Block[] {
    this.flush()
    this.setDepth(0)
    this.partTerms()
    return this.body.blocks
  }

  /** Where many lines begin with a bold term, a tab follows it. */
  private partTerms(): void {
    if (this.termLengths.size < Math.max(FEWEST_TERMS, this.body.blocks.length / 4)) return
    for (const [block, length] of this.termLengths)
      block.cells = block.cells.map((text) => joinTerm(text.slice(0, length), text.slice(length)))
    this.termLengths.clear()
  }

  private flush(): void {
    if (this.hasContent || this.attached.length > 0) this.endParagraph()
    else this.lines = [newLine(false)]
  }

  private add(cells: string[], part: Part, marks: LooseMarks): Block {
    this.store.countRow(cells.length)
    const block = { line: 0, cells, marks: this.store.marks(Object.assign(marks, this.partMarks)), part }
    this.story.blocks.push(block)
    return block
  }
}
