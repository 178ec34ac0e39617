import { ok, type Result } from '../../result'
import type { Pupil } from '../changes'
import { findColumns, type Found } from './columns'
import { bareName, givenNameFirst, rowsOf, type ClassListProblem } from './rows'
import { tablesOf, type Row, type Table } from './tables'

/** A table, and how it is read. */
export type Reading = Table & Found

/** A class list as it was understood. */
export interface ClassList {
  readings: Reading[]
  /** Titles and remarks. */
  leftOut: string[]
}

/** Without a stop after it, a number is numbering only if every line has one. */
const BARE_NUMBER = /^\p{Nd}+ (?=\p{L})/u
/** Text that was copied from a page has no columns, but a date of birth shows where the name ends. */
const FROM_DATE_ON = / \d{1,4}([./-])\d{1,2}\1\d{2,4}\b.*/
const ONE_CHARACTER_SURNAME = /^([\p{sc=Han}\p{sc=Hangul}]) (?=[\p{sc=Han}\p{sc=Hangul}]{1,2}$)/u

/** The rows of a table that are pupils. */
export const bodyOf = ({ rows, hasHeadings }: Table): Row[] => rows.slice(Number(hasHeadings))

/** A table with the columns that its headings, or else its cells, point to. */
export function readingOf(table: Table): Reading {
  const headings = table.hasHeadings ? (table.rows[0]?.cells ?? []) : []
  const body = bodyOf(table).map(({ cells }) => cells)
  return { ...table, ...findColumns(headings, body) }
}

/** Reads a class list as people type, paste or export one. */
export function readClassList(text: string): Result<ClassList, ClassListProblem> {
  const rows = rowsOf(text)
  if (!rows.ok) return rows
  const { tables, leftOut } = tablesOf(rows.value)
  return ok({ readings: tables.map(readingOf), leftOut })
}

/** The pupils of a table, and nothing else of it. A number or bullet with nothing after it has an empty name. */
export function pupilsOf(reading: Reading): Pupil[] {
  const rows = bodyOf(reading)
  const pupils = rows.map(({ cells, className }) => {
    const parts = reading.name.flatMap(
      (column) => bareName(cells[column] ?? '').replace(FROM_DATE_ON, '') || [],
    )
    const own = reading.className.flatMap((column) => cells[column] || [])
    return { name: parts.join(' '), className: own.join(/^\d+$/.test(own[1] ?? '') ? '-' : ' ') || className }
  })
  const isNumbered = pupils.length > 1 && pupils.every(({ name }) => BARE_NUMBER.test(name))
  // Chinese and Korean names have no space, and Japanese ones do.
  const isUnspaced =
    reading.name.length > 1 &&
    pupils.filter(({ name }) => ONE_CHARACTER_SURNAME.test(name)).length > pupils.length * 0.7
  // A single line with a comma may as well be two children, so it is left for the one who typed it to see.
  const isAsTyped = reading.rows.length === 1 || reading.name.length > 1
  return pupils.map(({ name, className }) => {
    const bare = isNumbered ? name.replace(BARE_NUMBER, '') : name
    const ordered = isAsTyped ? bare : givenNameFirst(bare)
    return { name: isUnspaced ? ordered.replace(/(?<![ -~]) (?![ -~])/, '') : ordered, className }
  })
}
