import { cleanText } from '../import/entry'

/** One line of a class list. The class is empty unless the list gives one. */
export interface Pupil {
  name: string
  className: string
}

const BULLET = /^(?:[•◦▪■□●○‣∙·☐☑✓✔➢➤►→・\uf0a7\uf0b7]|[-*–—](?!\p{Nd})|[+>o](?= ))\s*/u
const NUMBERING =
  /^(?:[(#]?\p{Nd}{1,3}(?:\s?[.):\-–、．）])+(?!\p{Nd})|#\p{Nd}{1,3}(?= )|\(?[a-z][.)](?= ))\s*/u
/** Without a stop after it, a number is numbering only if every line has one. */
const BARE_NUMBER = /^\p{Nd}+ (?=\p{L})/u
const ADDRESS = /[<(]?[^\s<(,;]+@[^\s.]+\.[^\s,;]+/g
const SEX = /^(?:[mfwdx]|male|female|boy|girl)$/i

/** The headings of a class list's columns, in the languages of the interface. */
const NAME_HEADING =
  /^(?:(?:(?:first|last|given|family|full|student|pupil)(?:'s)? ?)?names?|first|last|(?:fore|sur)names?|students?|pupils?|nombres?(?: y apellidos| completo)?|apellidos?|alumn[oa]s?|estudiantes?|(?:pré)?noms?|nom de famille|élèves?|(?:vor|nach|familien)?namen?|schüler(?:in)?)$/iu
const CLASS_HEADING = /^(?:class|form|group|homeroom|clase|curso|grupo|classe|groupe|klasse|gruppe)$/iu

const hasLetter = (text: string): boolean => /\p{L}/u.test(text)

function cleanCell(cell: string): string {
  const text = cleanText(cleanText(cell.trim().replace(BULLET, '')).replace(ADDRESS, ''))
  return text
    .replace(NUMBERING, '')
    .replace(/ ?[,;]$/, '')
    .replace(/^"([^"]*)"$/, '$1')
}

/** Cells are parted by tabs, or as in a CSV file if the first line has a heading. "Lovelace, Ada" is one name. */
function rowsOf(lines: string[]): string[][] {
  const hasHeading = (mark: string): boolean =>
    lines[0]?.includes(mark) === true &&
    lines[0].split(mark).some((cell) => NAME_HEADING.test(cleanCell(cell)))
  const separator = ['\t', ';', ','].find(hasHeading) ?? '\t'
  const cells = new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`)
  return lines.map((line) => line.split(separator === '\t' ? separator : cells).map(cleanCell))
}

const joined = (row: string[], isWanted: (cell: string, column: number) => boolean): string =>
  row.filter((cell, column) => cell && isWanted(cell, column)).join(' ')

function underHeadings(headings: string[], rows: string[][]): Pupil[] {
  const under = (heading: RegExp) => (_: string, column: number) => heading.test(headings[column] ?? '')
  return rows.map((row) => ({
    name: joined(row, under(NAME_HEADING)),
    className: joined(row, under(CLASS_HEADING)),
  }))
}

/** The name is what is left of a row without its numbers, dates, codes and a column of sexes. */
function withoutHeadings(rows: string[][]): Pupil[] {
  const isSexes = (column: number): boolean =>
    rows.length > 1 && rows.every((row) => !row[column] || SEX.test(row[column]))
  const isName = (cell: string, column: number): boolean =>
    hasLetter(cell) && !/\p{Nd}/u.test(cell) && !isSexes(column)
  return rows.map((row) => {
    const first = row.find(hasLetter) ?? row.find(Boolean) ?? ''
    const isRest = (cell: string, column: number): boolean => cell === first || isName(cell, column)
    const startsWithCode = !/\p{L}{2}/u.test(first) && /\p{Nd}/u.test(first) && row.some(isName)
    return { name: joined(row, startsWithCode ? isName : isRest), className: '' }
  })
}

/** A line that ends in a colon names the class of those under it. */
function underTitles(pupils: Pupil[]): Pupil[] {
  let title = ''
  return pupils.flatMap(({ name, className }) => {
    const heading = /^(.+?) ?[:：]$/.exec(name)?.[1]
    if (heading === undefined) return { name, className: className || title }
    title = NAME_HEADING.test(heading) ? '' : heading
    return []
  })
}

/** Three or more names may also stand on one line. */
function linesOf(text: string): string[] {
  const lines = text.split(/[\n\r\v\u2028\u2029]/).filter((line) => cleanText(line))
  const parts = lines.length === 1 ? text.split(/[,;、،]/).filter((part) => cleanText(part)) : []
  return parts.length > 2 ? parts : lines
}

/** The names in a class list as people type or paste one. A number or bullet with nothing after it has an empty name. */
export function parseClassList(text: string): Pupil[] {
  const rows = rowsOf(linesOf(text))
  const headingsAt =
    rows.length > 1 ? rows.slice(0, 3).findIndex((row) => row.some((cell) => NAME_HEADING.test(cell))) : -1
  const headings = rows[headingsAt]
  const isTable = headings && (headingsAt === 0 || headings.length > 1)
  const pupils = underTitles(
    isTable ? underHeadings(headings, rows.slice(headingsAt + 1)) : withoutHeadings(rows),
  )
  const isNumbered = pupils.length > 1 && pupils.every(({ name }) => BARE_NUMBER.test(name))
  return isNumbered
    ? pupils.map((pupil) => ({ ...pupil, name: pupil.name.replace(BARE_NUMBER, '') }))
    : pupils
}
