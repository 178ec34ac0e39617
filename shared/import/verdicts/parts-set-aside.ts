import { hasClue, outcomeOf, scoreOf, termsOf, type Found } from '../layouts/score'
import type { Row } from '../row'
import { most, shareOf, spreadOver } from '../statistics'
import type { Verdict } from '../verdict'
import { stemOf } from '../text-traits'
import { FEWEST, SHARE } from '../thresholds'

const ASIDE =
  /^\P{L}*(?:notes?|tips?|hints|resources|links|contributing|how to|instructions?|directions|homework|activities|exercises?|examples?|(?:\p{L}+ )?sentences|dictation|ejemplos|ejercicios|exemples|exercices|beispiele|übungen)(?!\p{L})/iu
/** Whatever stands under these is not the list, however short it is. */
const NEVER_WORDS =
  /^\P{L}*(?:(?:table of )?contents|references|sources|quellen|credits|licen[cs]e|see also)\P{L}*$/iu
/** How much of the usual fault it is to leave out what stands under a heading such as Examples. */
const LOSS_OF_ASIDE = 0.35
const MOST_PARTS = 30
const SAMPLE_WORDS = 600
/** The score must fall by this much for each share of the words that is left out. */
const LEAST_GAIN = 0.1

/** What may be left out of a list as a whole: a run of blocks, or what stands under a heading such as Examples. */
interface Part {
  heading?: string
  rows: Row[]
}

function partsOf(rows: readonly Row[], verdicts: readonly Verdict[], runOf: (row: Row) => object): Part[] {
  const parts = new Map<object, Part>()
  let heading: Row | undefined
  for (const [at, row] of rows.entries()) {
    const { role } = verdicts[at] as Verdict
    if (role === 'section') heading = ASIDE.test(row.text) || NEVER_WORDS.test(row.text) ? row : undefined
    if (role !== 'word' && role !== 'clue') continue
    const key = heading ?? runOf(row)
    if (!parts.get(key)?.rows.push(row)) parts.set(key, { heading: heading?.text, rows: [row] })
  }
  return [...parts.values()]
}

/** The share of some words that the rest of the list lacks. Copies and plurals of what it has are no loss. */
function shareNew(own: readonly Found[], rest: readonly Found[]): number {
  const texts = new Set(rest.flatMap(({ entry, clues }) => [entry.word, ...clues]))
  const stems = new Set(rest.slice(0, own.length * FEWEST.alike).map(({ entry }) => stemOf(entry.word)))
  const isEcho = shareOf(own, ({ entry }) => stems.has(stemOf(entry.word))) > SHARE.clearly
  return isEcho ? 0 : shareOf(own, ({ entry }) => !texts.has(entry.word))
}

/** The rows of the parts without which the list scores better: a scratch sheet, a stray column, a page of exercises. */
export function rowsSetAside(
  rows: readonly Row[],
  verdicts: readonly Verdict[],
  runOf: (row: Row) => object,
): Set<Row> {
  const parts = partsOf(rows, verdicts, runOf)
  if (parts.length < 2 || parts.length > MOST_PARTS) return new Set()
  const words = spreadOver(outcomeOf(rows, verdicts, []).words, SAMPLE_WORDS)
  const scoreWith = (some: readonly Found[], leftOut: number): number => {
    const terms = termsOf({ words: [...some], leftOut: 0, cuts: [] }, 0, 0)
    return scoreOf({ ...terms, rarity: 0, unlikeClues: 0, unexplained: leftOut / words.length })
  }
  const whole = scoreWith(words, 0)
  const gainWithout = ({ heading, rows: partRows }: Part): number => {
    if (NEVER_WORDS.test(heading ?? '')) return Infinity
    const inPart = new Set(partRows)
    const [own = [], rest = []] = [true, false].map((is) => words.filter(({ row }) => inPart.has(row) === is))
    const loss = heading === undefined ? shareNew(own, rest) : LOSS_OF_ASIDE
    const isMain = (own.length > rest.length && loss > SHARE.half) || own[0]?.row.block.part.kind === 'cards'
    const hasTheClues = heading === undefined && most(own, hasClue) && !most(rest, hasClue)
    return isMain || hasTheClues
      ? 0
      : ((whole - scoreWith(rest, own.length * loss)) * words.length) / (own.length || 1)
  }
  const [, ...others] = parts
    .map((part) => ({ part, gain: gainWithout(part) }))
    .sort((a, b) => a.gain - b.gain)
  return new Set(others.flatMap(({ part, gain }) => (gain > LEAST_GAIN ? part.rows : [])))
}
