import { certificate, classReport } from './progress-sheets'
import type { SheetKind } from './sheet-kind'
import { cards, crossword, lookCover, matching, missingLetters, wordSearch } from './worksheets'

/** Every kind of sheet, in the order that they are offered. */
export const SHEET_KINDS: readonly [SheetKind, ...SheetKind[]] = [
  lookCover,
  missingLetters,
  matching,
  wordSearch,
  crossword,
  cards,
  classReport,
  certificate,
]
