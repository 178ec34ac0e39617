import { CLASS_CODE, filledColumns } from './columns'
import { hasTitleWord, isNameRole, roleOf } from './headings'

/** A row, with the class that a title above it has named. */
export interface Row {
  cells: string[]
  className: string
}

/** Rows that have the same columns. */
export interface Table {
  /** Whether its first row is taken for headings. */
  hasHeadings: boolean
  rows: Row[]
}

const MOST_TITLES = 6

const filled = (cells: string[]): string[] => cells.filter(Boolean)
const knownIn = (cells: string[]): number => cells.filter(roleOf).length
const namesNames = (cells: string[]): boolean => cells.some((cell) => isNameRole(roleOf(cell)))
const isPlainlyHeadings = (cells: string[]): boolean => knownIn(cells) > 1 && namesNames(cells)

/** The class that a line names: "3B", "Owls:", "Class 3B" or "Class: Owls". */
function classNamedBy(cells: string[]): string | undefined {
  const line = filled(cells).join(' ')
  const [, word = '', rest = ''] =
    /^([\p{L}\p{M}]+)( ?[:：] ?\S.*| \S{0,3}\d\S{0,3}(?: \p{L})?)$/u.exec(line) ?? []
  const own = rest.replace(/^[ :：]+|[:：]$/g, '')
  if (roleOf(word) === 'class' && filled(cells).length < 3) return own
  if (filled(cells).length > 1) return undefined
  if (CLASS_CODE.test(line) || roleOf(word) === 'year') return line.replace(/ ?[:：]$/, '')
  const title = /^(.+?) ?[:：]$/.exec(line)?.[1]
  return title && roleOf(title) ? '' : title
}

/** How many cells most rows fill. */
const usualWidth = (rows: string[][]): number =>
  rows.map((cells) => filled(cells).length).sort((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0

/** Headings in any language are words, above a column of something else. */
function differsFromBody(first: string[], body: string[][]): boolean {
  const isWord = (cell: string): boolean => /^[\p{Lu}\p{Lo}][^\p{Nd}@]+$/u.test(cell)
  const differs = (column: number): boolean =>
    isWord(first[column] ?? '') && body.every((cells) => !isWord(cells[column] ?? ''))
  return !first.some((cell) => /\p{Nd}{2}|@/u.test(cell)) && filledColumns(body).some(differs)
}

/** Where the list begins under its titles, and whether it begins with headings. */
function startOf(rows: string[][]): { at: number; hasHeadings: boolean } {
  const plain = rows.slice(0, MOST_TITLES * 4).findIndex(isPlainlyHeadings)
  if (plain >= 0 && rows.length > 1) return { at: plain, hasHeadings: true }
  const isWide = usualWidth(rows) > 1
  const named = rows.slice(0, Math.min(isWide ? MOST_TITLES : 3, rows.length - 1)).findIndex(namesNames)
  const isTitle = (cells: string[]): boolean =>
    isWide
      ? filled(cells).length < 2 || /[:：]$/.test(filled(cells)[0] ?? '')
      : hasTitleWord(cells.join(' ')) || /\d{4}/.test(cells.join())
  const body = rows.slice(0, MOST_TITLES).findIndex((cells) => !isTitle(cells))
  if (named >= 0 && (!isWide || named <= body)) return { at: named, hasHeadings: true }
  const at = Math.max(0, body)
  const [first = [], ...rest] = rows.slice(at)
  return {
    at,
    hasHeadings: isWide && rest.length > 0 && (knownIn(first) > 1 || differsFromBody(first, rest)),
  }
}

/** Among full rows, a lone cell is a remark if it has a number, or stands over new headings. */
function isRemark(rows: string[][], at: number, isWide: boolean): boolean {
  const [first = '', ...others] = filled(rows[at] ?? [])
  if (/[:：] ?\p{Nd}+$/u.test([first, ...others].join(' ')) && others.length < 2) return true
  if (roleOf(first) === 'other' && others.every((cell) => /^\p{Nd}+$/u.test(cell))) return rows.length > 2
  if (!isWide || others.length > 0) return false
  const next = rows.slice(at, at + MOST_TITLES).find((cells) => filled(cells).length > 1)
  return /[\p{Nd}:：]/u.test(first) || (next !== undefined && isPlainlyHeadings(next))
}

/** Parts rows into tables and the titles and remarks around them. Headings that come again go on with their table. */
export function tablesOf(rows: string[][]): { tables: Table[]; leftOut: string[] } {
  const start = startOf(rows)
  const isWide = usualWidth(rows.slice(start.at)) > 1
  const tables = new Map<string, Table>()
  const leftOut: string[] = []
  let table: Table | undefined
  let className = ''
  for (const [at, cells] of rows.entries()) {
    const key = filled(cells).join('\t')
    const isHeadings =
      at === start.at ? start.hasHeadings : at > start.at && (isPlainlyHeadings(cells) || tables.has(key))
    const named = isHeadings || rows.length === 1 ? undefined : classNamedBy(cells)
    if (named !== undefined) className = named
    else if (!isHeadings && (at < start.at || isRemark(rows, at, isWide)))
      leftOut.push(filled(cells)[0] ?? '')
    else if (isHeadings || !table) {
      table = tables.get(key) ?? { hasHeadings: isHeadings, rows: [{ cells, className }] }
      tables.set(isHeadings ? key : '', table)
    } else table.rows.push({ cells, className })
  }
  return { tables: [...tables.values()], leftOut }
}
