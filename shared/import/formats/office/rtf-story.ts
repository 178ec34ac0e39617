import { Flow } from './flow'
import type { Document } from '../../document'
import type { CellShape } from './grid'
import { headingOfOutline, headingOfStyle, indentOfTwips } from './blocks'
import type { Group } from './rtf-words'

/** A row as it is defined, before or after its cells. */
interface RowShape {
  cells: CellShape[]
  /** The cell that is being defined continues the one above. */
  isMerged?: boolean
  header?: boolean
}

/** Follows the control words that part an RTF file's text into paragraphs, tables, boxes and margins. */
export class RtfStory {
  readonly body = new Flow()
  readonly styleNames = new Map<number | undefined, string>()
  /** Whether a bullet or a number has been written for the paragraph. */
  isItem = false
  private readonly before = new Flow({ margin: true })
  private readonly after = new Flow({ margin: true })
  private readonly rows: Record<'outer' | 'nested', RowShape> = {
    outer: { cells: [] },
    nested: { cells: [] },
  }
  private defining: 'outer' | 'nested' = 'outer'

  /** Acts on a control word, if it is one of these. */
  control(word: string, value: number, group: Group): void {
    const depth = group.paragraph.depth ?? 0
    const { isHidden, isDeleted } = group.characters
    if (word === 'par' && group.paragraph.isDropCap) return
    if (/^(par|sect|\r|\n)$/.test(word) && !isHidden && !isDeleted) this.endParagraph(group, depth)
    else if (word === 'line' && !isHidden && !isDeleted) group.flow.breakLine()
    else if (word === 'page' || word === 'column') group.flow.breakLine('page')
    else if (word === 'cell') this.endCell(group, 1)
    else if (word === 'nestcell') this.endCell(group, Math.max(depth, 2))
    else if (word === 'row') this.endRow(group, this.rows.outer)
    else if (word === 'nestrow') this.endRow(group, this.rows.nested)
    else if (/^(header|footer)[lrf]?$|^(footnote|shptxt|dptxbxtext)$/.test(word)) this.divert(word, group)
    else this.defineRow(word, value)
  }

  /** What has been gathered. The last paragraph needs no `\par`. */
  finish(last: Group): Document {
    this.endParagraph(last, 0)
    return this.body.finish({ before: this.before, after: this.after })
  }

  private divert(word: string, group: Group): void {
    const margin = word.startsWith('header') ? this.before : this.after
    group.flow = /^(shp|dp)/.test(word) ? group.flow.attach() : margin
    if (group.flow === margin) margin.startPart({ margin: true })
    group.paragraph = {}
  }

  private endParagraph({ flow, paragraph }: Group, depth: number): void {
    const heading =
      headingOfStyle(this.styleNames.get(paragraph.style) ?? '') ?? headingOfOutline(paragraph.outlineLevel)
    const indent = this.isItem ? paragraph.listLevel : indentOfTwips(paragraph.margin)
    flow.setDepth(depth)
    flow.endParagraph({ heading, item: this.isItem, indent })
    this.isItem = false
  }

  private endCell(group: Group, depth: number): void {
    this.endParagraph(group, depth)
    group.flow.endCell()
  }

  private endRow({ flow }: Group, { cells, header }: RowShape): void {
    flow.shapeCells(cells)
    flow.endRow({ header })
    this.defining = 'outer'
  }

  private defineRow(word: string, value: number): void {
    const row = this.rows[this.defining]
    if (word === 'nesttableprops') this.defining = 'nested'
    else if (word === 'trowd') this.rows[this.defining] = { cells: [] }
    else if (word === 'trhdr') row.header = true
    else if (word === 'clvmrg') row.isMerged = true
    else if (word === 'cellx') {
      row.cells.push({ right: value, isMerged: row.isMerged })
      row.isMerged = false
    }
  }
}
