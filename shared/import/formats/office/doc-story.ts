import { headingOfOutline, indentOfTwips, type LooseMarks } from './blocks'
import {
  fontsOf,
  numberOf,
  propertiesAt,
  SPRM,
  stylesOf,
  type DocStyle,
  type Properties,
} from './doc-properties'
import type { DocStreams, Piece } from './doc-streams'
import type { Flow } from './flow'
import type { CellShape } from './grid'
import { shownIn, symbolOf } from './symbols'

const CELL_END = '\x07'
const FIELD_START = '\x13'
const FIELD_RESULT = '\x14'
const FIELD_END = '\x15'
/** Paragraphs, cells and sections end at these. */
// eslint-disable-next-line no-control-regex -- they are the format's own marks
const PARAGRAPH = /[^\r\x07\x0c]*[\r\x07\x0c]?/g
// eslint-disable-next-line no-control-regex -- as above
const TEXT_OR_MARK = /[^\0-\x08\n-\x1f]+|[^]/g
/** The levels of the built-in styles that are headings: Heading 1 to 9, Title and Subtitle. */
const HEADINGS: Record<number, number> = {
  1: 1,
  2: 2,
  3: 3,
  4: 4,
  5: 5,
  6: 6,
  7: 7,
  8: 8,
  9: 9,
  62: 0,
  74: 2,
}
const AS_STYLE = 0x80
const UNLIKE_STYLE = 0x81
const CELL_BYTES = 20
const DROP_CAP_KIND = 0b111

/** The edges and merges of a row's cells, from its `sprmTDefTable`. */
function shapesOf(cells: DataView | undefined): CellShape[] {
  if (!cells) return []
  const count = cells.getUint8(2)
  return Array.from({ length: count }, (_, index) => {
    const at = 3 + (count + 1) * 2 + index * CELL_BYTES
    const isMerged = at < cells.byteLength && ((cells.getUint8(at) >> 5) & 3) === 1
    return { right: cells.getInt16(5 + index * 2, true), isMerged }
  })
}

/** Parses the text of a `.doc` file into paragraphs and tables, as they are with changes accepted. */
export class DocStory {
  private readonly styles: (DocStyle | undefined)[]
  private readonly fonts: string[]
  /** For each open field, whether this is still its code and not yet its result. */
  private readonly fields: boolean[] = []

  constructor(private readonly streams: DocStreams) {
    this.styles = stylesOf(streams)
    this.fonts = fontsOf(streams)
  }

  /** Writes a stretch of text. A paragraph may go on in the next. */
  write(flow: Flow, { text, start, bytesPerCharacter }: Piece): void {
    for (const { 0: whole, index } of text.matchAll(PARAGRAPH)) {
      if (whole === '') continue
      const from = start + index * bytesPerCharacter
      const paragraph = propertiesAt(this.streams, 'paragraphs', from).properties
      for (let at = 0; at < whole.length;) {
        const { properties, end } = propertiesAt(this.streams, 'characters', from + at * bytesPerCharacter)
        const next = Math.ceil((end - from) / bytesPerCharacter)
        this.writeRun(flow, whole.slice(at, next), properties, paragraph)
        at = next
      }
    }
  }

  /** A style and those that it is based on, nearest first. */
  private chainOf(id: number | undefined): DocStyle[] {
    const chain: DocStyle[] = []
    for (
      let style = this.styles[id ?? -1];
      style && !chain.includes(style);
      style = this.styles[style.base]
    ) {
      chain.push(style)
    }
    return chain
  }

  private writeRun(flow: Flow, text: string, run: Properties, paragraph: Properties): void {
    const styles = [numberOf(run, SPRM.characterStyle), numberOf(paragraph, SPRM.style)].flatMap((id) =>
      this.chainOf(id),
    )
    const layers = [run, ...styles.map(({ properties }) => properties)]
    const has = (code: number): boolean =>
      layers.reduceRight((isOn, layer) => {
        const value = numberOf(layer, code) ?? AS_STYLE
        return value === AS_STYLE ? isOn : value === UNLIKE_STYLE ? !isOn : value !== 0
      }, false)
    const isGone = has(SPRM.deleted) || has(SPRM.hidden)
    const look = { bold: has(SPRM.bold), italic: has(SPRM.italic) }
    for (const [piece] of text.matchAll(TEXT_OR_MARK)) {
      if (this.markField(piece) || (piece !== CELL_END && (isGone || this.fields.includes(true)))) continue
      if (piece === '\r' || piece === CELL_END) this.endParagraph(flow, piece, paragraph)
      else if (piece === '\f') flow.endParagraph(this.marksOf(paragraph))
      else if (piece === '\v' || piece === '\x0e') flow.breakLine(piece === '\v' ? 'line' : 'page')
      else flow.write(this.shown(piece, run), look)
    }
  }

  private shown(text: string, run: Properties): string {
    const symbol = run.get(SPRM.symbol)
    if (text === '\x1e') return '-'
    if (text < ' ' && !text.startsWith('\t')) return ''
    if (!symbol) return shownIn(this.fonts[numberOf(run, SPRM.font) ?? -1], text)
    return symbolOf(this.fonts[symbol.getUint16(0, true)], symbol.getUint16(2, true)).repeat(text.length)
  }

  private markField(mark: string): boolean {
    if (mark === FIELD_START) this.fields.push(true)
    else if (mark === FIELD_RESULT) this.fields.splice(-1, 1, false)
    else if (mark === FIELD_END) this.fields.pop()
    else return false
    return true
  }

  private marksOf(paragraph: Properties): LooseMarks {
    const styles = this.chainOf(numberOf(paragraph, SPRM.style))
    const all = new Map([...styles.toReversed().flatMap(({ properties }) => [...properties]), ...paragraph])
    const builtIn = styles.map((style) => HEADINGS[style.builtIn]).find((level) => level !== undefined)
    const heading = builtIn ?? headingOfOutline(numberOf(all, SPRM.outlineLevel))
    // Headings belong to an outline list even where that shows no numbers.
    if (heading !== undefined) return { heading }
    const item = (numberOf(all, SPRM.list) ?? 0) > 0
    return { item, indent: item ? numberOf(all, SPRM.listLevel) : indentOfTwips(numberOf(all, SPRM.margin)) }
  }

  /** Only the end of a row has so many properties that they are stored elsewhere. */
  private endParagraph(flow: Flow, mark: string, paragraph: Properties): void {
    const has = (code: number): boolean => Boolean(numberOf(paragraph, code))
    // A dropped capital is a paragraph of its own, before the rest of its word.
    if (mark === '\r' && (numberOf(paragraph, SPRM.dropCap) ?? 0) & DROP_CAP_KIND) return
    if (
      has(SPRM.endsRow) ||
      has(SPRM.endsInnerRow) ||
      (mark === CELL_END && paragraph.has(SPRM.storedElsewhere))
    ) {
      flow.shapeCells(shapesOf(paragraph.get(SPRM.cells)))
      return flow.endRow({ header: has(SPRM.headerRow) })
    }
    flow.setDepth(numberOf(paragraph, SPRM.depth) || Number(has(SPRM.inTable) || mark === CELL_END))
    flow.endParagraph(this.marksOf(paragraph))
    if (mark === CELL_END || has(SPRM.endsInnerCell)) flow.endCell()
  }
}
