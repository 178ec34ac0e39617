import { Parser } from 'htmlparser2'
import { isOrnament, type Pictures } from '../../../media/places'
import type { Draft } from '../drafts'
import { pictureAt } from './embedded'
import { Flow } from './flow'
import { classStyles, isBlock, isMeaning, isUnshown, lookOf, tagOf, wordListLevel } from './look'
import type { Look, Tag } from './look'
import { RUBY } from './runs'
import { draftsOfTable, spanOf, type Table } from './table'

const POINTS_PER_PIXEL = 0.75

/** An open element. */
interface Frame {
  tag: Tag
  look: Look
  isUnshown: boolean
  /** Where its lines go: the page, or a cell. */
  into: Draft[]
  /** The table that it is or is within, with the place and look of that table. */
  within?: { table: Table; into: Draft[]; look: Look; isHead?: boolean } | undefined
}

/** Turns the tags and text of HTML into lines and rows. It keeps its own stack, so depth is no danger. */
class Walk {
  private readonly flow = new Flow()
  readonly drafts: Draft[] = []
  private readonly sheet = new Map<string, string>()
  private readonly outer: Frame[] = []
  private frame: Frame
  line = 1

  constructor(
    look: Look,
    private readonly pictures?: Pictures,
  ) {
    this.frame = { tag: tagOf('', {}, this.sheet), look, isUnshown: false, into: this.drafts }
  }

  open(name: string, attributes: Record<string, string>): void {
    const tag = tagOf(name, attributes, this.sheet)
    const outer = this.frame
    const isShown = !outer.isUnshown && !isUnshown(tag)
    if (isShown && name === 'br') this.breakLine()
    else if (isShown && isBlock(tag)) this.endBlock()
    this.outer.push(outer)
    this.frame = { ...outer, tag, look: lookOf(tag, outer.look), isUnshown: !isShown }
    if (!isShown) return
    this.openInTable(this.frame)
    this.openInText(this.frame)
  }

  close(): void {
    const { tag, look, within, isUnshown } = this.frame
    if (!isUnshown && isBlock(tag)) this.endBlock()
    if (!isUnshown && tag.name === 'rt') this.flow.add(RUBY.end + RUBY.base, look, this.line)
    if (!isUnshown && tag.name === 'ruby') this.flow.add(RUBY.end, look, this.line)
    if (tag.name === 'li') this.flow.mark({ item: false })
    this.frame = this.outer.pop() ?? this.frame
    if (!within || within.table === this.frame.within?.table) return
    for (const draft of draftsOfTable(within.table)) within.into.push(draft)
  }

  text(text: string): void {
    const { tag, look, isUnshown } = this.frame
    if (tag.name === 'style') for (const [name, style] of classStyles(text)) this.sheet.set(name, style)
    if (isUnshown) return
    const lines = look.keepsSpaces ? text.split(/\r?\n/) : [text]
    lines.forEach((line, index) => {
      if (index > 0 && !this.endLine()) this.flow.mark({ afterGap: true })
      const linesBefore = /^\s*/.exec(line)?.[0].match(/\n/g)?.length ?? 0
      this.flow.add(line, look, this.line + index + linesBefore)
    })
  }

  endBlock(): void {
    this.endLine()
    this.flow.mark({ afterBreak: false })
  }

  private endLine(): boolean {
    return this.flow.end(this.frame.into, this.frame.into === this.drafts)
  }

  private breakLine(): void {
    this.flow.mark(this.endLine() ? { afterBreak: true } : { afterGap: true })
  }

  private openInText(frame: Frame): void {
    const { tag, look } = frame
    if (tag.name === 'li' || wordListLevel(tag) > 0) this.flow.mark({ item: true })
    if (tag.name === 'img') this.addPicture(frame)
    if (tag.name === 'hr') this.flow.mark({ afterGap: true })
    if (tag.name === 'ruby') this.flow.add(RUBY.base, look, this.line)
    if (tag.name === 'rt') this.flow.add(RUBY.reading, look, this.line)
    if (isMeaning(tag)) this.flow.part(look)
    if (!tag.style.includes('mso-tab-count')) return
    this.flow.add('\t', { ...look, keepsSpaces: true }, this.line)
    frame.isUnshown = true
  }

  private addPicture({ tag: { attributes, style }, look }: Frame): void {
    const [width, height] = ['width', 'height'].map((side) => {
      const pixels = new RegExp(`(?:^|;)${side}:([\\d.]+)px`).exec(style)?.[1] ?? attributes[side]
      return Number(pixels || NaN) * POINTS_PER_PIXEL
    })
    const picture = pictureAt(attributes.src ?? '')
    if (
      picture &&
      this.pictures &&
      !look.hidden &&
      !look.isControl &&
      !look.margin &&
      !isOrnament(width, height)
    )
      this.flow.addPicture(this.pictures.mark(picture))
  }

  private openInTable(frame: Frame): void {
    const { name, attributes } = frame.tag
    if (name === 'table' || name === 'dl') {
      frame.within = { table: { rows: [], isDefinitions: name === 'dl' }, into: frame.into, look: frame.look }
    }
    if (!frame.within) return
    const { rows, isDefinitions } = frame.within.table
    if (/^t(?:head|body|foot)$/.test(name)) frame.within = { ...frame.within, isHead: name === 'thead' }
    if (name === (isDefinitions ? 'dt' : 'tr')) rows.push([])
    if (!(isDefinitions ? /^d[td]$/ : /^t[hd]$/).test(name)) return
    const row = rows.at(-1) ?? []
    if (rows.length === 0) rows.push(row)
    const isHeader = name === 'th' || frame.within.isHead === true
    const cell = () => ({
      drafts: [],
      isHeader,
      columns: spanOf(attributes.colspan),
      rows: spanOf(attributes.rowspan),
    })
    if (name !== 'dd') row.push(cell())
    else while (row.length < 2) row.push(cell())
    frame.into = row.at(-1)?.drafts ?? frame.into
  }
}

/** The lines and rows of some HTML, each with the line of the source on which it begins. */
export function draftsOfHtml(html: string, look: Look = {}, pictures?: Pictures): Draft[] {
  const walk = new Walk(look, pictures)
  let counted = 0
  const parser: Parser = new Parser({
    onopentag: (name, attributes) => walk.open(name, attributes),
    onclosetag: () => walk.close(),
    ontext(text) {
      for (; counted < parser.startIndex; counted++) if (html[counted] === '\n') walk.line++
      walk.text(text)
    },
  })
  parser.end(html)
  walk.endBlock()
  return walk.drafts
}
