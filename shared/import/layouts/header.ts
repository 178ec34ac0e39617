import { unquoted } from '../quotes'
import { columnNameOf, isPlainName, languageOfColumn } from './column-names'
import {
  endsWithColon,
  firstScript,
  isFormField,
  isInCapitals,
  isSentence,
  mayBeListed,
  MOST_WORDS,
  namesPart,
  soundsLikeHeading,
  startsCapital,
  startsSmall,
  STEM_LETTERS,
} from '../text-traits'
import { commonest, FEWEST, isFilled, most, SHARE, shareOf, wordsIn } from '../statistics'
import { hasCells, type Row } from '../row'

/** A header lies no further down than this many rows. */
const MOST_ROWS_ABOVE = 8
/** A header is compared with this many rows below it, and the lone name of a column with that many. */
const ROWS_COMPARED = { table: 40, column: 6 }
/** A column's name has no more characters than this, on average. */
const LONGEST_NAME = 30

const namesIn = (row: Row): string[] => row.cells.filter(isFilled).map((cell) => unquoted(cell.trim()))

/** "Word, Clue": plain names for the words and for something else. It holds anywhere in a table. */
function namesColumns(row: Row): boolean {
  if (row.filled < 2 || row.isItem || row.text.length > row.filled * LONGEST_NAME) return false
  const cells = namesIn(row)
  const names = cells.map(columnNameOf)
  const known = names.filter((name) => name !== undefined)
  const roles = new Set(known.map(({ role }) => role))
  const isPlain = known.every(({ isExact }) => isExact) || cells.every(startsCapital)
  return (
    roles.size > 1 && (roles.has('word') || known.length > 2) && isPlain && known.length * 2 > cells.length
  )
}

/** "English, Spanish": two different languages. */
function namesLanguages(row: Row | undefined): boolean {
  const cells =
    row && row.text.length < row.filled * LONGEST_NAME ? namesIn(row).slice(0, FEWEST.forHabit) : []
  return new Set(cells.flatMap((cell) => languageOfColumn(cell) ?? [])).size > 1
}

/** "Week 4, Week 5": the next lists side by side. */
const namesParts = (row: Row): boolean => !row.isLine && /\d/.test(row.text) && namesIn(row).every(namesPart)

/** "Word, Level" or "Animal, Description": one known name among short labels. */
function namesOne(cells: readonly string[]): boolean {
  const names = cells.map(columnNameOf)
  const hasCapitals = !cells.some(startsSmall)
  const known = names.filter((name) => name !== undefined)
  if (!known.some(({ role, isExact }) => (role === 'word' || role === 'clue') && (isExact || hasCapitals)))
    return false
  // "question, pregunta" is a word and its translation.
  if (!hasCapitals && known.length === cells.length && known.every(({ role }) => role === known[0]?.role))
    return false
  return cells.every(
    (cell, at) =>
      names[at] ||
      (wordsIn(cell) <= MOST_WORDS.term && hasCapitals) ||
      cell.includes('_') ||
      languageOfColumn(cell),
  )
}

/** "source, target" or "lemma, gloss, aspect, source_deck": nearly all are names, and no two mean the same. */
function areNames(cells: readonly string[]): boolean {
  const names = cells.filter(
    (cell) => isPlainName(cell) || columnNameOf(cell)?.isExact || languageOfColumn(cell),
  )
  const meanings = new Set(
    names.map((cell) => (isPlainName(cell) ? cell : (columnNameOf(cell)?.role ?? languageOfColumn(cell)))),
  )
  return meanings.size > 1 && names.length >= cells.length * SHARE.clearMajority
}

/** Whether a row of short labels differs from the rows below it in type, capitals, digits or script. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const cells = namesIn(row)
  if (below.length < 2 || cells.some((cell) => wordsIn(cell) > MOST_WORDS.name || isSentence(cell)))
    return false
  if (row.block.marks.bold && !most(below, ({ block }) => block.marks.bold === true)) return true
  const differs = (test: (name: string, cell: string) => boolean, index: number): boolean => {
    const column = below.map((other) => other.cells[index]?.trim()).filter(isFilled)
    const name = row.cells[index]?.trim()
    return (
      isFilled(name) && column.length > 1 && shareOf(column, (cell) => test(name, cell)) > SHARE.allButStrays
    )
  }
  const byKind = (name: string, cell: string): boolean =>
    /\p{L}/u.test(name) &&
    (!/\p{L}/u.test(cell) || (firstScript(name) !== firstScript(cell) && below.length > FEWEST.inRow))
  const byCase = (name: string, cell: string): boolean =>
    (startsCapital(name) && startsSmall(cell)) || (isInCapitals(name) && /\p{Ll}/u.test(cell))
  const byLength = (name: string, cell: string): boolean =>
    wordsIn(name) === 1 && wordsIn(cell) > MOST_WORDS.name
  const byCaseOrLength = (name: string, cell: string): boolean => byCase(name, cell) || byLength(name, cell)
  const columns = [...row.cells.keys()].filter((index) => isFilled(row.cells[index]))
  if (cells.every(soundsLikeHeading)) return true
  return (
    columns.some((index) => differs(byKind, index)) ||
    (!row.isLine && below.length > 2 && columns.every((index) => differs(byCaseOrLength, index)))
  )
}

/** Whether the first row of a table names its columns. Typed pairs need stronger signs than a sheet. */
function opensTable(row: Row, below: readonly Row[], hasColumns: boolean): boolean {
  if (row.isItem || (row.cells[0]?.startsWith('"') === true && !hasColumns)) return false
  if (namesLanguages(row) && !namesLanguages(below[0])) return true
  return (
    hasColumns &&
    (namesOne(namesIn(row)) ||
      (areNames(namesIn(row)) && !below.slice(0, 2).some((next) => areNames(namesIn(next)))) ||
      standsOut(row, below))
  )
}

/** Whether a lone name heads one column. It may be an entry, unless a capital or a table sets it apart. */
function headsOneColumn({ text, block }: Row, below: readonly Row[]): boolean {
  const isSheet = block.part.kind === 'table'
  const isSetApart = !startsSmall(text) && below.length > 1 && below.every((row) => startsSmall(row.text))
  if (/^(word|term)s?$/i.test(text)) return isSheet || isSetApart
  const name = columnNameOf(text)
  if (!isSheet || !name?.isExact)
    return (
      isSheet &&
      (isSetApart || startsSmall(text)) &&
      text.length > STEM_LETTERS &&
      (languageOfColumn(text) !== undefined || /^(text|name|value)s?$|_/.test(text)) &&
      !below.some((row) => languageOfColumn(row.text) || row.text.includes('_'))
    )
  return (
    name.role === 'word' &&
    (isSetApart || (startsCapital(text) && !/^(front|answer|character|concept)/i.test(text)))
  )
}

/** "Look, Cover, Write, Check": names over columns that are left for a pupil to fill. */
function headsEmptyColumns(row: Row, below: readonly Row[]): boolean {
  const isEmptyBelow = (cell: string, index: number): boolean =>
    isFilled(cell) && !below.some(({ cells }) => isFilled(cells[index]))
  const count = below.length > 2 ? row.cells.filter(isEmptyBelow).length : 0
  return !row.isItem && !row.cells.some(isSentence) && count > 1 && count * 2 >= row.filled
}

/** A title or a label such as "Class: 5B", which may stand above a header. */
const isCaption = (row: Row, width: number): boolean =>
  row.filled < Math.max(2, width / 2) ||
  endsWithColon(row.cells.find(isFilled)?.trim() ?? '') ||
  isFormField(row.text)

/** A row of capitalised cells after a gap, with rows right below it. */
const startsAnotherTable = (row: Row, next: Row | undefined): boolean =>
  row.block.marks.afterGap === true && !next?.block.marks.afterGap && !row.cells.some(startsSmall)

function markWideHeaders(wide: readonly Row[], listed: readonly Row[], hasColumns: boolean): void {
  const seen = new Set<string>()
  const isHeader = (row: Row, at: number): boolean => {
    const isFirst = row.block.part !== wide[at - 1]?.block.part && (at === 0 || !row.isLine)
    const isStart = isFirst || (hasColumns && startsAnotherTable(row, wide[at + 1]))
    const mayBeNamed = isStart || at < MOST_ROWS_ABOVE || row.block.marks.bold === true
    if (seen.has(row.text) || (seen.size > 0 && namesParts(row)) || (mayBeNamed && namesColumns(row)))
      return true
    if (isStart && opensTable(row, wide.slice(at + 1, at + ROWS_COMPARED.table), hasColumns && isFirst))
      return true
    return isFirst && hasColumns && headsEmptyColumns(row, listed.slice(listed.indexOf(row) + 1))
  }
  for (const [at, row] of wide.entries()) {
    if (!isHeader(row, at)) continue
    seen.add(row.text)
    row.place = 'header'
  }
}

/** A Markdown table must have a header, so people put their first word there. It is in small letters like the rest. */
const isLikeRows = (row: Row, listed: readonly Row[]): boolean =>
  row.filled > 1 &&
  !row.block.marks.bold &&
  namesIn(row).every(
    (cell) => startsSmall(cell) && !columnNameOf(cell) && !isPlainName(cell) && !languageOfColumn(cell),
  ) &&
  most(listed, ({ text }) => startsSmall(text))

/** Marks the rows that name columns: one near the top, and any that starts another table further down. */
export function markHeaders(rows: readonly Row[], hasColumns: boolean): void {
  const listed = rows.filter(mayBeListed)
  const width = commonest(listed.filter(hasCells).map(({ filled }) => filled)) ?? 1
  const wide = listed.filter((row) => hasCells(row) && !isCaption(row, width))
  const [first, ...below] = listed.slice(
    soundsLikeHeading(listed[0]?.text ?? '') ? 1 : 0,
    ROWS_COMPARED.column + 1,
  )
  if (!hasColumns && wide.length === 0 && first && headsOneColumn(first, below)) first.place = 'header'
  markWideHeaders(wide, listed, hasColumns)
  for (const row of rows) if (row.block.marks.header && !isLikeRows(row, listed)) row.place = 'header'
  const top = listed.findIndex(({ place }) => place === 'header')
  if (top <= MOST_ROWS_ABOVE)
    for (const row of listed.slice(0, Math.max(0, top))) if (hasCells(row)) row.place = 'caption'
}
