import type { Marks } from '../../../document'
import { joinTerm } from '../drafts'
import type { Look } from './look'

/** A piece of a line that has one look. */
export interface Run {
  text: string
  look: Look
}

/** Unicode's own marks for ruby: they stand before the base, before its reading, and after that. */
export const RUBY = { base: '\uFFF9', reading: '\uFFFA', end: '\uFFFB' }
const ANNOTATED = /\uFFF9([^\uFFF9-\uFFFB]*)\uFFFA([^\uFFF9-\uFFFB]*)\uFFFB/g
const WORD = /(?:[\p{L}\p{M}]|\uFFF9[^\uFFF9\uFFFB]*\uFFFB)+/gu

/** Puts the reading of each word after the whole word, in brackets. */
function withReadings(text: string): string {
  if (!/[\uFFF9-\uFFFB]/.test(text)) return text
  const spelt = (word: string) => `${word.replace(ANNOTATED, '$1')} (${word.replace(ANNOTATED, '$2')})`
  return text
    .replace(WORD, (word) => (word.includes(RUBY.reading) ? spelt(word) : word))
    .replace(/[\uFFF9-\uFFFB]/g, '')
}

const textOf = (runs: Run[]): string => runs.map((run) => run.text).join('')
const hasText = (run: Run): boolean => /[^\s\uFFF9-\uFFFB]/.test(run.text)

/** What is hidden, or a control, counts only on a line that has nothing else. */
function shownRuns(runs: Run[]): Run[] {
  const visible = runs.filter((run) => !run.look.hidden)
  const plain = visible.filter((run) => !run.look.isControl)
  return [plain, visible].find((some) => some.some(hasText)) ?? runs
}

function withTermParted(runs: Run[]): string {
  const end = runs.findIndex((run) => hasText(run) && !run.look.bold)
  return end > 0 ? joinTerm(textOf(runs.slice(0, end)), textOf(runs.slice(end))) : textOf(runs)
}

/** The text and marks of a line, unless it is empty. */
export function lineOf(all: Run[], partsTerms: boolean): { text: string; marks: Marks } | undefined {
  const runs = shownRuns(all)
  const looks = runs.filter(hasText).map((run) => run.look)
  const [first] = looks
  if (!first) return undefined
  const text = partsTerms && first.heading === undefined ? withTermParted(runs) : textOf(runs)
  const marks: Marks = {
    bold: looks.every((look) => look.bold),
    italic: looks.every((look) => look.italic),
    hidden: looks.every((look) => look.hidden),
    margin: looks.every((look) => look.margin || look.isControl),
  }
  if (first.heading !== undefined) marks.heading = first.heading
  return { text: withReadings(text).replaceAll('\u00A0', ' ').trim(), marks }
}
