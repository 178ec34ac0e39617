import { isOrnament, type Pictures } from '../../media/places'
import type { RunLook, WordStyles } from './docx-styles'
import { EMUS_PER_POINT, idOfPicture, writeDiagram } from './drawing'
import type { Flow } from './flow'
import type { Link, Package } from './package'
import { shownIn, symbolOf } from './symbols'
import {
  attribute,
  child,
  flagAt,
  flagIn,
  ignore,
  numberAt,
  textOf,
  walkChildren,
  type Element,
  type Visitor,
} from './xml'

/** What every stretch of a Word document's text is read with. */
export interface WordContext {
  flow: Flow
  styles: WordStyles
  file: Package
  pictures: Pictures
  linkAt: (id: string | undefined) => Link | undefined
}

/** The properties of the row and the cell that are open in a table. */
interface OpenTable {
  row?: Element | undefined
  cell?: Element | undefined
  /** How many columns of the grid the row's cells have covered. */
  covered?: number
}

/** What is known of the drawing that is open. */
interface Drawing {
  floats?: boolean
  /** It is a border, a bullet, or what an embedded object looks like. */
  isOrnament?: boolean
  /** Its pictures stand among text boxes of its own. */
  hasShapes?: boolean
}

/** A picture behind the text that is this wide and high is the page's background or its border. */
const PAGE_POINTS = 450

function drawingOf(frame: Element): Drawing {
  const [width = NaN, height = NaN] = ['cx', 'cy'].map(
    (side) => (numberAt(child(frame, 'extent'), side) ?? NaN) / EMUS_PER_POINT,
  )
  const floats = frame.name === 'anchor'
  const fillsPage = flagAt(frame, 'behindDoc') === true && Math.min(width, height) > PAGE_POINTS
  return { floats, isOrnament: fillsPage || isOrnament(width, height) }
}

/** Only the order of the grid's lines matters, so its columns are taken to be equally wide. */
const COLUMN_TWIPS = 1000

/** Parses the paragraphs and tables of the body, a header, a footer or a text box, as they are with changes accepted. */
export class WordStory {
  private paragraph: Element | undefined
  private look: RunLook = { isHidden: false, font: undefined }
  private drawing: Drawing = {}
  private readonly tables: OpenTable[] = []
  /** For each open content control, whether it shows its prompt. */
  private readonly controls: boolean[] = []
  /** For each open field, whether this is still its code and not yet its result. */
  private readonly fields: boolean[] = []

  constructor(private readonly context: WordContext) {}

  readonly visitor: Visitor = {
    whole: {
      pPr: (properties) => (this.paragraph = properties),
      r: (run) => this.writeRun(run),
      trPr: (row) => Object.assign(this.tables.at(-1) ?? {}, { row }),
      tcPr: (cell) => Object.assign(this.tables.at(-1) ?? {}, { cell }),
      sdtPr: (control) => this.controls.splice(-1, 1, flagIn(control, 'showingPlcHdr') ?? false),
      del: ignore,
      moveFrom: ignore,
    },
    open: {
      p: () => (this.paragraph = undefined),
      sdt: () => this.controls.push(false),
      tbl: () => this.openTable(),
    },
    close: {
      p: () => this.endParagraph(),
      sdt: () => this.controls.pop(),
      tc: () => this.endCell(),
      tr: () => this.endRow(),
      tbl: () => this.closeTable(),
    },
  }

  private readonly runVisitor: Visitor = {
    whole: {
      t: (text) => this.write(shownIn(this.look.font, textOf(text).replace(/[\r\n]+/g, ' '))),
      tab: () => this.write('\t'),
      ptab: () => this.write('\t'),
      noBreakHyphen: () => this.write('-'),
      sym: (symbol) => this.writeSymbol(symbol),
      symEx: (symbol) => this.writeSymbol(symbol),
      br: (element) => this.breakLine(attribute(element, 'type')),
      cr: () => this.breakLine(undefined),
      fldChar: (mark) => this.markField(attribute(mark, 'fldCharType')),
      ruby: (ruby) => this.writeRuby(ruby),
      txbxContent: (box) =>
        this.anchor((flow) => walkChildren(box, new WordStory({ ...this.context, flow }).visitor)),
      textpath: (art) =>
        this.anchor((flow) => flow.write(attribute(art, 'string')?.replace(/\s+/g, ' ') ?? '')),
      relIds: (ids) =>
        this.anchor((flow) =>
          writeDiagram(flow, this.context.file.find(this.context.linkAt(attribute(ids, 'dm'))?.target)),
        ),
      blip: (picture) => this.writePicture(idOfPicture(picture)),
      imagedata: (picture) => this.writePicture(attribute(picture, 'id')),
      rPr: ignore,
    },
    open: {
      inline: (frame) => (this.drawing = drawingOf(frame)),
      anchor: (frame) => (this.drawing = drawingOf(frame)),
      pict: (frame) =>
        (this.drawing = {
          floats: /position:\s*absolute/.test(attribute(child(frame, 'shape'), 'style') ?? ''),
        }),
      object: () => (this.drawing = { isOrnament: true }),
      wgp: () => (this.drawing = { hasShapes: true }),
      wpc: () => (this.drawing = { hasShapes: true }),
    },
  }

  private get isShown(): boolean {
    return !this.look.isHidden && !this.controls.includes(true) && !this.fields.includes(true)
  }

  private writeRun(run: Element): void {
    this.look = this.context.styles.lookOf(child(run, 'rPr'), this.paragraph)
    walkChildren(run, this.runVisitor)
  }

  private write(text: string): void {
    if (this.isShown) this.context.flow.write(text, this.look)
  }

  private writePicture(id: string | undefined): void {
    const { flow, file, linkAt, pictures } = this.context
    const { floats, isOrnament, hasShapes } = this.drawing
    const picture = file.mediumAt('picture', linkAt(id))
    if (picture && this.isShown && !isOrnament)
      (hasShapes ? flow.attach() : flow).writePicture(pictures.mark(picture, floats))
  }

  /** What stands above some characters follows them in brackets, as it does in plain text. */
  private writeRuby(ruby: Element): void {
    walkChildren(child(ruby, 'rubyBase') ?? ruby, this.visitor)
    const above = child(ruby, 'rt')
    if (!above) return
    this.write('(')
    walkChildren(above, this.visitor)
    this.write(')')
  }

  private writeSymbol(symbol: Element): void {
    const code = parseInt(attribute(symbol, 'char') ?? '', 16)
    if (code > 0) this.write(symbolOf(attribute(symbol, 'font'), code))
  }

  private breakLine(type: string | undefined): void {
    if (this.isShown) this.context.flow.breakLine(type === 'page' || type === 'column' ? 'page' : 'line')
  }

  private markField(type: string | undefined): void {
    if (type === 'begin') this.fields.push(true)
    else if (this.fields.pop() !== undefined && type === 'separate') this.fields.push(false)
  }

  private anchor(write: (box: Flow) => void): void {
    if (this.isShown) write(this.context.flow.attach())
  }

  /** A paragraph runs on into the next if its mark is deleted or hidden, or if it is a dropped capital. */
  private endParagraph(): void {
    const { flow, styles } = this.context
    const mark = child(this.paragraph, 'rPr')
    const isGone =
      child(mark, 'del') ?? child(mark, 'moveFrom') ?? styles.lookOf(mark, this.paragraph).isHidden
    const isDropCap = (attribute(child(this.paragraph, 'framePr'), 'dropCap') ?? 'none') !== 'none'
    if (!isGone && !isDropCap) flow.endParagraph(styles.marksOf(this.paragraph))
  }

  private openTable(): void {
    this.tables.push({})
    this.context.flow.openTable()
  }

  private endCell(): void {
    const { row, cell, covered } = this.tables.pop() ?? {}
    const start = covered ?? numberAt(child(row, 'gridBefore'), 'val') ?? 0
    const end = start + (numberAt(child(cell, 'gridSpan'), 'val') ?? 1)
    const merge = child(cell, 'vMerge')
    const isMerged = merge && attribute(merge, 'val') !== 'restart'
    this.context.flow.endCell({ left: start * COLUMN_TWIPS, right: end * COLUMN_TWIPS, isMerged })
    this.tables.push({ row, covered: end })
  }

  private endRow(): void {
    const { row } = this.tables.pop() ?? {}
    if (child(row, 'del')) this.context.flow.dropRow()
    else this.context.flow.endRow({ header: flagIn(row, 'tblHeader') })
    this.tables.push({})
  }

  private closeTable(): void {
    this.tables.pop()
    this.context.flow.closeTable()
  }
}
