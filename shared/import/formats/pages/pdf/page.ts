/** What the structure tree of a tagged PDF says of some text. */
export interface Tags {
  /** The row and the cell of a table that it is in, each by a number of its own. */
  row?: number
  cell?: number
  isHeader?: boolean
  heading?: number
  /** It belongs to the page and not to the document, as a running head does. */
  isArtifact?: boolean
}

/** Text on one baseline, measured in points from the top left of the upright page. */
export interface Span {
  text: string
  left: number
  right: number
  y: number
  size: number
  /** The name of its font, if all of it is alike in weight and slant. */
  font: string
  /** Its place in the order in which the page is drawn. */
  order: number
  tags: Tags
  /** The gap before it is no drawn space, on a page that draws its spaces. */
  followsTab?: boolean
  /** A bullet stood before it. */
  isItem?: boolean
  /** How much of its text, from the start, is bold where the rest is not. */
  termLength?: number
}

/** The spans that share a baseline, from left to right. */
export interface TextLine {
  spans: Span[]
  y: number
  size: number
}

/** The text of a page, in the small pieces in which it is drawn. */
export interface Page {
  width: number
  height: number
  pieces: Span[]
  /** Text that runs another way than the rest, such as a watermark. */
  askew: string[]
  /** It has no text, and yet is not blank. */
  isPicture: boolean
}

/** Whether a span is bold, or italic, as the names of fonts say it. */
export const isBold = ({ font }: Span): boolean =>
  /bold|black|heavy|demi|[a-z]{2}bx\d|-Medi/i.test(font) && !/medium/i.test(font)
export const isItalic = ({ font }: Span): boolean => /ital|oblique|[a-z]{2}ti\d/i.test(font)

/** A line of some spans. Its baseline and size are those of the longest. */
export function textLineOf(spans: Span[]): TextLine {
  const main = spans.reduce((best, span) => (span.text.length > best.text.length ? span : best))
  return { spans, y: main.y, size: main.size }
}

/** The text of a line, with a tab for each wide gap. */
export const textOf = (line: TextLine): string => line.spans.map((span) => span.text).join('\t')

/** The share of some things that pass a test; of none, 0. */
export const shareOf = <Item>(items: Item[], test: (item: Item, index: number) => boolean): number =>
  items.filter(test).length / Math.max(1, items.length)

/** The value that occurs most often. */
export function commonest<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0]
}

/** The usual distance from one line to the next. */
export function pitchOf(lines: TextLine[]): number {
  const steps = lines.slice(1).map((line, index) => line.y - (lines[index]?.y ?? 0))
  return steps.sort((a, b) => a - b)[Math.floor((steps.length - 1) / 2)] ?? 0
}

/** Splits a list before each item that passes a test against the run before it. */
export function runsOf<Item>(
  items: Item[],
  begins: (item: Item, last: Item, run: Item[]) => boolean,
): Item[][] {
  const runs: Item[][] = []
  for (const item of items) {
    const run = runs.at(-1)
    const last = run?.at(-1)
    if (run && last !== undefined && !begins(item, last, run)) run.push(item)
    else runs.push([item])
  }
  return runs
}
