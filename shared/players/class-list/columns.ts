import { isNameRole, isSurnameFirst, roleOf, type Role } from './headings'
import { bareName } from './rows'

/** The columns that are read, in the order in which they are joined. Nothing is kept of any other. */
export interface Columns {
  name: number[]
  className: number[]
}

/** Columns, and whether they are more than a guess. */
export type Found = Columns & { isSure: boolean }

type Rows = readonly (readonly string[])[]

/** A class such as 3B, 5a, 10-C or 2º A. */
export const CLASS_CODE = /^\p{Nd}{1,2}(?:[ .º°ª/-]{0,3}\p{L}|\p{L}{2})$/u
const SEX = /^(?:[mfwdx]|male|female|boy|girl)$/i
const NAME = /^(?=.*[\p{Lu}\p{Lo}])[\p{L}\p{M} .,'’"“”()·・-]+$/u

const valuesOf = (rows: Rows, column: number): string[] => rows.flatMap((row) => row[column] || [])
const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / (items.length || 1)
const hasWords = (rows: Rows, column: number): boolean =>
  valuesOf(rows, column).some((cell) => /^\D*\p{L}{2}\D*$/u.test(bareName(cell)))
const hasWholeNames = (rows: Rows, column: number): boolean =>
  shareOf(valuesOf(rows, column), (cell) => /\S[ ,]+\S/.test(bareName(cell))) > 0.6

/** The numbers of the columns that hold anything. */
export function filledColumns(rows: Rows): number[] {
  const width = Math.max(0, ...rows.map((row) => row.length))
  return [...Array(width).keys()].filter((column) => rows.some((row) => row[column]))
}

/** Most rows have a name there, and few have the same one. */
function looksLikeNames(rows: Rows, column: number): boolean {
  const values = valuesOf(rows, column).map(bareName)
  if (rows.length > 1 && values.every((cell) => SEX.test(cell))) return false
  const isVaried = values.length < 4 || new Set(values).size > values.length * 0.55
  const isName = (cell: string): boolean => NAME.test(cell)
  return isVaried && values.length * 2 > rows.length && shareOf(values, isName) > 0.7
}

/** The first column that looks like names, with the next if it does too and the first has only single words. */
function guessName(rows: Rows, open: number[]): number[] {
  const [first, second] = open.filter((column) => looksLikeNames(rows, column))
  if (first === undefined) {
    const lettered = open.find((column) => hasWords(rows, column))
    return lettered === undefined ? open.slice(0, 1) : [lettered]
  }
  if (second === undefined || second > first + 1 || hasWholeNames(rows, first)) return [first]
  return [first, second]
}

function guessClass(rows: Rows, open: number[]): number[] {
  const isClasses = (column: number): boolean =>
    shareOf(valuesOf(rows, column), (cell) => CLASS_CODE.test(cell)) > 0.8
  return open.filter(isClasses).slice(0, 1)
}

/** A year and a letter make one class. A class that has its own name needs no year. */
function classColumns(rows: Rows, years: number[], classes: number[]): number[] {
  const columns = [...years.slice(0, 1), ...classes]
  const [year, own] = columns
  if (own === undefined || year === undefined) return year === undefined ? [] : [year]
  const isPart = valuesOf(rows, own).every((cell) => /^(?:\p{L}|\p{Nd}{1,2})$/u.test(cell))
  return isPart ? [year, own] : classes.slice(0, 1)
}

/** The parts of the name by their headings, in the order in which it is said. */
function nameColumns(headings: readonly string[], rows: Rows, under: (role: Role) => number[]): number[] {
  const first = (role: Role): number[] => under(role).slice(0, 1)
  const [bare] = under('name')
  const holds = (whole: number, part: number): boolean =>
    shareOf(rows, (row) => !row[part] || row[whole]?.includes(row[part]) === true) >= 0.5
  let given = first('given')
  let family = first('family')
  const parts = [...given, ...family]
  if (parts.length < 2) {
    const isWhole = bare !== undefined && parts.every((part) => holds(bare, part))
    const whole = [
      ...under('whole'),
      ...(isWhole ? [bare] : []),
      ...(bare === undefined ? under('pupil').filter((column) => hasWords(rows, column)) : []),
    ].at(0)
    if (whole !== undefined) return [whole]
    if (given.length === 0) given = first('name')
    else family = first('name')
  }
  const twin = under('family').filter(
    (column) => column === (family[0] ?? NaN) + 1 && headings[column] === headings[column - 1],
  )
  const surnames = [...family, ...twin, ...first('secondFamily')]
  const isTurned = isSurnameFirst(headings[family[0] ?? -1] ?? '')
  return isTurned ? [...surnames, ...given] : [...given, ...first('between'), ...surnames]
}

/** Middle names are left out, unless two pupils of a class would then have one name. */
function withMiddleIfNeeded(rows: Rows, { name, className }: Columns, [middle]: number[]): number[] {
  const different = (columns: number[]): number =>
    new Set(rows.map((row) => [...columns, ...className].map((column) => row[column]).join('\t'))).size
  const longer = middle === undefined ? name : name.toSpliced(1, 0, middle)
  return different(longer) > different(name) ? longer : name
}

/** Which columns hold the name and the class: by their headings where those are known, and else by their look. */
export function findColumns(headings: readonly string[], rows: Rows): Found {
  const filled = filledColumns(rows)
  const roles = headings.map(roleOf)
  const under = (role: Role | undefined): number[] => filled.filter((column) => roles[column] === role)
  const unknown = under(undefined)
  const stated = classColumns(rows, under('year'), under('class'))
  const className = stated.length > 0 || filled.length < 2 ? stated : guessClass(rows, unknown)
  const name = nameColumns(headings, rows, under)
  const open = unknown.filter((column) => !className.includes(column))
  const [only, ...others] = name
  if (only === undefined) {
    const lettered = open.filter((column) => hasWords(rows, column))
    return {
      name: guessName(rows, open),
      className,
      isSure: filled.length < 2 || (lettered.length === 1 && headings.length > 0),
    }
  }
  const mayLackPart =
    others.length === 0 &&
    !hasWholeNames(rows, only) &&
    open.some((column) => Math.abs(column - only) === 1 && looksLikeNames(rows, column))
  const isRepeated = filled.some(
    (column) =>
      isNameRole(roles[column]) &&
      !name.includes(column) &&
      name.some((used) => headings[used] === headings[column]),
  )
  const isSurnameAlone = others.length === 0 && roles[only] === 'family' && open.length > 0
  const isSure = !mayLackPart && !isRepeated && !isSurnameAlone
  return { name: withMiddleIfNeeded(rows, { name, className }, under('middle')), className, isSure }
}
