import {
  endsWithColon,
  firstScript,
  isInCapitals,
  isSentence,
  mayBeListed,
  soundsLikeHeading,
  startsSmall,
} from './looks'
import { commonest, most, shareOf, spreadOver, wordsIn } from './measure'
import type { Row } from './row'

/** What the body of a list looks like. A line that differs from it is a title, a label, a clue or an instruction. */
export interface Body {
  hasCells: boolean
  hasItems: boolean
  isSmall: boolean
  isInCapitals: boolean
  isBold: boolean
  isSpaced: boolean
  isSentences: boolean
  endsWithColons: boolean
  soundsLikeHeadings: boolean
  script: string
  /** Few of its words have more words in them than this. */
  longest: number
  /** How a line shows that it is the clue of the one above, where most words have such a line. */
  follower?: Follower | undefined
  /** First cells that come again and again, as `Example:` does. */
  fieldNames: ReadonlySet<string>
  /** The level of headings that are themselves the words, as in a glossary. */
  wordLevel?: number | undefined
}

/** Whether a row differs from the one above it in the way that a clue on its own line does. */
export type Follower = (row: Row, above: Row) => boolean

const FOLLOWERS: readonly Follower[] = [
  (row, above) =>
    above.isItem && (!row.isItem || (row.block.marks.indent ?? 0) > (above.block.marks.indent ?? 0)),
  (row, above) => (row.block.marks.indent ?? 0) > (above.block.marks.indent ?? 0),
  (row, above) => above.block.marks.bold === true && !row.block.marks.bold,
  (row, above) => row.block.marks.italic === true && !above.block.marks.italic,
  (row, above) => row.block.marks.afterBreak === true && !above.block.marks.afterBreak,
  (row, above) => above.block.marks.afterGap === true && !row.block.marks.afterGap,
  (row, above) => row.filled === 1 && above.filled === 1 && wordsIn(above.text) <= 3 && wordsIn(row.text) > 3,
]

/** The word of a row, or all of a line. */
export const wordCellOf = ({ cells, table, text, filled }: Row): string =>
  (filled > 1 ? cells[table?.lanes[0]?.word ?? 0]?.trim() : text) ?? ''

/** Lines come in twos or threes if a test holds for a good share of them, and seldom for long after. */
function followerOf(rows: readonly Row[]): Follower | undefined {
  const firstScriptOfList = firstScript(rows[Math.floor(rows.length / 4) * 2]?.text ?? '')
  const inOtherScript: Follower = (row, above) =>
    row.filled === 1 &&
    firstScript(above.text) === firstScriptOfList &&
    firstScript(row.text) !== firstScriptOfList
  return [...FOLLOWERS, inOtherScript].find((follows, rank) => {
    const count = rows.filter((row, at) => row.isLine && at > 0 && follows(row, rows[at - 1] as Row)).length
    const isOnlyGrouped = rank === 4 || rank === 5
    if (isOnlyGrouped && most(rows, ({ filled }) => filled > 1)) return false
    return (
      count >= 3 &&
      count >= rows.length * (isOnlyGrouped ? 0.38 : rank === 0 ? 0.15 : 0.28) &&
      (rank !== 0 || count * 2 > rows.filter(({ isItem, block }) => isItem && !block.marks.indent).length)
    )
  })
}

function fieldNamesOf(rows: readonly Row[]): Set<string> {
  const heads = rows.map(({ cells, filled, isLine }) =>
    isLine && filled === 2 ? (cells[0] ?? '').toLowerCase() : '',
  )
  const counts = new Map<string, number>()
  for (const [at, head] of heads.entries())
    if (head && head !== heads[at - 1]) counts.set(head, (counts.get(head) ?? 0) + 1)
  return new Set(
    [...counts].filter(([, count]) => count >= Math.max(3, rows.length / 16)).map(([head]) => head),
  )
}

/** Headings are the words if there are many of one level, short, each with a line or two of text or none. */
function wordLevelOf(rows: readonly Row[]): number | undefined {
  const level = commonest(rows.flatMap(({ block }) => block.marks.heading ?? []))
  const headings = rows.filter(({ block }) => level !== undefined && block.marks.heading === level)
  const rest = rows.filter(mayBeListed)
  const areShort = most(headings, ({ text }) => wordsIn(text) <= 4 && !soundsLikeHeading(text))
  const fields = fieldNamesOf(rest)
  const isProse = most(rest, (row) =>
    row.filled === 1 ? wordsIn(row.text) > 3 : fields.has(row.cells[0]?.toLowerCase() ?? ''),
  )
  return headings.length >= 3 && areShort && rest.length <= headings.length * (isProse ? 5 : 1.2)
    ? level
    : undefined
}

/** Measures what most of the rows have in common. */
export function measureBody(rows: readonly Row[]): Body {
  const listed = rows.filter(mayBeListed).slice(0, 1200)
  const fieldNames = fieldNamesOf(listed)
  const follower = followerOf(listed)
  const isFollowing = (row: Row, at: number): boolean =>
    row.text.startsWith(': ') ||
    fieldNames.has(row.cells[0]?.toLowerCase() ?? '') ||
    (at > 0 && follower?.(row, listed[at - 1] as Row) === true)
  const own = spreadOver(
    listed.filter((row, at) => !isFollowing(row, at)),
    400,
  )
  const weigh = (test: (row: Row) => boolean): boolean => shareOf(own, test) >= 0.4
  const hasCells =
    weigh(({ filled }) => filled > 1) ||
    own.some(({ filled, runOnLabel }) => runOnLabel !== undefined && filled > own.length)
  const hasItems = weigh(({ isItem }) => isItem) && own.filter(({ isItem }) => isItem).length > 1
  const core = own.filter((row) => (!hasCells || row.filled > 1) && (!hasItems || row.isItem))
  const words = core.flatMap((row) =>
    row.runOnLabel === undefined ? wordCellOf(row) : row.cells.slice(0, 20),
  )
  const lengths = words.map((word) => wordsIn(word.replace(/\(.*?\)/g, ''))).sort((a, b) => a - b)
  return {
    hasCells,
    hasItems,
    isSmall: shareOf(words, startsSmall) >= 0.6,
    isInCapitals: shareOf(words, isInCapitals) > 0.4,
    isBold: most(core, ({ block }) => block.marks.bold === true),
    isSpaced: most(core.slice(1), ({ block }) => block.marks.afterGap === true),
    isSentences: shareOf(words, isSentence) > 0.3 || (lengths[lengths.length >> 1] ?? 0) >= 3,
    endsWithColons: most(core, ({ text }) => endsWithColon(text)),
    soundsLikeHeadings: most(words, soundsLikeHeading),
    script: commonest(words.map(firstScript)) ?? 'latin',
    longest: lengths[Math.floor(lengths.length * 0.75)] ?? 1,
    follower,
    fieldNames,
    wordLevel: wordLevelOf(rows.slice(0, 1200)),
  }
}
