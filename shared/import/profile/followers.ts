import { firstScript, isSentence, soundsLikeHeading, startsCapital, startsSmall } from '../looks'
import { most, shareOf, wordsIn } from '../statistics'
import type { Row } from '../row'

/** Whether a row differs from its word in the way that a clue on its own line does. `isNext`: no other is between. */
export type Follower = (row: Row, word: Row, isNext: boolean) => boolean

/** A way to set a clue below its word. */
interface Habit {
  follows: Follower
  /** A stricter test, for telling that the rows have this habit. */
  shows?: Follower
  /** The share of the rows that must follow another in this way. */
  least: number
  /** What else must hold of the rows, given how many of them follow. */
  suits?: (rows: readonly Row[], count: number) => boolean
}

const FEWEST_FOLLOWING = 3
const FEWEST_TAKING_TURNS = 10
const LONGEST_WORD = 3
const LONGEST_CARD = 6

const indentOf = ({ block }: Row): number =>
  block.marks.indent || Number(block.cells[0]?.startsWith('\t') === true)
const isAbbreviation = (text: string): boolean => /^\p{Lu}\S*\p{Lu}/u.test(text)
const lackCells = (rows: readonly Row[]): boolean => !most(rows, ({ filled }) => filled > 1)

/** Long bullets under short lines are meanings. Short ones are words under their labels. */
function haveBulletedMeanings(rows: readonly Row[]): boolean {
  const items = rows.filter(({ isItem }) => isItem)
  const heads = rows.filter(({ isItem }) => !isItem)
  const isWord = ({ cells: [head = ''] }: Row): boolean =>
    wordsIn(head) <= LONGEST_WORD && !soundsLikeHeading(head)
  const areMeanings = most(items, ({ cells }) => wordsIn(cells[0] ?? '') > LONGEST_WORD)
  const areDefined = !lackCells(heads) && lackCells(items) && items.length <= heads.length * 2
  return most(heads, isWord) && (areDefined || (areMeanings && items.length <= heads.length * 3))
}

/** Lines that take turns from the first on, nearly without a break. */
function takingTurns(isWord: (text: string) => boolean, isClue: (text: string) => boolean): Habit {
  const follows: Follower = (row, word, isNext) =>
    isNext && row.filled + word.filled === 2 && !row.isItem && isClue(row.text)
  const shows: Follower = (row, word) => follows(row, word, true) && isWord(word.text)
  const suits = ([first, second, ...rest]: readonly Row[]): boolean =>
    !!first && !!second && rest.length >= FEWEST_TAKING_TURNS && shows(second, first, true)
  return { follows, shows, least: 0.44, suits }
}

/** Whether a line could be no word of a list of short ones: a sound or a sentence. */
const isNoWord = ({ text }: Row): boolean =>
  /^[/[].*[/\]]$/.test(text) || isSentence(text) || wordsIn(text) > LONGEST_WORD + 1

/** Cards of a few lines between empty ones: a word first, and among the rest a line that is none. */
function areCards(rows: readonly Row[]): boolean {
  const starts = rows.flatMap(({ block }, at) => (at === 0 || block.marks.afterGap ? at : []))
  const cards = starts.map((start, at) => rows.slice(start, starts[at + 1]))
  const isCard = ([word, ...rest]: Row[]): boolean =>
    !!word &&
    !isNoWord(word) &&
    !soundsLikeHeading(word.text) &&
    rest.length < LONGEST_CARD &&
    rest.some(isNoWord)
  return lackCells(rows) && cards.length >= FEWEST_FOLLOWING && shareOf(cards, isCard) > 0.7
}

const HABITS: readonly Habit[] = [
  { follows: (row) => !row.block.marks.afterGap, least: 0.55, suits: areCards },
  { follows: (row, word) => row.isItem && !word.isItem, least: 0.46, suits: (rows) => !rows[0]?.isItem },
  {
    follows: (row, word) => row.isItem && !word.isItem,
    least: 0.08,
    suits: haveBulletedMeanings,
  },
  {
    follows: (row, word) => word.isItem && (!row.isItem || indentOf(row) > indentOf(word)),
    least: 0.15,
    suits: (rows, count) => count * 2 > rows.filter((row) => row.isItem && indentOf(row) === 0).length,
  },
  { follows: (row, word) => indentOf(row) > indentOf(word), least: 0.28 },
  { follows: (row, word) => word.block.marks.bold === true && !row.block.marks.bold, least: 0.28 },
  { follows: (row, word) => row.block.marks.italic === true && !word.block.marks.italic, least: 0.28 },
  {
    follows: (row, word) => row.block.marks.afterBreak === true && !word.block.marks.afterBreak,
    least: 0.38,
    suits: lackCells,
  },
  {
    follows: (row, word) => word.block.marks.afterGap === true && !row.block.marks.afterGap,
    least: 0.38,
    suits: lackCells,
  },
  takingTurns(isAbbreviation, (text) => !isAbbreviation(text)),
  takingTurns(
    (text) => wordsIn(text) === 1,
    (text) => wordsIn(text) > 1,
  ),
  takingTurns(startsCapital, startsSmall),
  takingTurns(startsSmall, startsCapital),
  {
    follows: (row, word) =>
      row.filled + word.filled === 2 &&
      wordsIn(word.text) <= LONGEST_WORD &&
      wordsIn(row.text) > LONGEST_WORD,
    least: 0.28,
    suits: (rows, count) => count >= rows.filter(({ text }) => wordsIn(text) <= LONGEST_WORD).length * 0.7,
  },
]

function inOtherScript(rows: readonly Row[]): Habit {
  const script = firstScript(rows.find(({ text }) => !soundsLikeHeading(text))?.text ?? '')
  const follows: Follower = (row, word) =>
    row.filled === 1 && firstScript(word.text) === script && firstScript(row.text) !== script
  return { follows, least: 0.28 }
}

/** How clues follow their words, if a good share of these rows come in twos or threes. */
export function followerOf(rows: readonly Row[]): Follower | undefined {
  if (rows.some(({ runOnLabel }) => runOnLabel !== undefined)) return undefined
  const isUsual = ({ follows, shows = follows, least, suits }: Habit): boolean => {
    const count = rows.filter(
      (row, at) => row.isLine && at > 0 && shows(row, rows[at - 1] as Row, true),
    ).length
    return count >= Math.max(FEWEST_FOLLOWING, rows.length * least) && (suits?.(rows, count) ?? true)
  }
  const follows = [...HABITS, inOtherScript(rows)].find(isUsual)?.follows
  // Whatever the habit, an example or a sound goes with the word above it.
  const isExtra: Follower = (row, word) => row.filled === 1 && !row.isItem && isNoWord(row) && !isNoWord(word)
  return follows && ((row, word, isNext) => follows(row, word, isNext) || isExtra(row, word, isNext))
}
