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
  // "question, pregunta" is a word and its translation.
  if (!hasCapitals && names.every((name) => name?.role === names[0]?.role)) return false
  return cells.every((cell, index) => names[index] || (wordsIn(cell) <= 3 && hasCapitals) || /_/.test(cell))
}

/** "Animal, Sound": short labels with capitals, over a sheet that has none. */
function standsOut([row, ...below]: Row[]): boolean {
  const isLabel = (cell: string): boolean => /^\s*\p{Lu}\p{Ll}/u.test(cell) && wordsIn(cell) <= 2
  const isSmall = (other: Row): boolean => !filledCells(other).some(isCapitalised)
  return row !== undefined && filledCells(row).every(isLabel) && below.length > 2 && below.every(isSmall)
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
  if (shape === 'sheet' && standsOut(rows.slice(index))) return true
  return shape !== 'pairs' && (namesOne(row) || (namesLanguages(row) && !namesLanguages(rows[index + 1])))
}

/** A lone name opens its table or follows an empty row. It may be an entry, unless a capital sets it apart. */
function headsOneColumn(rows: Row[], index: number, shape: Shape): boolean {
  const [text = '', ...below] = rows.slice(index, index + 4).map((row) => filledCells(row).join('\t').trim())
  if ((index > 0 && !followsGap(rows, index)) || below.some((cell) => cell.includes('\t'))) return false
  const isSetApart = isCapitalised(text) && below.length > 0 && !below.some(isCapitalised)
  if (/^(word|term)s?$/i.test(text)) return shape === 'sheet' || (isSetApart && /^w/i.test(text))
  const name = columnNameOf(text)
  if (shape !== 'sheet' || !name?.isExact || name.role === 'other' || followsGap(rows, index + 1))
    return false
  return isSetApart || (name.role === 'word' && isCapitalised(text) && !/^(front|answer)/i.test(text))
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
