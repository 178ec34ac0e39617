import { isFormField, isSentence, namesPart, soundsLikeHeading } from '../text-traits'
import { wordsIn } from '../statistics'
import type { Row } from '../row'
import type { Verdict } from '../verdict'

const LONGEST_TITLE = 10
/** A heading of any level ranks above a plain line. */
const RANK_OF_HEADING = 20
const HAS_BLANK = /___|\.{4}|^[^|]*: \|/

/** How well a line above the list would do as its title; 0 if not at all. */
function titleRank({ text, block }: Row, { role, reason }: Verdict): number {
  if (role !== 'section' && reason !== 'above-list') return 0
  const isForReader = isFormField(text) || HAS_BLANK.test(text) || (isSentence(text) && role !== 'section')
  if (isForReader || reason === 'setting') return 0
  if (reason === 'heading') return RANK_OF_HEADING - (block.marks.heading ?? 1)
  if (soundsLikeHeading(text)) return 2
  return wordsIn(text) <= LONGEST_TITLE && !text.endsWith(',') ? 1 : 0
}

/** Of the lines above the first word, one is the title. The last label is a section if others like it follow. */
function withOneTitle(rows: readonly Row[], verdicts: readonly Verdict[]): Verdict[] {
  const start = verdicts.findIndex(({ role }) => role === 'word')
  const levelOf = (at: number): number | undefined =>
    verdicts[at]?.role === 'section' ? (rows[at]?.block.marks.heading ?? -1) : undefined
  const later = new Set(verdicts.map((_, at) => (at > start ? levelOf(at) : undefined)))
  const above = [...verdicts.keys()].slice(0, Math.max(0, start))
  const isSection = (at: number): boolean =>
    verdicts[at]?.reason === 'setting' ||
    (levelOf(at) !== undefined &&
      later.has(levelOf(at)) &&
      !above.some((other) => other > at && levelOf(other) === levelOf(at)))
  const rank = (at: number): number =>
    isSection(at) ? 0 : titleRank(rows[at] as Row, verdicts[at] as Verdict)
  const best = above.filter((at) => rank(at) > 0).sort((a, b) => rank(b) - rank(a))[0]
  return verdicts.map((old, at) => {
    if (at === best) return { ...old, role: 'title' }
    return at < start && old.role === 'section' && !isSection(at)
      ? { ...old, role: 'instruction', reason: 'above-list' }
      : old
  })
}

/** A label right under a heading, with no other label before the next heading, only describes that section. */
function withDescriptions(rows: readonly Row[], verdicts: readonly Verdict[]): Verdict[] {
  const isHeading = (at: number): boolean =>
    verdicts[at]?.role === 'section' && (verdicts[at].reason === 'heading' || namesPart(rows[at]?.text ?? ''))
  const describes = (at: number): boolean => {
    if (isHeading(at) || !isHeading(at - 1)) return false
    const next = verdicts.findIndex(({ role }, other) => other > at && role === 'section')
    return next < 0 || isHeading(next)
  }
  return verdicts.map((old, at) =>
    old.reason === 'label' && describes(at) ? { ...old, role: 'instruction', reason: 'unlike-list' } : old,
  )
}

/** Some verdicts with their labels ranked. Only a list that has not begun can have its title among them. */
export function withTitle(rows: readonly Row[], verdicts: Verdict[], hasBegun: boolean): Verdict[] {
  const described = withDescriptions(rows, verdicts)
  return hasBegun || rows[0]?.style.isOwn ? described : withOneTitle(rows, described)
}
