import { lengthOfWord } from '../profile/body'
import type { LineProfile } from '../profile/lines'
import { firstScript, isSentence, startsCapital, startsSmall } from '../looks'
import { commonest, isFilled, quantileOf, shareOf, spreadOver, wordsIn } from '../statistics'
import type { Row } from '../row'
import { verdict } from '../rules/rule'
import type { Verdict } from '../verdict'
import { MOST_ENTRY_CHARACTERS } from '../word-list'
import { formsAtCommas } from './forms'
import { wordsOfRow } from './row-words'

const ODD = verdict('word', 'unlike-list', false)
/** With fewer words than this, nothing is usual. */
const FEWEST_TO_COMPARE = 8
/** What fewer than this share of the words have is unusual. */
const RARE = 0.1

/** What no word has, unless its line was cut in the wrong place. */
const LEFTOVER =
  /[|=<>→⇒\\^{}[\]()（）*]|\s[@#+]\s|\p{L}[@#]\p{L}|\p{L}{2}[-–] \p{L}{4}|^[^\p{L}\p{N}'’"“¿¡.$#@-]/u
const SPACED_DASH = /\p{L}\s[-–—]\s\p{L}/u
const LATIN_WORD = /\p{sc=Latin}{3}/u
const OTHER_WORD = /(?:(?!\p{sc=Latin})[\p{Lo}\p{Ll}\p{Lu}]){2}/u

/** What some lists have in many words, and others only in a line that is no word. */
const TRAITS: readonly ((word: string) => boolean)[] = [
  (word) => /[:;：]\s*\S/.test(word),
  (word) => word.startsWith('#'),
  (word) => /\p{L}_\p{L}|\p{L}{4}\d$|\p{Ll}{2}\.\p{Ll}{3}/u.test(word),
  (word) => /\d[.)] \p{L}|^\p{L}+ \d+$/u.test(word),
]

/** `hot - cold` and `sofa, couch` may each be one phrase, two words, or a word and its clue. */
const mayBeTwo = (word: string): boolean => SPACED_DASH.test(word) || formsAtCommas(word, true).length > 1

/** A test of whether a word is unlike these. */
function oddAmong(words: readonly string[]): (word: string) => boolean {
  const isBroken = (word: string): boolean =>
    LEFTOVER.test(word) || (LATIN_WORD.test(word) && OTHER_WORD.test(word))
  if (words.length < FEWEST_TO_COMPARE) return isBroken
  const script = commonest(words.map(firstScript))
  const usualLength = quantileOf(words.map(wordsIn), 1 - RARE)
  const isInOtherScript = (word: string): boolean => firstScript(word) !== script && word.length > 1
  const isLong = (word: string): boolean => wordsIn(word) > usualLength * 2 + (isSentence(word) ? 2 : 3)
  const rare = [...TRAITS, isInOtherScript, isLong].filter(
    (has) => words.filter(has).length <= Math.max(2, words.length * RARE),
  )
  return (word) => isBroken(word) || mayBeTwo(word) || rare.some((has) => has(word))
}

/** A first row of short cells may name the columns, if one of them differs in case or length from all below it. */
function mayBeHeader([first, ...below]: readonly Row[]): boolean {
  if (first?.block.marks.header) return true
  if (!first || first.filled < 2 || first.isItem || below.length < FEWEST_TO_COMPARE) return false
  if (first.block.part.kind === 'cards' || first.table?.names.some(Boolean)) return false
  const names = first.cells.filter(isFilled)
  const isAbove = (test: (cell: string) => boolean): boolean =>
    first.cells.some(
      (name, at) => isFilled(name) && shareOf(below, ({ cells }) => test(cells[at]?.trim() ?? '')) > 0.95,
    )
  if (names.some((name) => wordsIn(name) > 2)) return false
  return (
    (names.every(startsCapital) && isAbove(startsSmall)) ||
    (names.every(startsSmall) && isAbove(startsCapital)) ||
    (names.every((name) => wordsIn(name) === 1) && isAbove((cell) => wordsIn(cell) > 2))
  )
}

/** The last check on a reading: a line becomes unsure if its word has a sign left in it, or is unlike the others. */
export function withOddWordsUnsure(
  rows: readonly Row[],
  verdicts: readonly Verdict[],
  lines: LineProfile,
): readonly Verdict[] {
  const isLeftWhole = !lines.main && lines.others.length === 0
  if (lines.isOwn || isLeftWhole) return verdicts
  const played = rows.filter((_, at) => verdicts[at]?.role === 'word')
  const wordsOf = (row: Row): string[] =>
    wordsOfRow(row, lines)
      .map(({ entry }) => entry.word)
      .filter((word) => word.length <= MOST_ENTRY_CHARACTERS && /\p{L}/u.test(word))
  const isOdd = oddAmong(spreadOver(played, 500).flatMap(wordsOf))
  const isVouchedFor = ({ text, isLine }: Row): boolean => isLine && text.startsWith('"')
  const areAllPairs = shareOf(played, (row) => row.filled > 1 && lengthOfWord(row) === 1) > 1 - RARE
  const isUncut = (row: Row): boolean =>
    row.filled === 1 &&
    played.length >= FEWEST_TO_COMPARE &&
    (SPACED_DASH.test(row.text) ||
      (areAllPairs && row.isLine && wordsOf(row).some((word) => word.includes(' '))))
  const odd = new Set(
    played.filter((row) => !isVouchedFor(row) && (isUncut(row) || wordsOf(row).some(isOdd))),
  )
  if (played[0] && mayBeHeader(played)) odd.add(played[0])
  return verdicts.map((old, at) => (odd.has(rows[at] as Row) ? ODD : old))
}
