import type { Block } from '../document'
import type { Medium } from './medium'

/** A rectangle on a slide. */
export interface Box {
  left: number
  top: number
  width: number
  height: number
}

/** The blocks of each shape of a slide, and the slides around it. */
export interface Slide {
  shapes: { blocks: Block[]; box: Box | undefined }[]
  before?: Slide | undefined
  after?: Slide
}

/** A place in running text or in a table. */
export interface InText {
  /** Its paragraph or row. One that holds no text is not among the document's blocks, and has line 0. */
  block: Block
  cell: number
  above: Block | undefined
  below: Block | undefined
  /** It is only anchored there, and may show anywhere on the page. */
  floats: boolean
}

export interface OnSlide {
  slide: Slide
  box: Box | undefined
}

/** The format itself says which line it belongs to. */
export interface OnLine {
  line: number
  /** The text that a card shows a sound with. */
  shownWith?: string | undefined
}

/** A picture or a sound, and where it stands. */
export interface Placed<Place = InText | OnSlide | OnLine> extends Medium {
  place: Place
}

const LEAST_SIDE_POINTS = 15
const MOST_STRETCH = 6

/** Whether a picture of this size in points is a bullet, a rule or a border. */
export function isOrnament(width = NaN, height = NaN): boolean {
  const longer = Math.max(width, height)
  return longer < LEAST_SIDE_POINTS || longer > Math.min(width, height) * MOST_STRETCH
}

/** A picture travels through a parser as the object replacement character and one of private use that numbers it. */
const MARK = /\ufffc[\u{f0000}-\u{ffffd}]/gu
const FIRST_NUMBER = 0xf0000
const MOST_PICTURES = 0xfffd

/** Whether a text holds more than the marks of pictures. */
export const hasText = (text: string): boolean =>
  /\S/.test(text.includes('\ufffc') ? text.replace(MARK, '') : text)

/** Whether a paragraph or a row holds more than pictures. */
export const holdsText = ({ cells }: Pick<Block, 'cells'>): boolean => cells.some(hasText)

const withoutMarks = (cell: string): string =>
  cell.includes('\ufffc') ? cell.split('\n').filter(hasText).join('\n').replace(MARK, '') : cell

/** The pictures in a document's text. A parser writes a mark for each, which moves with the text around it. */
export class Pictures {
  readonly #all: { medium: Medium; floats: boolean }[] = []

  /** The mark for a picture. */
  mark(medium: Medium, floats = false): string {
    if (this.#all.length === MOST_PICTURES) return ''
    return `\ufffc${String.fromCodePoint(FIRST_NUMBER + this.#all.push({ medium, floats }) - 1)}`
  }

  /** Takes the marks out of some blocks, drops those that held nothing else, and numbers the rest afresh. */
  takeFrom(marked: Block[]): { blocks: Block[]; size: number; media?: Placed[] } {
    if (this.#all.length === 0) return { blocks: marked, size: marked.length }
    const media = marked.flatMap((block, at) => this.#placedIn(block, marked[at - 1], marked[at + 1]))
    const blocks: Block[] = []
    for (const block of marked) {
      block.line = holdsText(block) ? blocks.push(block) : 0
      block.cells = block.cells.map(withoutMarks)
    }
    return { blocks, size: blocks.length, media }
  }

  #placedIn(block: Block, above: Block | undefined, below: Block | undefined): Placed<InText>[] {
    if (block.marks.margin) return []
    return block.cells.flatMap((text, cell) =>
      (text.match(MARK) ?? []).flatMap((mark) => {
        const found = this.#all[(mark.codePointAt(1) ?? 0) - FIRST_NUMBER]
        return found ? { ...found.medium, place: { block, cell, above, below, floats: found.floats } } : []
      }),
    )
  }
}
