import { columnNameOf } from '../table/column-names'
import { meanOf, most, wordsIn } from '../table/measure'
import { isFilled, type Notes, type Row } from '../table/table'
import type { Separator } from '../word-list'
import { readFields } from './fields'
import { withoutMarker } from './markers'
import { DELIMITERS, guessSeparator, isDelimiter, isSoft, SOFT_SEPARATORS, SPACED_BAR } from './separators'
import { splitPair } from './split-line'

/** A list that runs along the line: `apple, banana, cherry, lemon`. */
export interface RunOn {
  separator: 'comma' | 'semicolon' | 'tab'
  /** What parts a word from its clue within an item, as in Quizlet's `cat,gato;dog,perro;`. */
  inner: Separator
  isDoubtful: boolean
}

const FEWEST_SEPARATORS = 3
const LABEL = /^([^,;:|\t]{1,60}):\s/

const withPlainCommas = (line: string): string => line.replace(/[，、،]/g, ',').replace(/[；؛]/g, ';')

const itemsOf = (line: string, separator: RunOn['separator']): string[] =>
  withPlainCommas(line).split(DELIMITERS[separator])

/** Whether the separators are all in the clue of one word: `apple | red, round, sweet, crisp`. */
function isOneEntry(items: string[]): boolean {
  const marks = [/\S\t/, SPACED_BAR, SOFT_SEPARATORS.dash, SOFT_SEPARATORS.equals]
  const mark = marks.find((candidate) => candidate.test(items[0] ?? ''))
  return mark !== undefined && !most(items, (item) => mark.test(item))
}

function runOnWith(separator: RunOn['separator'], sample: string[], isSheet: boolean): RunOn | undefined {
  const isList = (line: string): boolean => itemsOf(line, separator).length > FEWEST_SEPARATORS
  const lines = isList(sample[0] ?? '') || SPACED_BAR.test(sample[0] ?? '') ? sample : sample.slice(1)
  const items = lines.flatMap((line) => itemsOf(line.replace(LABEL, ''), separator)).filter(isFilled)
  if (items.length < FEWEST_SEPARATORS || !lines.every(isList) || isOneEntry(items)) return undefined
  if (items.filter((item) => columnNameOf(item)?.isExact).length * 2 > items.length) return undefined
  const inner = guessSeparator(items, false)
  const meanWords = meanOf(items, wordsIn)
  if (lines.length === 1) {
    // Under a line that is no title, a saying with many commas is one more saying.
    const isAmongOthers = sample.length > 1 && (isSheet || /[,;]|[.!?]$/.test(sample[0] ?? ''))
    return isAmongOthers ? undefined : { separator, inner, isDoubtful: inner === 'none' && meanWords > 4 }
  }
  const isWrapped =
    !isSheet && separator !== 'tab' && meanWords < 1.5 && lines.every((line) => /[,;] /.test(line))
  return isWrapped && guessSeparator(lines, false) === 'none'
    ? { separator, inner, isDoubtful: true }
    : undefined
}

/** Whether a text is a list that runs along its one line, or along several that are all like that. */
export function findRunOn(
  sample: string[],
  isSheet: boolean,
  chosen: Separator | undefined,
): RunOn | undefined {
  const separators = (['semicolon', 'comma', 'tab'] as const).filter((name) => name === (chosen ?? name))
  for (const separator of separators) {
    const runOn = runOnWith(separator, sample, isSheet)
    if (runOn) return runOn
  }
  return undefined
}

function cellsOf(item: string, inner: Separator): string[] {
  const text = withoutMarker(item)
  if (isSoft(inner)) return splitPair(text, [SOFT_SEPARATORS[inner]])
  const at = isDelimiter(inner) ? text.indexOf(DELIMITERS[inner]) : -1
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)]
}

/** One row for each item of rows that are whole lines. A line or label before the items is the title. */
export function* itemRows(rows: Iterable<Row>, { separator, inner }: RunOn, notes: Notes): Generator<Row> {
  for (const { line, cells } of rows) {
    const text = withPlainCommas(cells[0] ?? '')
    const label = inner === 'colon' ? null : LABEL.exec(text)
    const items = readFields(text, label?.[0].length ?? 0, DELIMITERS[separator]).cells
    if (items.length <= FEWEST_SEPARATORS && notes.heading === undefined) {
      notes.heading = text.replace(/:\s*$/, '')
      continue
    }
    notes.heading ??= label?.[1] ?? ''
    const last = items
      .pop()
      ?.replace(/^(and|&) /, '')
      .replace(/^([^.]+)[.。]\s*$/, '$1')
    for (const item of items.concat(last ?? []))
      if (isFilled(item)) yield { line, cells: cellsOf(item, inner) }
  }
}
