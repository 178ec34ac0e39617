import { columnNameOf } from '../layouts/column-names'
import { followerOf, type Follower } from './followers'
import {
  endsWithColon,
  firstScript,
  isInCapitals,
  isSentence,
  mayBeListed,
  soundsLikeHeading,
  startsSmall,
} from '../looks'
import { commonest, most, shareOf, spreadOver, wordsIn } from '../statistics'
import type { Row } from '../row'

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

/** No more rows than this are measured. */
const MOST_ROWS = 1200

/** The word of a row, or all of a line. */
export const wordCellOf = ({ cells, table, text, filled }: Row): string =>
  (filled > 1 ? cells[table?.lanes[0]?.word ?? 0]?.trim() : text) ?? ''

/** That word without its notes, or a colon that awaits its meaning. */
export const bareWordOf = (row: Row): string => wordCellOf(row).replace(/ ?[([].*?[)\]]|:$/g, '')

/** How many words a row's word has in it. */
export const lengthOfWord = (row: Row): number => wordsIn(bareWordOf(row))

/** A field comes under most words, or has a name such as `Example`. A word with three meanings is neither. */
function fieldNamesOf(rows: readonly Row[]): Set<string> {
  const heads = rows.map(({ cells, filled, isLine }) =>
    isLine && filled === 2 ? (cells[0] ?? '').toLowerCase() : '',
  )
  const counts = new Map<string, number>()
  for (const [at, head] of heads.entries())
    if (head && head !== heads[at - 1]) counts.set(head, (counts.get(head) ?? 0) + 1)
  const others = heads.filter((head) => head && (counts.get(head) ?? 0) < 3).length
  const isField = ([head, count]: [string, number]): boolean =>
    count >= Math.max(3, rows.length / 16) && (count * 3 >= others || columnNameOf(head) !== undefined)
  return new Set([...counts].filter(isField).map(([head]) => head))
}

/** The rows that are not a part of another's clue. */
function withoutClues(rows: readonly Row[], fieldNames: ReadonlySet<string>, follower?: Follower): Row[] {
  const own: Row[] = []
  for (const [at, row] of rows.entries()) {
    const word = own.at(-1)
    const isField = row.text.startsWith(': ') || fieldNames.has(row.cells[0]?.toLowerCase() ?? '')
    if (!isField && !(word && follower?.(row, word, rows[at - 1] === word))) own.push(row)
  }
  return own
}

/** Headings are the words if there are many of one level, short, each with a line or two of text or none. */
function wordLevelOf(rows: readonly Row[]): number | undefined {
  // A heading that comes again and again, as Examples does, is a part of each entry.
  const levels = new Map(rows.map(({ text, block }) => [text, block.marks.heading]))
  const level = commonest([...levels.values()].flatMap((one) => one ?? []))
  const headings = rows.filter(({ block }) => level !== undefined && block.marks.heading === level)
  const rest = rows.filter(mayBeListed)
  const areShort = most(headings, ({ text }) => wordsIn(text) <= 4 && !soundsLikeHeading(text))
  const fields = fieldNamesOf(rest)
  const isProse = most(rest, (row) =>
    row.filled === 1 ? wordsIn(row.text) > 3 : fields.has(row.cells[0]?.toLowerCase() ?? ''),
  )
  const opensWithField = (heading: Row): boolean =>
    fields.has(rows[rows.indexOf(heading) + 1]?.cells[0]?.toLowerCase() ?? '')
  const isTranslated = (heading: Row): boolean =>
    firstScript(rows[rows.indexOf(heading) + 1]?.text ?? '') !== firstScript(heading.text)
  const areTranslated = most(headings, isTranslated) && most(rest, ({ filled }) => filled === 1)
  const areExplained =
    rest.length <= headings.length * (isProse ? 5 : areTranslated ? 3 : 1.2) || most(headings, opensWithField)
  return headings.length >= 3 && areShort && areExplained ? level : undefined
}

/** Measures what most of the rows have in common. */
export function measureBody(rows: readonly Row[]): Body {
  const listed = rows.filter(mayBeListed).slice(0, MOST_ROWS)
  const fieldNames = fieldNamesOf(listed)
  const follower = followerOf(listed)
  const own = spreadOver(withoutClues(listed, fieldNames, follower), 400)
  const weigh = (test: (row: Row) => boolean): boolean => shareOf(own, test) >= 0.4
  const hasCells =
    weigh(({ filled }) => filled > 1) ||
    own.some(({ filled, runOnLabel }) => runOnLabel !== undefined && filled > own.length)
  const lacksBullets =
    shareOf(own, (row) => row.isLine && row.filled > 1 && !row.isItem) >= 0.35 && own.length > 12
  const hasItems =
    !lacksBullets && weigh(({ isItem }) => isItem) && own.filter(({ isItem }) => isItem).length > 1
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
    wordLevel: wordLevelOf(rows.slice(0, MOST_ROWS)),
  }
}
