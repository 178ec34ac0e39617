import { most } from '../table/measure'
import { isFilled } from '../table/table'
import type { Separator } from '../word-list'
import { quotedAt, readFields, unquoted } from './fields'
import type { Lines } from './lines'
import { tableCells } from './markdown'
import { DELIMITERS, isSoft, SOFT_SEPARATORS, SPACED_BAR } from './separators'

/** Gives the cells of what is left of the current line, or nothing if it is broken CSV. */
export type Splitter = (rest: string, lines: Lines) => string[] | undefined

/** A word and all that follows the first of these separators. A separator within quotes does not count. */
export function splitPair(line: string, separators: readonly RegExp[]): string[] {
  const text = line.trim()
  const from = Math.max(0, (quotedAt(text, 0)?.end ?? 0) - 1)
  for (const separator of separators) {
    const found = separator.exec(from > 0 ? text.slice(from) : text)
    if (!found) continue
    const at = from + found.index
    return [unquoted(text.slice(0, at).trimEnd()), unquoted(text.slice(at + found[0].length).trimStart())]
  }
  return [unquoted(text)]
}

/** Reads CSV. Tabs and bars are often written with no thought of quoting, so a stray quote is no fault there. */
export function fieldSplitter(delimiter: string): Splitter {
  const isStrict = delimiter === ',' || delimiter === ';'
  return (rest, lines) => {
    const { cells, end, isBroken } = readFields(lines.text, lines.end - rest.length, delimiter)
    lines.skipTo(end)
    return isBroken && isStrict ? undefined : cells
  }
}

/** People line clues up with several tabs. With three columns or more, an empty cell keeps its place. */
function tabSplitter(sample: string[]): Splitter {
  const split = fieldSplitter('\t')
  if (sample.some((line) => line.split('\t').filter(isFilled).length > 2)) return split
  const indent = (line: string): number => /^\t*/.exec(line)?.[0].length ?? 0
  const isIndented = most(sample, (line) => indent(line) > 0)
  return (rest, lines) => {
    const cells = split(rest, lines) ?? []
    const filled = cells.filter(isFilled)
    return filled.length === 1 && !isIndented && indent(rest) > 0 ? ['', ...filled] : filled
  }
}

/** Typed text: a tab or a spaced bar starts a clue on any line, beside the separator that most lines have. */
function typedSplitter(separator: Separator, sample: string[]): Splitter {
  const separators = isSoft(separator) ? [SPACED_BAR, SOFT_SEPARATORS[separator]] : [SPACED_BAR]
  const byTabs = tabSplitter(sample)
  const hasTabs = separator === 'tab' && most(sample, (line) => line.trim().includes('\t'))
  return (rest, lines) => {
    const text = rest.trim()
    if (hasTabs && rest.includes('\t')) return byTabs(rest, lines)
    if (text.startsWith('|') && text.endsWith('|')) return tableCells(text)
    return text.includes('\t') && !SPACED_BAR.test(text) ? byTabs(rest, lines) : splitPair(text, separators)
  }
}

/** Whether bars part columns, rather than one clue from its word. */
export function barsPartColumns(sample: string[]): boolean {
  const lines = sample.filter((line) => line.includes('|'))
  if (most(lines, (line) => /^\s*\|/.test(line))) return false
  const hasThreeCells = (line: string): boolean => line.split(SPACED_BAR).length > 2
  return most(lines, (line) => !SPACED_BAR.test(line)) || (sample.length > 1 && most(sample, hasThreeCells))
}

/** Takes a whole line as one cell. */
export const wholeLine: Splitter = (rest) => splitPair(rest, [])

/** The way to split the lines of a text, of which these are a sample. */
export function splitterFor(separator: Separator, sample: string[], isSheet: boolean): Splitter {
  if (separator === 'comma' || separator === 'semicolon') return fieldSplitter(DELIMITERS[separator])
  if (separator === 'tab' && isSheet) return fieldSplitter('\t')
  if (separator === 'pipe' && (isSheet || barsPartColumns(sample))) return fieldSplitter('|')
  return typedSplitter(separator, sample)
}
