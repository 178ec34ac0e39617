import { hasSeparator, joinTerm } from '../drafts'
import { runsOf, shareOf, textOf, type Span, type TextLine } from './page'
import { LEADING, type Row } from './rows'
import { isRightToLeft, unwrapped } from './text-order'

/** A shorter line is taken to have been ended by its writer. */
const LEAST_WRAPPED_CHARACTERS = 24
const LEADERS = /(?<=\p{L}) ?(?:\. ?){5,}(?=\p{L})/u

const isMarked = (line: TextLine): boolean =>
  line.spans[0]?.isItem === true || /^(?:\(?\d{1,4}[.)]|[-–*]) /.test(textOf(line))

const signIn = (text: string): string | undefined => / ?[:=] ?| [-–—→] /.exec(text)?.[0]

/** Whether the first word of a line would not have fitted on the one above. */
function isForced(span: Span, above: Span, edge: number): boolean {
  if (isRightToLeft(above.text)) return above.right - above.left > 0.75 * edge
  const word = span.text.split(' ', 1).join().length + 1
  return above.right + ((span.right - span.left) * word) / span.text.length > edge
}

/** Whether a line goes on with the lines above it. */
function wraps(line: TextLine, before: TextLine[], edge: number): boolean {
  const first = before[0]
  const last = before.at(-1)
  const span = line.spans[0]
  const above = last?.spans.at(-1)
  if (!first || !last || !span || !above || isMarked(line)) return false
  if (Math.abs(line.size - last.size) > 0.5 || line.y - last.y > LEADING * line.size) return false
  const hangs = isMarked(first) && span.left > (first.spans[0]?.left ?? 0) + line.size / 2
  const isLong = textOf(last).length >= LEAST_WRAPPED_CHARACTERS || (hangs && /\p{L} \S+ /u.test(above.text))
  if (!isLong || !isForced(span, above, edge)) return false
  const isParted = before.some((each) => hasSeparator(textOf(each)))
  const isUnfinished = /^\p{Ll}/u.test(span.text) && /\p{L},?$/u.test(above.text)
  const words = above.text.split(' ').length
  // A sign within a definition, as in `1 : 500`, is not set as the one after its term is.
  const isOtherSign = isParted && signIn(textOf(line)) !== signIn(textOf(first))
  if (isOtherSign && words > 7 && /\p{L},?$/u.test(above.text) && textOf(line).endsWith('.')) return true
  if (hasSeparator(textOf(line))) return !isParted && isUnfinished && words > 4 && line.spans.length === 1
  return isParted || isMarked(first) || (isUnfinished && words > 7)
}

/** Joins to a row of a table the line under it, where its last cell has wrapped round to the margin. */
export function withOverflowJoined(rows: Row[], edge: number): Row[] {
  const begins = ({ lines: [line], cells }: Row, last: Row) =>
    !line ||
    !last.isInTable ||
    !last.cells.at(-1) ||
    !cells[0] ||
    cells.slice(1).some(Boolean) ||
    last.lines.length > 1 ||
    !/^\p{Ll}/u.test(cells[0]) ||
    !wraps(line, last.lines, edge)
  return runsOf(rows, begins).map((run) =>
    run.reduce((row, next) => ({
      ...row,
      lines: [...row.lines, ...next.lines],
      cells: row.cells.with(-1, unwrapped(row.cells.at(-1) ?? '', next.cells.join(''))),
    })),
  )
}

/** The text of a line. Where many lines begin with a bold term, a tab follows it. */
function spelt({ spans }: TextLine, hasTerms: boolean): string {
  const [span] = spans
  if (hasTerms && span?.termLength && spans.length === 1 && !hasSeparator(span.text)) {
    return joinTerm(span.text.slice(0, span.termLength), span.text.slice(span.termLength))
  }
  const texts = spans.map(({ text }) => text.replace(LEADERS, '\t'))
  return (texts.every(isRightToLeft) ? texts.reverse() : texts).join('\t')
}

/** Lines of running text, each with those that it wraps onto. No text reaches beyond the edge. */
export function paragraphsOf(lines: TextLine[], edge: number): Row[] {
  const hasTerm = (line: TextLine) => (line.spans[0]?.termLength ?? 0) > 0
  const hasTerms = lines.filter(hasTerm).length >= 3 && shareOf(lines, hasTerm) >= 0.4
  const begins = (line: TextLine, _: TextLine, before: TextLine[]) =>
    (hasTerms && hasTerm(line)) || !wraps(line, before, edge)
  return runsOf(lines, begins).map((own) => {
    const text = own.map((line) => spelt(line, hasTerms)).reduce(unwrapped)
    return { lines: own, cells: [text], isInTable: false }
  })
}
