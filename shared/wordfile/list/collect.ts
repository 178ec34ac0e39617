import { cleanText, cleanWord } from '../entry'
import { widthOf } from '../table/columns'
import type { Plan } from '../table/plan'
import { filledCells, type Row } from '../table/table'
import type { Entry, SkippedLine, SkipReason } from '../word-list'
import { skippedLine } from './skipped'

/** What the rows of a table come to. */
export interface Collected {
  entries: Entry[]
  skipped: SkippedLine[]
  /** The number of columns in use. */
  width: number
}

/** In Turkish, the small letter of I is ı and that of İ is i. */
const foldTurkish = (word: string): string => word.replaceAll('I', 'ı').replaceAll('İ', 'i').toLowerCase()
const fold = (word: string): string => word.toLowerCase()

function isTurkish({ firstRows, columns }: Plan, language: string | undefined): boolean {
  if (language) return /^(tr|az)\b/.test(language)
  return firstRows.some(({ cells }) => /[ıİ]/.test(cells[columns.word] ?? ''))
}

/** Turns rows into entries, and accounts for each row that does not become one. */
export function collectEntries(plan: Plan, rest: Iterable<Row>, language: string | undefined): Collected {
  const { columns, header } = plan
  const keyOf = isTurkish(plan, language) ? foldTurkish : fold
  const seen = new Set<string>()
  const found: Collected = { entries: [], skipped: [], width: widthOf(header ?? []) }
  const add = ({ cells }: Row): SkipReason | undefined => {
    const word = cleanWord(cells[columns.word] ?? '')
    if (!word.ok) return cleanText(cells[columns.word] ?? '') === '' ? 'no-word' : word.problem
    if (seen.size === seen.add(keyOf(word.value)).size) return 'duplicate'
    const clue = columns.clue === null ? undefined : cells[columns.clue]
    const cleanClue = clue && cleanText(clue)
    found.entries.push(cleanClue ? { word: word.value, clue: cleanClue } : { word: word.value })
    return undefined
  }
  const take = (row: Row): void => {
    if (row.cells.length > found.width) found.width = Math.max(found.width, widthOf(row.cells))
    const reason = header && repeats(header, row) ? undefined : add(row)
    const skipped = reason && skippedLine(row.line, filledCells(row).join(' | '), reason)
    if (skipped?.text) found.skipped.push(skipped)
  }
  plan.firstRows.forEach(take)
  for (const row of rest) take(row)
  return found
}

/** A long table may have its header again on every page. */
const repeats = (header: string[], { cells, role }: Row): boolean =>
  role === 'header' || (header.length > 1 && header.every((name, index) => name === cells[index]))
