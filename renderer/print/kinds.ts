import type { SheetKind } from './sheet-kind'
import { cards, lookCover } from './worksheets'

/** Every kind of sheet, in the order that they are offered. */
export const SHEET_KINDS: readonly [SheetKind, ...SheetKind[]] = [lookCover, cards]
