import { NO_MARKS, type Block, type Marks } from '../../document'
import { Refusal } from './refusal'

/** Marks as a parser gathers them, with some unknown or untrue. */
export type LooseMarks = { [Name in keyof Marks]?: Marks[Name] | undefined }

/** As many as a text of the largest size could hold, had each only one letter. */
const MOST_CELLS = 32 * 1024 * 1024
/** A block takes as much memory as this many empty cells. */
const CELLS_PER_BLOCK = 12

/** Whether a text shows anything. */
export const isFilled = (text: string | undefined): boolean => text !== undefined && /\S/.test(text)

/** One number for each set of marks. */
function keyOf({
  heading = -1,
  indent,
  item,
  bold,
  italic,
  hidden,
  header,
  margin,
  afterGap,
  afterBreak,
}: LooseMarks): number {
  let key = (indent || 0) * 16 + heading + 1
  for (const flag of [item, bold, italic, hidden, header, margin, afterGap, afterBreak])
    key = key * 2 + (flag ? 1 : 0)
  return key
}

/** Keeps a document's blocks small: equal marks are one object, and spans and repeats cannot grow without end. */
export class Store {
  private readonly known = new Map<number, Readonly<Marks>>([[0, NO_MARKS]])
  private cells = 0

  /** The marks that say something. */
  marks(loose: LooseMarks): Readonly<Marks> {
    const key = keyOf(loose)
    const known = this.known.get(key)
    if (known) return known
    const said = Object.entries(loose).filter(([name, value]) =>
      name === 'heading' ? value !== undefined : value,
    )
    const marks: Marks = Object.fromEntries(said)
    this.known.set(key, marks)
    return marks
  }

  /** Counts a row of so many cells against the limit. */
  countRow(cells: number): void {
    this.cells += cells + CELLS_PER_BLOCK
    if (this.cells > MOST_CELLS) throw new Refusal({ code: 'too-large' })
  }
}

/** A cell that is merged downwards holds for each of its rows, unless it is a passage set beside them. */
export function fillDown(row: Pick<Block, 'cells'>, column: number, text: string | undefined): void {
  if (text === undefined || !isFilled(text) || text.includes('\n')) return
  while (row.cells.length < column) row.cells.push('')
  row.cells[column] = text
}

/** The level of heading that one of a word processor's built-in styles stands for, by its name. */
export function headingOfStyle(name: string): number | undefined {
  if (/^(sub)?title$/i.test(name)) return /^sub/i.test(name) ? 2 : 0
  const level = /^heading ?([1-9])$/i.exec(name)?.[1]
  return level === undefined ? undefined : Number(level)
}

/** The level of heading for Word's outline level, which counts from 0 and has 9 for body text. */
export const headingOfOutline = (level: number | undefined): number | undefined =>
  level !== undefined && level >= 0 && level < 9 ? level + 1 : undefined

/** The steps of half an inch in a margin that Word gives in twips. */
export const indentOfTwips = (twips = 0): number => Math.max(0, Math.round(twips / 720))
