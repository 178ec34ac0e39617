import { cleanText } from '../../import/entry'
import { readCsv } from '../../import/formats/csv'
import { withPlainLineEnds } from '../../import/formats/text'
import { fail, ok, type Result } from '../../result'
import { isNameRole, roleOf } from './headings'

export const MOST_LINES = 3000
export const MOST_CHARACTERS = 2_000_000
const LONGEST_CELL = 300
const SAMPLE_LINES = 40

export type ClassListProblem = { code: 'too-many-lines' } | { code: 'open-quote'; line: number }

const BULLET = /^(?:[•◦▪■□●○‣∙·☐☑✓✔➢➤►→・\uf0a7\uf0b7]|[-*–—](?!\p{Nd})|[+>o](?= ))\s*/u
const NUMBERING =
  /^(?:[(#]?\p{Nd}{1,3}(?:\s?[.):\-–、．）])+(?!\p{Nd})|#\p{Nd}{1,3}(?= )|\(?[a-z][.)](?= ))\s*/u
const ADDRESS = /[<([]?[^\s<([,;]{1,80}@[^\s.]{1,80}\.[^\s,;]+/g
const BRACKETED_ADDRESS = /[<([][^\s<([,;]{1,80}@/
const INVERTED = /^([^,]+),(?! ?(?:Jr|Sr|II|III|IV)\.?$) ?([^,]+)$/
/** "To:" or "Cc:", in any language. */
const FIELD_LABEL = /^[\p{L} ]{1,12}[:：]/u

/** A cell as it is compared and shown. */
const cleanCell = (cell: string): string => cleanText(cell.slice(0, LONGEST_CELL).trim().replace(BULLET, ''))

/** A cell without the numbering and the email address that may stand beside a name. */
export const bareName = (cell: string): string =>
  cleanText(cell.replace(ADDRESS, ''))
    .replace(NUMBERING, '')
    .replace(/ ?[,;]$/, '')

/** "King, Ada" as "Ada King". */
export const givenNameFirst = (name: string): string => name.replace(INVERTED, '$2 $1')

const isMost = (lines: string[], test: (line: string) => boolean): boolean =>
  lines.filter(test).length * 2 > lines.length

/** The name in an address such as orla.quill@school.example. */
const nameInAddress = (address: string): string =>
  (/[^<([:"']*(?=@)/.exec(address)?.[0].match(/[\p{L}-]+/gu) ?? [])
    .map((word) => word.replace(/(?<!\p{L})\p{L}/gu, (first) => first.toUpperCase()))
    .join(' ')

function displayName(text: string): string {
  const name = cleanText(text.replace(/[([][^()[\]]{0,80}[)\]]/g, '')).replace(/^[, ]+|[, ]+$/g, '')
  return givenNameFirst(name.replace(/^["'“‘]+(.*?)["'”’]+$/, '$1').replaceAll('\\"', '"'))
}

/** The names in a line of recipients. A comma parts two of them only after an address. */
function recipientsIn(line: string): string[] {
  if (FIELD_LABEL.test(line) && !line.includes('@')) return []
  // Mail programs show someone without a name as their address, twice.
  const once = line.replace(FIELD_LABEL, '').replace(/[^\s,;]{1,80}@[^\s,;]{1,80} (?=<)/g, '')
  return once.split(';').flatMap((part) => {
    const addresses = part.match(ADDRESS) ?? []
    return part
      .split(ADDRESS)
      .flatMap((before, at) => displayName(before) || nameInAddress(addresses[at] ?? '') || [])
  })
}

function isRecipients(lines: string[]): boolean {
  const addressed = lines.filter((line) => line.includes('@'))
  const isList = (line: string): boolean =>
    BRACKETED_ADDRESS.test(line)
      ? lines.length === 1 || /(?:[>)\]][\s,;]*|,\s*)$/.test(line) || addressed.length < 3
      : !/\p{L}/u.test(line.replace(FIELD_LABEL, '').replace(ADDRESS, ''))
  return isMost(addressed, isList)
}

/** Several names may stand on one line. "King, Ada" is one, and "King, Ada; Li, Bo" two. */
function namesOnLine(line: string): string[] {
  const partsBy = (mark: RegExp): string[] => line.split(mark).filter((part) => cleanText(part))
  const bySemicolon = partsBy(/[;；؛、]/)
  const byComma = partsBy(/[,，،]/)
  if (bySemicolon.length > 1) return bySemicolon
  return byComma.length > 2 ? byComma : [line.replace(/^"([^"]*)"$/, '$1')]
}

/** The mark that sets a heading of names apart from other headings. */
function delimiterOfHeadings(lines: string[]): string | undefined {
  const known = (mark: string): number =>
    Math.max(
      ...lines.map((line) => {
        const roles = line.split(mark).map(roleOf)
        return roles.length > 1 && roles.some(isNameRole) ? roles.length : 0
      }),
    )
  return ['\t', ';', '|', ','].find((mark) => known(mark) > 0)
}

/** Without headings, lines such as "King, Ada" are names and not two cells. */
function delimiterOfBody(lines: string[]): string {
  if (lines.some((line) => /\S\t+\S/.test(line))) return '\t'
  const found = [';', '|', ','].find((mark) => isMost(lines, (line) => line.includes(mark)))
  const isInverted = found === ',' && isMost(lines, (line) => /^[^,]+, [^,\d]+$/.test(line))
  return found && !isInverted ? found : '\t'
}

function cellsOf(text: string, delimiter: string): Result<string[][], ClassListProblem> {
  // The reader takes a space after a delimiter for the middle of a sentence.
  const read = readCsv(text.replaceAll(new RegExp(`(?<=[${delimiter}]) +`, 'g'), ''), { name: '', delimiter })
  if (!read.ok) return fail({ code: 'open-quote', line: 'line' in read.problem ? read.problem.line : 1 })
  const rows = [...read.value.blocks].map(({ cells, part }) =>
    part.kind === 'lines' ? cells.join('').split(delimiter) : cells,
  )
  return ok(rows.map((row) => row.map(cleanCell)).filter((row) => row.some(Boolean)))
}

/** Columns may be lined up with spaces, which only their headings can show. */
function withTabs(text: string): string {
  const tabbed = text.replace(/(?<=\S) {2,}/g, '\t')
  return !text.includes('\t') && delimiterOfHeadings(tabbed.split('\n', SAMPLE_LINES)) === '\t'
    ? tabbed
    : text
}

/** A typed list has tabs before some of its names, and not before others. */
function linedUp(rows: string[][]): string[][] {
  const bare = rows.map((row) => row.filter(bareName))
  const width = bare[0]?.length ?? 0
  return width < 3 && bare.every((row) => row.length === width) ? bare : rows
}

/** The rows of cells in a class list as people type, paste or export one. */
export function rowsOf(source: string): Result<string[][], ClassListProblem> {
  if (source.length > MOST_CHARACTERS) return fail({ code: 'too-many-lines' })
  const text = withTabs(withPlainLineEnds(source))
  const lines = text.split('\n').filter((line) => cleanText(line))
  if (lines.length > MOST_LINES) return fail({ code: 'too-many-lines' })
  const sample = lines
    .slice(0, SAMPLE_LINES)
    .map((line) => line.replace(/"[^"]*"/g, (cell) => cell.replace(/[\t,;|]/g, ' ')))
  const headed = lines.length > 1 ? delimiterOfHeadings(sample) : undefined
  if (headed) return cellsOf(text, headed)
  const asRows = (names: string[]) =>
    names.length > MOST_LINES
      ? fail({ code: 'too-many-lines' } as const)
      : ok(names.map((name) => [cleanCell(name)]))
  if (isRecipients(sample))
    return asRows(
      text
        .replace(/\n[ \t]+|(?<=,) ?\n|\n(?=<)/g, ' ')
        .split('\n')
        .flatMap(recipientsIn),
    )
  if (lines.length === 1 && !text.includes('\t')) return asRows(namesOnLine(text.trim()))
  const rows = cellsOf(text, delimiterOfBody(sample))
  return rows.ok ? ok(linedUp(rows.value)) : rows
}
