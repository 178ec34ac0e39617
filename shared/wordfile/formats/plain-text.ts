import { withoutRemarks } from '../table/remarks'
import { extensionOf, newNotes, type ReadOptions, type Shape, type Table } from '../table/table'
import { withoutLayout } from '../text/handout'
import { Lines } from '../text/lines'
import { withFrontMatterAsRemarks } from '../text/markdown'
import { countsUp, withoutBareNumber } from '../text/markers'
import { rowsOf, type LineRules } from '../text/rows'
import { findRunOn, itemRows } from '../text/run-on'
import { sampleLines } from '../text/sample'
import { delimiterOf, guessSeparator, isDelimiter, seemToHaveClues } from '../text/separators'
import { barsPartColumns, splitterFor, wholeLine } from '../text/split-line'
import type { Separator } from '../word-list'

/** What is known of a text before it is read. */
export interface Dialect {
  /** Whether it comes from a spreadsheet or a table. */
  isSheet: boolean
  isMarkdown: boolean
  hasHeadings: boolean
  separator?: Separator | undefined
}

/** The first line with which Excel is told the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[\t,; ]*(?=\n|$)/i

function shapeOf(separator: Separator, sample: string[], { isSheet }: Dialect): Shape {
  if (isSheet) return 'sheet'
  const hasColumns = separator === 'pipe' ? barsPartColumns(sample) : isDelimiter(separator)
  return hasColumns ? 'columns' : 'pairs'
}

/** Reads lines of text, whether typed or exported. */
export function readLines(text: string, dialect: Dialect, { choices, onProgress }: ReadOptions): Table {
  const [notes, lines, sample] = [newNotes(), new Lines(text, onProgress), sampleLines(text)]
  const stated = choices?.separator ?? dialect.separator
  const rules: LineRules = {
    ...dialect,
    split: (rest) => [rest],
    hasBareNumbers: false,
    quotesMarkEntries: false,
  }
  const runOn = findRunOn(sample, dialect.isSheet, stated)
  if (runOn) {
    const rows = itemRows(rowsOf(lines, rules, notes), runOn, notes)
    const isDoubtful = runOn.isDoubtful && !stated
    return {
      rows,
      notes,
      shape: 'fields',
      separator: runOn.separator,
      doubts: isDoubtful ? ['separator'] : [],
    }
  }
  const hasBareNumbers = countsUp(sample)
  const unnumbered = hasBareNumbers ? sample.map(withoutBareNumber) : sample
  const separator = stated ?? guessSeparator(unnumbered, dialect.isSheet)
  const shape = shapeOf(separator, sample, dialect)
  const split = stated === 'none' ? wholeLine : splitterFor(separator, sample, dialect.isSheet)
  const rows = rowsOf(lines, { ...rules, split, hasBareNumbers, quotesMarkEntries: shape === 'pairs' }, notes)
  const isDoubtful = !stated && separator === 'none' && seemToHaveClues(unnumbered)
  const doubts: Table['doubts'] = isDoubtful ? ['separator'] : []
  return {
    rows: dialect.isSheet ? withoutRemarks(rows, notes) : withoutLayout(rows),
    notes,
    shape,
    separator,
    doubts,
  }
}

/** Reads plain text, Markdown, CSV, TSV and Quizlet's exports. The name hints at which it is. */
export function readPlainText(text: string, options: ReadOptions): Table {
  const extension = extensionOf(options.name)
  const isMarkdown = extension === 'md' || extension === 'markdown'
  const isSheet =
    extension === 'csv' || extension === 'tsv' || (/^sep=/i.test(text) && SEPARATOR_LINE.test(text))
  const [line = '', character] = (isSheet && SEPARATOR_LINE.exec(text)) || []
  const separator = delimiterOf(character)
  const body = isMarkdown ? withFrontMatterAsRemarks(text) : text.slice(line.length)
  return readLines(body, { isSheet, isMarkdown, hasHeadings: isMarkdown, separator }, options)
}
