import { bareWordOf, lengthOfWord } from '../profile/body'
import { firstScript, isFormField, isSentence, startsCapital, startsSmall } from '../looks'
import { commonest, quantileOf, spreadOver } from '../statistics'
import { STRETCH, type Profile } from '../profile/profile'
import type { Row } from '../row'
import type { Verdict } from '../verdict'
import { hasBodyForm, hasForm, verdict } from './rule'

type Score = (row: Row) => number

/** With fewer words than this, nothing is usual. */
const FEWEST_TO_COMPARE = 7
/** A title, a date and the like take no more lines than this at either end. */
const MOST_AT_EDGE = 6
/** What no more than this share of the words have is unusual. */
const RARE = 0.1
/** How strange a line must be to be asked about, and to be set aside. */
const DOUBTFUL = 2
const STRAY = 3

const SCHOOL_TALK =
  /\b(spellings?|homework|words?|vocab\w*|tests?|quiz|week|class|group|school|page|lists?|practi[cs]e|remember|please|luck|mrs?|ms|mots|dictée|devoirs|palabras|tarea|examen)(?!\p{L})|wörter|vokabel|aufgabe/iu

/** Ways to differ from a list, any one of which a word might. */
const TRAITS: readonly ((word: string, row: Row) => boolean)[] = [
  startsCapital,
  (word) => /\d/.test(word),
  (word) => word.includes(':'),
  (word) => /[!?]$/.test(word) || isSentence(word),
  (_, { isOddlySplit }) => isOddlySplit === true,
  (_, { text }) => isFormField(text),
]

/** Whether a row's own form says that it is of the list. */
const isVouchedFor = (row: Row, profile: Profile): boolean =>
  row.block.part.kind === 'cards' ||
  row.text.startsWith('"') ||
  row.runOnLabel !== undefined ||
  (hasForm(profile) && hasBodyForm(row, profile) && (row.isItem || !row.isOddlySplit))

/** A measure of how far a row differs from those in the middle of a list: a point for each way. */
function strangenessAmong(played: readonly Row[], profile: Profile): Score {
  const edge = Math.min(MOST_AT_EDGE, Math.floor(played.length / 4))
  const usual = spreadOver(played.slice(edge, -edge), 200)
  const script = commonest(usual.map(bareWordOf).map(firstScript))
  const longest = quantileOf(usual.map(lengthOfWord), 1 - RARE * 2)
  const rare = [...TRAITS, (word: string) => firstScript(word) !== script].filter(
    (has) => usual.filter((row) => has(bareWordOf(row), row)).length <= Math.max(1, usual.length * RARE),
  )
  return (row) => {
    if (isVouchedFor(row, profile)) return 0
    const word = bareWordOf(row)
    const length = Math.min(2, Math.max(0, lengthOfWord(row) - longest) / 2)
    const points = length + rare.filter((has) => has(word, row)).length
    const talksShop = points > 0 && word.includes(' ') && !startsSmall(word) && SCHOOL_TALK.test(word)
    return points + (talksShop ? 2 : 0)
  }
}

/** The verdicts on the strange rows at one end, given from the outside in. A gap before the list adds a point. */
function judgeEdge(
  edge: readonly Row[],
  scoreOf: Score,
  gaps: readonly boolean[],
  stray: Verdict,
): [Row, Verdict][] {
  const run = edge.slice(
    0,
    edge.findIndex((row) => scoreOf(row) === 0),
  )
  const gap = gaps.slice(0, run.length).lastIndexOf(true)
  const scores = run.map((row, at) => scoreOf(row) + Number(at <= gap))
  const last = scores.findLastIndex((score) => score >= STRAY)
  return run.flatMap((row, at): [Row, Verdict][] => {
    const score = scores[at] ?? 0
    if (at <= last && score >= 1) return [[row, stray]]
    return score >= DOUBTFUL ? [[row, verdict('word', 'unlike-list', false)]] : []
  })
}

function judgeEdges(
  played: readonly Row[],
  scoreOf: Score,
  isWhole: boolean,
  { body }: Profile,
): Map<Row, Verdict> {
  const hasGap = ({ block }: Row): boolean => block.marks.afterGap === true && !body.isSpaced
  const top = played.slice(0, MOST_AT_EDGE + 1)
  const bottom = isWhole ? played.slice(-MOST_AT_EDGE - 1).reverse() : []
  // The only capital of a list may be that of its title.
  const hasOneCapital = played.findLastIndex(({ text }) => startsCapital(text)) === 0
  const scoreAtTop: Score = (row) => (hasOneCapital && scoreOf(row) === 1 ? DOUBTFUL : scoreOf(row))
  return new Map([
    ...judgeEdge(top, scoreAtTop, top.slice(1).map(hasGap), verdict('instruction', 'above-list')),
    ...judgeEdge(bottom, scoreOf, bottom.map(hasGap), verdict('instruction', 'below-list')),
  ])
}

/** Sets aside the titles, labels and last lines that differ from the words in several ways, and doubts the rest. */
export function withoutStrays(
  rows: readonly Row[],
  verdicts: readonly Verdict[],
  profile: Profile,
): readonly Verdict[] {
  const played = rows.filter((_, at) => verdicts[at]?.role === 'word')
  if (played.length < FEWEST_TO_COMPARE) return verdicts
  const scoreOf = strangenessAmong(played, profile)
  const atEdges = judgeEdges(played, scoreOf, rows.length < STRETCH, profile)
  const isLabel = (row: Row): boolean =>
    SCHOOL_TALK.test(row.text) && !isSentence(row.text) && scoreOf(row) >= STRAY
  return rows.map((row, at) => {
    const old = verdicts[at] as Verdict
    if (old.role === 'word') return atEdges.get(row) ?? (isLabel(row) ? verdict('section', 'label') : old)
    return !old.sure && old.role !== 'clue' && scoreOf(row) >= STRAY ? { ...old, sure: true } : old
  })
}
