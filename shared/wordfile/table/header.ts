import { languageNamed } from '../language/language-names'
import { columnNameOf } from './column-names'
import { wordsIn } from './measure'
import { filledCells, type Row, type Shape } from './table'

/** A header lies no further down than this many rows. */
const MOST_ROWS_ABOVE = 10

const isCapitalised = (cell: string): boolean => !/^\s*\p{Ll}/u.test(cell)

/** "Word, Clue": names for both of the columns that matter. */
function namesBoth(row: Row): boolean {
  const names = filledCells(row).map(columnNameOf)
  const has = (role: string): boolean => names.some((name) => name?.role === role)
  return (
    has('word') && has('clue') && names.some((name) => name?.isExact || isCapitalised(row.cells.join('')))
  )
}

/** "Word, Level" or "Animal, Description": one known name among short labels. */
function namesOne(row: Row): boolean {
  const cells = filledCells(row)
  const names = cells.map(columnNameOf)

  if (!names.some((name) => name?.isExact && name.role !== 'other')) return false
  const hasCapitals = cells.every(isCapitalised)
  return cells.every((cell, index) => names[index] || (wordsIn(cell) <= 3 && hasCapitals) || /_/.test(cell))
}

/** Over a single column, "front" or "question" in small letters is more likely the first word. */
function namesLoneColumn(cell: string): boolean {
  const name = columnNameOf(cell)
  if (!name || name.role === 'other') return false
  return name.isExact ? isCapitalised(cell) || /^\s*(word|term)s?\s*$/.test(cell) : /\swords\s*$/i.test(cell)
}

/** "English, Spanish": two different languages. */
function namesLanguages(row: Row | undefined): boolean {
  const cells = row ? filledCells(row).filter((cell) => !columnNameOf(cell)) : []
  const [first, second] = cells.map((cell) => () => languageNamed(cell))
  const language = second && first?.()
  return language !== undefined && ![language, undefined].includes(second?.())
}

function isHeader(rows: Row[], index: number, shape: Shape): boolean {
  const row = rows[index]
  if (!row || row.role === 'entry' || row.role === 'title') return false
  if (row.role === 'header' || namesBoth(row)) return true
  if (filledCells(row).length === 1) return headsOneColumn(rows, index, shape)
  return shape !== 'pairs' && (namesOne(row) || (namesLanguages(row) && !namesLanguages(rows[index + 1])))
}

/** A lone "Word" opens its table or follows an empty row. In typed text, only its capital tells it from an entry. */
function headsOneColumn(rows: Row[], index: number, shape: Shape): boolean {
  const [name = '', ...below] = rows.slice(index, index + 4).map((row) => filledCells(row).join('\t'))
  if ((index > 0 && !followsGap(rows, index)) || below.some((text) => text.includes('\t'))) return false
  if (shape === 'sheet') return namesLoneColumn(name)
  return /^(Word|WORD)[sS]?\s*$/.test(name) && below.length > 0 && !below.some(isCapitalised)
}

const followsGap = (rows: Row[], index: number): boolean =>
  (rows[index]?.line ?? 0) > (rows[index - 1]?.line ?? 0) + 1

/** A title or a label such as "Class: 5B", which may stand above a header. */
const isCaption = (row: Row): boolean =>
  row.role !== 'entry' && (filledCells(row).length === 1 || /:\s*$/.test(filledCells(row)[0] ?? ''))

/** The index of the row that names the columns, or -1. */
export function findHeader(rows: Row[], shape: Shape): number {
  return rows.slice(0, MOST_ROWS_ABOVE).findIndex((row, index) => {
    const isOnTop = rows.slice(0, index).every(isCaption)
    if (isOnTop && (shape !== 'pairs' || index <= 1)) return isHeader(rows, index, shape)
    return row.role === 'header' || (shape !== 'pairs' && followsGap(rows, index) && namesBoth(row))
  })
}
