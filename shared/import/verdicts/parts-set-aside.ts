import { hasClue, outcomeOf, scoreOf, termsOf, type Found } from '../layouts/score'
import type { Row } from '../row'
import { groupBy, most, shareOf, spreadOver } from '../statistics'
import type { Verdict } from '../verdict'
import { stemOf } from '../text-traits'
import { FEWEST, SHARE } from '../thresholds'

const ASIDE =
  /^\P{L}*(?:notes?|tips?|hints|resources|links|contributing|how to|usage|install\w*|importing|getting started|instructions?|directions|homework|activities|exercises?|examples?|(?:\p{L}+ )?sentences|dictation|ejemplos|ejercicios|exemples|exercices|beispiele|übungen)(?!\p{L})/iu
/** Whatever stands under these is not the list, however short it is. */
const NEVER_WORDS =
  /^\P{L}*(?:(?:table of )?contents|references|sources|quellen|credits|licen[cs]e|see also)\P{L}*$/iu
/** How much of the usual fault it is to leave out what stands under a heading such as Examples. */
const LOSS_OF_ASIDE = 0.35
const MOST_PARTS = 30
const SAMPLE_WORDS = 600
/** The score must fall by this much for each share of the words that is left out. */
const LEAST_GAIN = 0.1

/** Whether a run is no list, going by its own score. */
type Judged = { winner?: { isNoList?: boolean } }
type RunOf = (row: Row) => Judged

/** What may be left out as a whole: a run of blocks, or what stands under a heading such as Examples. */
function partsOf(
  rows: readonly Row[],
  verdicts: readonly Verdict[],
  runOf: RunOf,
): Map<Judged | string, Row[]> {
  let heading: string | undefined
  const parts = groupBy([...rows.keys()], (at) => {
    const { text } = rows[at] as Row
    const { role } = verdicts[at] as Verdict
    if (role === 'section') heading = ASIDE.test(text) || NEVER_WORDS.test(text) ? text : undefined
    return role === 'word' || role === 'clue' ? (heading ?? runOf(rows[at] as Row)) : ''
  })
  parts.delete('')
  return new Map([...parts].map(([key, places]) => [key, places.map((at) => rows[at] as Row)]))
}

/** The share of some words that the rest of the list lacks. Copies and plurals of what it has are no loss. */
function shareNew(own: readonly Found[], rest: readonly Found[]): number {
  const texts = new Set(rest.flatMap(({ entry, clues }) => [entry.word, ...clues]))
  const stems = new Set(rest.slice(0, own.length * FEWEST.alike).map(({ entry }) => stemOf(entry.word)))
  const isEcho = shareOf(own, ({ entry }) => stems.has(stemOf(entry.word))) > SHARE.clearly
  return isEcho ? 0 : shareOf(own, ({ entry }) => !texts.has(entry.word))
}

/** The rows of the parts without which the list scores better: a scratch sheet, a stray column, a page of exercises. */
export function rowsSetAside(rows: readonly Row[], verdicts: readonly Verdict[], runOf: RunOf): Set<Row> {
  const parts = partsOf(rows, verdicts, runOf)
  if (parts.size < 2 || parts.size > MOST_PARTS) return new Set()
  const words = spreadOver(outcomeOf(rows, verdicts, []).words, SAMPLE_WORDS)
  const scoreWith = (some: readonly Found[], leftOut: number): number => {
    const terms = termsOf({ words: [...some], leftOut: 0, cuts: [] }, 0, 0)
    return scoreOf({ ...terms, rarity: 0, unlikeClues: 0, unexplained: leftOut / words.length })
  }
  const whole = scoreWith(words, 0)
  const gainWithout = (key: Judged | string, inPart: Set<Row>): number => {
    const isRun = typeof key === 'object'
    if (!isRun && NEVER_WORDS.test(key)) return Infinity
    const [own = [], rest = []] = [true, false].map((is) => words.filter(({ row }) => inPart.has(row) === is))
    const loss = isRun ? shareNew(own, rest) : LOSS_OF_ASIDE
    const isMain = own.length > rest.length && loss > SHARE.half
    if (isRun && key.winner?.isNoList && own.length < rest.length) return Infinity
    if (isMain || (isRun && most(own, hasClue) && !most(rest, hasClue))) return 0
    return ((whole - scoreWith(rest, own.length * loss)) * words.length) / (own.length || 1)
  }
  const gains = [...parts].map(([key, own]) => ({ own, gain: gainWithout(key, new Set(own)) }))
  const [, ...others] = gains.sort((a, b) => a.gain - b.gain)
  return new Set(others.flatMap(({ own, gain }) => (gain > LEAST_GAIN ? own : [])))
}
