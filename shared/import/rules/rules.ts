import { NO_MARKS } from '../document'
import type { Profile } from '../profile/profile'
import type { Row } from '../row'
import type { Verdict } from '../verdict'
import { withoutAsides } from './asides'
import {
  clueBelowWord,
  fieldOfRecord,
  fieldOfWord,
  partOfDefinition,
  senseOfWord,
  wordAwaitingMeaning,
  wordOfSenses,
  wrappedClue,
} from './clues'
import {
  aboveList,
  aroundTables,
  belowList,
  betweenLists,
  blankToFill,
  contents,
  nameOfList,
  restOfInstruction,
  sentence,
  totalRow,
} from './page-headers'
import { labelAmongRows, labelAmongWords, letterLabel, namedLabel, outerLabel } from './labels'
import { hashLine, header, heading, noLetters, outOfSight, ownLine, vouchedFor } from './marks'
import { verdict, type Place, type Rule } from './rule'
import { withSortedWords } from './sorted'
import { withoutStrays } from './strays'
import { withDescriptions, withTitle } from './title'

/** The first rule that answers gives a row its role. A row that none of them claims is a word. */
const RULES: readonly Rule[] = [
  // What the file itself says
  hashLine,
  ownLine,
  outOfSight,
  header,
  vouchedFor,
  heading,
  noLetters,
  // Clues on lines of their own
  blankToFill,
  fieldOfRecord,
  fieldOfWord,
  wordOfSenses,
  senseOfWord,
  clueBelowWord,
  wordAwaitingMeaning,
  // What differs from the body of the list
  restOfInstruction,
  contents,
  nameOfList,
  namedLabel,
  letterLabel,
  outerLabel,
  wrappedClue,
  partOfDefinition,
  labelAmongRows,
  labelAmongWords,
  aroundTables,
  aboveList,
  sentence,
  totalRow,
  belowList,
  betweenLists,
]

const WORD = verdict('word', 'in-list')
const CLIPPED_END = 500
const SMALL_WORD = /^\p{Ll}+$/u

/** The bulk of a long list needs no rules: one small-lettered word in an unbroken run of lines that are words. */
function isAmidPlainWords({ text, block, isLine, filled, place: role }: Row, place: Place): boolean {
  const { body, rows, verdicts, at } = place
  const isPlainList =
    !body.hasCells &&
    !body.hasItems &&
    !body.follower &&
    body.wordLevel === undefined &&
    !place.lines.wordLabel
  const isAmid = verdicts[at - 1] === WORD && rows[at - 1]?.block.part === block.part && at < rows.length - 3
  const isBare = isLine && filled === 1 && !role && block.marks === NO_MARKS
  return isPlainList && isAmid && isBare && SMALL_WORD.test(text)
}

function judged(row: Row, place: Place): Verdict {
  if (isAmidPlainWords(row, place)) return WORD
  for (const rule of RULES) {
    const answer = rule(row, place)
    if (answer) return answer
  }
  return WORD
}

const clip = (text: string): string =>
  text.length > CLIPPED_END * 2 ? text.slice(0, CLIPPED_END) + text.slice(-CLIPPED_END) : text

/** The rules see only the two ends of a very long line, so that none of their patterns can be slow on it. */
const clipped = (row: Row): Row =>
  row.text.length > CLIPPED_END * 2 ? { ...row, text: clip(row.text), cells: row.cells.map(clip) } : row

/** A verdict for each of some rows. `hasBegun` says whether any word came before them. */
export function judge(whole: readonly Row[], profile: Profile, hasBegun: boolean): Verdict[] {
  const rows = whole.map(clipped)
  const verdicts: Verdict[] = []
  const place = { ...profile, rows, verdicts, at: 0, hasBegun }
  for (const row of rows) {
    const answer = judged(row, place)
    place.at = verdicts.push(answer)
    place.hasBegun ||= answer.role === 'word'
  }
  if (hasBegun || profile.lines.isOwn) return withDescriptions(rows, verdicts)
  const compared = withSortedWords(rows, withoutStrays(rows, withoutAsides(rows, verdicts), profile))
  return withTitle(rows, withDescriptions(rows, compared))
}
