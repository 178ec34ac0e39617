import { attribute, tagsOf, textOf, type Tag } from './tags'

/** What a paragraph's style or numbering makes it. */
export type ParagraphKind = 'plain' | 'heading' | 'item'

/** A paragraph, in whose text `\n` is a soft line break. */
export interface Paragraph {
  kind: ParagraphKind
  text: string
}

/** A paragraph of the page, or a row of a table with the paragraphs of each of its cells. */
export type Block = Paragraph | { kind: 'row'; cells: Paragraph[][] }

const valueOf = attribute('val')
const styleIdOf = attribute('styleId')

const HEADING = /^(heading ?\d|title|subtitle)$/i
const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }),
)
/** Tab stops, deleted and moved text, reading aids, and the second copy of a text box. */
const NOT_TEXT = new Set(['tabs', 'del', 'moveFrom', 'pPrChange', 'rt', 'Fallback'])

const isNumbered = (tag: Tag): boolean => tag.name === 'numId' && valueOf(tag) !== '0'

/** The styles that make headings and list items, by id. Ids are in the writer's language, and names in English. */
export function styleKindsOf(xml: string): Map<string, ParagraphKind> {
  const kinds = new Map<string, ParagraphKind>()
  let id = ''
  for (const tag of xml ? tagsOf(xml) : []) {
    if (!tag.opens) continue
    if (tag.name === 'style') id = styleIdOf(tag) ?? ''
    else if (tag.name === 'name' && HEADING.test(valueOf(tag) ?? '')) kinds.set(id, 'heading')
    else if (isNumbered(tag) && !kinds.has(id)) kinds.set(id, 'item')
  }
  return kinds
}

function* visibleTags(xml: string): Generator<Tag> {
  let depth = 0
  for (const tag of tagsOf(xml)) {
    if (NOT_TEXT.has(tag.name)) depth += tag.opens ? 1 : -1
    else if (depth === 0) yield tag
  }
}

function addTo(paragraph: Paragraph, tag: Tag, styles: ReadonlyMap<string, ParagraphKind>): void {
  if (tag.name === 'pStyle') {
    const style = valueOf(tag) ?? ''
    paragraph.kind = styles.get(style) ?? (HEADING.test(style) ? 'heading' : 'plain')
  } else if (isNumbered(tag) && paragraph.kind === 'plain') paragraph.kind = 'item'
  else
    paragraph.text +=
      tag.name === 't' ? textOf(tag).replace(/[\r\n]/g, ' ') : (CHARACTERS.get(tag.name) ?? '')
}

/** The paragraphs and table rows of a Word document. A text box or an inner table comes before what holds it. */
export function* blocksOf(xml: string, styles: ReadonlyMap<string, ParagraphKind>): Generator<Block> {
  const paragraphs: Paragraph[] = []
  const rows: Paragraph[][][] = []
  for (const tag of visibleTags(xml)) {
    const [paragraph, cells] = [paragraphs.at(-1), rows.at(-1)]
    if (tag.opens) {
      if (tag.name === 'p') paragraphs.push({ kind: 'plain', text: '' })
      else if (tag.name === 'tr') rows.push([])
      else if (tag.name === 'tc') cells?.push([])
      else if (paragraph) addTo(paragraph, tag, styles)
    } else if (tag.name === 'p' && paragraph) {
      paragraphs.pop()
      if (cells) cells.at(-1)?.push(paragraph)
      else yield paragraph
    } else if (tag.name === 'tr') yield { kind: 'row', cells: rows.pop() ?? [] }
  }
}
