import type { DocStreams } from './doc-streams'

/** The properties ("sprms") of a run, a paragraph or a style: for each code, its operand. See [MS-DOC] 2.6. */
export type Properties = Map<number, DataView>

/** The codes that are read. `style` is not the format's own: a paragraph's style stands before its properties. */
export const SPRM = {
  style: 0,
  deleted: 0x0800,
  bold: 0x0835,
  italic: 0x0836,
  hidden: 0x083c,
  characterStyle: 0x4a30,
  font: 0x4a4f,
  symbol: 0x6a09,
  inTable: 0x2416,
  endsRow: 0x2417,
  endsInnerCell: 0x244b,
  endsInnerRow: 0x244c,
  listLevel: 0x260a,
  outlineLevel: 0x2640,
  dropCap: 0x442c,
  list: 0x460b,
  storedElsewhere: 0x6646,
  depth: 0x6649,
  margin: 0x840f,
  headerRow: 0x3404,
  cells: 0xd608,
} as const

/** A style of a `.doc` file. */
export interface DocStyle {
  /** The number of a built-in style, which is the same in every language. */
  builtIn: number
  base: number
  properties: Properties
}

/** Where the file's header says that each list lies in the table stream. */
const LISTS = { styles: 0xa2, characters: 0xfa, paragraphs: 0x102, fonts: 0x112 }
const PAGE_BYTES = 512
/** By the top three bits of a code. 0 means that the operand states its own size. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3]
const PARAGRAPH_STYLE = 1
const CHARACTER_STYLE = 2
const FONT_NAME_AT = 40

const u16 = (view: DataView, at: number): number => view.getUint16(at, true)
const u32 = (view: DataView, at: number): number => view.getUint32(at, true)
const slice = (view: DataView, at: number, length: number): DataView =>
  new DataView(view.buffer, view.byteOffset + at, Math.max(0, Math.min(length, view.byteLength - at)))
const listOf = ({ main, table }: DocStreams, at: number): DataView =>
  slice(table, u32(main, at), u32(main, at + 4))
const nameIn = (view: DataView): string => new TextDecoder('utf-16le').decode(view).split('\0')[0] ?? ''

function propertiesOf(list: DataView): Properties {
  const properties: Properties = new Map()
  for (let at = 0; at + 2 < list.byteLength;) {
    const code = u16(list, at)
    const size =
      OPERAND_BYTES[code >> 13] || (code === SPRM.cells ? u16(list, at + 2) : list.getUint8(at + 2)) + 1
    properties.set(code, slice(list, at + 2, size))
    at += 2 + size
  }
  return properties
}

function paragraphPropertiesOf(list: DataView): Properties {
  if (list.byteLength < 2) return new Map()
  return propertiesOf(slice(list, 2, list.byteLength)).set(SPRM.style, slice(list, 0, 2))
}

function runIn(page: DataView, count: number, index: number): Properties {
  const at = page.getUint8((count + 1) * 4 + index) * 2
  return at === 0 ? new Map() : propertiesOf(slice(page, at + 1, page.getUint8(at)))
}

function paragraphIn(page: DataView, count: number, index: number): Properties {
  const at = page.getUint8((count + 1) * 4 + index * 13) * 2
  if (at === 0) return new Map()
  const size = page.getUint8(at) * 2
  return paragraphPropertiesOf(
    size > 0 ? slice(page, at + 1, size - 1) : slice(page, at + 2, page.getUint8(at + 1) * 2),
  )
}

/** Which of some stretches a position lies in, given where each starts. */
function stretchAt(starts: DataView, count: number, position: number): number {
  let low = 0
  let high = count - 1
  while (low < high) {
    const middle = (low + high + 1) >>> 1
    if (u32(starts, middle * 4) <= position) low = middle
    else high = middle - 1
  }
  return low
}

/** The properties of the run or the paragraph at a position in the main stream, and the position where that ends. */
export function propertiesAt(
  streams: DocStreams,
  kind: 'characters' | 'paragraphs',
  position: number,
): { properties: Properties; end: number } {
  const pages = listOf(streams, LISTS[kind])
  const pageCount = (pages.byteLength - 4) / 8
  const pageNumber = u32(pages, (pageCount + 1 + stretchAt(pages, pageCount, position)) * 4) & 0x3fffff
  const page = slice(streams.main, pageNumber * PAGE_BYTES, PAGE_BYTES)
  const count = page.getUint8(PAGE_BYTES - 1)
  const index = stretchAt(page, count, position)
  const end = u32(page, (index + 1) * 4)
  if (end <= position) return { properties: new Map(), end: Infinity }
  return { properties: (kind === 'characters' ? runIn : paragraphIn)(page, count, index), end }
}

function styleOf(style: DataView, nameAt: number): DocStyle {
  const nameBytes = u16(style, nameAt) * 2
  const kind = u16(style, 2) & 0xf
  const lists: DataView[] = []
  for (
    let at = nameAt + nameBytes + 4;
    at + 2 <= style.byteLength;
    at += 2 + u16(style, at) + (u16(style, at) % 2)
  ) {
    lists.push(slice(style, at + 2, u16(style, at)))
  }
  const parsers = {
    [PARAGRAPH_STYLE]: [paragraphPropertiesOf, propertiesOf],
    [CHARACTER_STYLE]: [propertiesOf],
  }[kind]
  const properties = new Map(lists.flatMap((list, index) => [...(parsers?.[index]?.(list) ?? [])]))
  return { builtIn: u16(style, 0) & 0xfff, base: u16(style, 2) >> 4, properties }
}

/** The styles of a document, by their numbers. */
export function stylesOf(streams: DocStreams): (DocStyle | undefined)[] {
  const sheet = listOf(streams, LISTS.styles)
  const styles: (DocStyle | undefined)[] = []
  for (let at = 2 + u16(sheet, 0); styles.length < u16(sheet, 2); at += 2 + u16(sheet, at)) {
    styles.push(u16(sheet, at) > 0 ? styleOf(slice(sheet, at + 2, u16(sheet, at)), u16(sheet, 4)) : undefined)
  }
  return styles
}

/** The names of a document's fonts, by their numbers. */
export function fontsOf(streams: DocStreams): string[] {
  const fonts = listOf(streams, LISTS.fonts)
  const names: string[] = []
  for (let at = 4; at + FONT_NAME_AT < fonts.byteLength; at += 1 + fonts.getUint8(at)) {
    names.push(nameIn(slice(fonts, at + FONT_NAME_AT, fonts.getUint8(at) + 1 - FONT_NAME_AT)))
  }
  return names
}

/** A property that is a whole number. */
export function numberOf(properties: Properties, code: number): number | undefined {
  const operand = properties.get(code)
  return operand && (operand.byteLength === 1 ? operand.getUint8(0) : operand.getInt16(0, true))
}
