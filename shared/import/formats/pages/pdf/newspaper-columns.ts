import { hasSeparator } from '../drafts'
import { columnOf, type Column } from './band'
import { commonest, shareOf, textLineOf, type Span, type TextLine } from './page'
import { isRightToLeft } from './text-order'

/** The spans of each column of a band, from top to bottom. */
type Stacks = Span[][]

const MOSTLY = 0.6
const { compare } = new Intl.Collator('en', { sensitivity: 'base' })

const numbersIn = (stack: Span[]): number[] =>
  stack.flatMap(({ text }) => /^\d{1,4}(?=$|[.)]? |[.)]$)/.exec(text)?.map(Number) ?? [])

const risesMostly = <Value>(values: Value[], order: (a: Value, b: Value) => number): boolean =>
  shareOf(values.slice(1), (value, at) => order(values[at] ?? value, value) <= 0) >= 0.85

function continuesNumbers(earlier: Span[], stack: Span[]): boolean {
  const before = numbersIn(earlier)
  const after = numbersIn(stack)
  const isCounting = risesMostly([...before, ...after], (a, b) => Math.abs(b - a - 1))
  return before.length >= 2 && isCounting && after[0] === (before.at(-1) ?? 0) + 1
}

/** The entries of a column, without what is indented under them. */
function wordsIn(stack: Span[]): string[] {
  const margin = commonest(stack.map(({ left }) => Math.round(left))) ?? 0
  const flush = stack.filter(({ left }) => left < margin + 2)
  return (flush.length > stack.length / 3 ? flush : stack)
    .map(({ text }) => text)
    .filter((text) => /^\p{L}/u.test(text))
}

function continuesAlphabet(earlier: Span[], stack: Span[]): boolean {
  const before = wordsIn(earlier)
  const after = wordsIn(stack)
  if (before.length < 4 || after.length < 3) return false
  const follows = compare(before.at(-1) ?? '', after[0] ?? '') <= 0
  return (
    follows && risesMostly(before, compare) && risesMostly(after, compare) && isSameScript(earlier, stack)
  )
}

/** Whether nearly all of one long column comes before nearly all of the next, however phrases break the order. */
function isEarlierInAlphabet(earlier: Span[], stack: Span[]): boolean {
  const [before = [], after = []] = [earlier, stack].map((spans) => wordsIn(spans).sort(compare))
  const late = before[Math.floor(0.7 * before.length)]
  const early = after[Math.floor(0.3 * after.length)]
  const startsOf = (words: string[]) => new Set(words.map((word) => word.split(' ', 1).join())).size
  // Words that begin with an article are in a like order by chance.
  const isVaried = [before, after].every((words) => startsOf(words) >= Math.max(8, words.length / 2))
  if (!late || !early || !isVaried || !isSameScript(earlier, stack)) return false
  const first = before[Math.floor(0.3 * before.length)] ?? ''
  return (
    compare(late, early) < 0 &&
    Math.abs(first.toLowerCase().charCodeAt(0) - early.toLowerCase().charCodeAt(0)) <= 3
  )
}

function isSameScript(a: Span[], b: Span[]): boolean {
  const latin = (spans: Span[]) => shareOf(spans, ({ text }) => /\p{sc=Latin}/u.test(text))
  return Math.abs(latin(a) - latin(b)) < 0.5
}

/** Whether a column is a list by itself, with a meaning or a bullet on most lines. */
const isWholeList = (stack: Span[]): boolean =>
  shareOf(stack, ({ text }) => hasSeparator(text) || /\p{L}:\p{L}/u.test(text)) >= MOSTLY

/** Whether all on one side is drawn before all on the other, bar a stray piece or two. */
function isDrawnApart(a: Span[], b: Span[]): boolean {
  const byOrder = [...a, ...b].sort((one, other) => one.order - other.order)
  const first = new Set(a)
  const turns = byOrder.slice(1).filter((span, at) => first.has(span) !== first.has(byOrder[at] ?? span))
  return turns.length === 1 || turns.length <= Math.min(a.length, b.length) / 5
}

/** Whether the two sides of a gutter, drawn one after the other, cannot be the halves of rows. */
function isUnpaired(stacks: Stacks, gutter: number): boolean {
  const left = stacks.slice(0, gutter).flat()
  const right = stacks.slice(gutter).flat()
  const [before = [], after = []] = stacks.slice(gutter - 1)
  const [fewer, more] = left.length < right.length ? [left, right] : [right, left]
  const paired = shareOf(fewer, (span) => more.some((other) => Math.abs(other.y - span.y) < 0.2 * span.size))
  if (paired < MOSTLY) return true
  if (stacks.length > 2) return stacks.length % gutter === 0 || isSameScript(before, after)
  // Where each side has lines that the other lacks, or the second ends early, it holds no meanings of the first.
  if ((paired < 0.9 || after.length <= before.length - 2) && isSameScript(before, after)) return true
  const isMarked = (stack: Span[]) => shareOf(stack, ({ isItem }) => isItem === true) >= MOSTLY
  return isMarked(before) && isMarked(after)
}

/** Whether the text before a gutter goes on at the top of the column after it, as in a newspaper. */
function isFlowAt(stacks: Stacks, gutter: number): boolean {
  const [before = [], stack = []] = stacks.slice(gutter - 1)
  const earlier = stacks.slice(0, gutter)
  if (earlier.some((each) => continuesNumbers(each, stack) || continuesAlphabet(each, stack))) return true
  const isApart = isDrawnApart(earlier.flat(), stacks.slice(gutter).flat())
  if (isApart && isEarlierInAlphabet(before, stack)) return true
  const rows = new Set(before.map(({ tags }) => tags.row))
  if (shareOf(stack, ({ tags }) => tags.row !== undefined && rows.has(tags.row)) >= MOSTLY && rows.size > 2)
    return false
  if (isWholeList(stack) && isWholeList(before) && (isApart || stacks.every(isWholeList))) return true
  if (isApart && [before, stack].every((each) => each.some(({ text }) => hasSeparator(text)))) return true
  return isApart && isUnpaired(stacks, gutter)
}

/** Whether the columns of a band are read from the right. */
export function isMirrored(lines: TextLine[]): boolean {
  const spans = lines.flatMap((line) => line.spans)
  const backward = shareOf(spans, ({ text }) => isRightToLeft(text))
  const wide = lines.filter((line) => line.spans.length > 1)
  const drawnBackward = shareOf(wide, (line) => (line.spans.at(-1)?.order ?? 0) < (line.spans[0]?.order ?? 0))
  return backward > 0.8 || (backward > 0.2 && drawnBackward > MOSTLY)
}

/** The lines of each newspaper column of a band, in reading order. A table is one such column. */
export function newspaperColumnsOf(lines: TextLine[], columns: Column[]): TextLine[][] {
  const spans = lines.flatMap((line) => line.spans)
  const stacks = columns.map((_, index) => spans.filter((span) => columnOf(span, columns) === index))
  if (isMirrored(lines)) stacks.reverse()
  const starts = stacks.flatMap((_, index) => (index === 0 || isFlowAt(stacks, index) ? [index] : []))
  return starts.map((start, index) => {
    const own = new Set(stacks.slice(start, starts[index + 1]).flat())
    const parts = lines.map((line) => line.spans.filter((span) => own.has(span)))
    return parts.filter((part) => part.length > 0).map(textLineOf)
  })
}
