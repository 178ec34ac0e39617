import { unquoted } from '../quotes'
import { columnNameOf, isPlainName, languageOfColumn } from './column-names'
import {
  endsWithColon,
  firstScript,
  isFormField,
  isInCapitals,
  isSentence,
  mayBeListed,
  namesPart,
  soundsLikeHeading,
  startsCapital,
  startsSmall,
} from '../text-traits'
import { commonest, isFilled, most, shareOf, wordsIn } from '../statistics'
import { hasCells, isAfterGap, type Row } from '../row'
import { FEWEST, MOST_WORDS, SHARE, STEM_LETTERS } from '../thresholds'

/** A header lies no further down than this many rows. */
const MOST_ROWS_ABOVE = 8
/** A header is compared with this many rows below it, and the lone name of a column with that many. */
const ROWS_COMPARED = { table: 40, column: 6 }
/** A column's name has no more characters than this, on average. */
const LONGEST_NAME = 30

const namesIn = (row: Row): string[] => row.cells.filter(isFilled).map((cell) => unquoted(cell.trim()))

const isName = (cell: string): boolean =>
  !!columnNameOf(cell) || isPlainName(cell) || !!languageOfColumn(cell)

/** "Word, Clue": plain names for the words and for something else. It holds anywhere in a table. */
function namesColumns(row: Row): boolean {
  if (row.filled < 2 || row.isItem || row.text.length > row.filled * LONGEST_NAME) return false
  const cells = namesIn(row)
  const known = cells.flatMap((cell) => columnNameOf(cell) ?? [])
  const roles = new Set(known.map(({ role }) => role))
  const isPlain = known.every(({ isExact }) => isExact) || cells.every(startsCapital)
  return roles.size > 1 && (roles.has('word') || known.length > 2) && isPlain && known.length * 2 > row.filled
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
  const areCapital = !cells.some(startsSmall)
  const known = cells.flatMap((cell) => columnNameOf(cell) ?? [])
  const roles = new Set(known.filter(({ isExact }) => isExact || areCapital).map(({ role }) => role))
  // "question, pregunta" is a word and its translation.
  if (!areCapital && known.length === cells.length && roles.size === 1) return false
  const isLabel = (cell: string): boolean => (areCapital && wordsIn(cell) <= MOST_WORDS.term) || isName(cell)
  return (roles.has('word') || roles.has('clue')) && cells.every(isLabel)
}

/** "source, target" or "lemma, gloss, aspect, source_deck": nearly all are names, and no two mean the same. */
function areNames(row: Row): boolean {
  const meanings = namesIn(row).flatMap((cell) => {
    const name = columnNameOf(cell)
    return isPlainName(cell) ? cell : name?.isExact ? name.role : (languageOfColumn(cell) ?? [])
  })
  return new Set(meanings).size > 1 && meanings.length >= row.filled * SHARE.clearly
}

const differInCase = (one: string, other: string): boolean =>
  (startsCapital(one) && startsSmall(other)) ||
  (isInCapitals(one) !== isInCapitals(other) && /\p{Ll}/u.test(one + other))

/** Whether a row of short labels differs from the rows below it in type, capitals, digits or script. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const cells = namesIn(row)
  if (below.length < 2 || cells.some((cell) => wordsIn(cell) > MOST_WORDS.name || isSentence(cell)))
    return false
  const isBold =
    row.block.marks.bold && !isLikeRows(row, below) && !most(below, ({ block }) => block.marks.bold === true)
  const differing = (test: (name: string, cell: string) => boolean): boolean[] =>
    row.cells.flatMap((name, index) => {
      const column = isFilled(name) ? below.flatMap((other) => other.cells[index]?.trim() || []) : []
      return column.length > 1 ? shareOf(column, (cell) => test(name.trim(), cell)) > SHARE.allButStrays : []
    })
  const byKind = (name: string, cell: string): boolean =>
    /\p{L}/u.test(name) &&
    (!/\p{L}/u.test(cell) || (firstScript(name) !== firstScript(cell) && below.length > FEWEST.inRow))
  const byLook = (name: string, cell: string): boolean =>
    differInCase(name, cell) || (wordsIn(name) === 1 && wordsIn(cell) > MOST_WORDS.name)
  const looksOther = !row.isLine && below.length > 2 && most(differing(byLook), Boolean)
  return isBold || looksOther || cells.every(soundsLikeHeading) || differing(byKind).includes(true)
}

/** Whether the first row of a table names its columns. Typed pairs need stronger signs than a sheet. */
function opensTable(row: Row, below: readonly Row[], hasColumns: boolean): boolean {
  if (row.isItem || (row.cells[0]?.startsWith('"') === true && !hasColumns)) return false
  if (namesLanguages(row) && !namesLanguages(below[0])) return true
  if (!hasColumns) return false
  return (
    namesOne(namesIn(row)) || (areNames(row) && !below.slice(0, 2).some(areNames)) || standsOut(row, below)
  )
}

/** Whether a lone name heads one column. It may be an entry, unless a capital or a table sets it apart. */
function headsOneColumn({ text, block }: Row, below: readonly Row[]): boolean {
  const isSheet = block.part.kind === 'table'
  const isSetApart = !startsSmall(text) && below.length > 1 && below.every((row) => startsSmall(row.text))
  if (/^(word|term)s?$/i.test(text)) return isSheet || isSetApart
  if (!isSheet) return false
  const { role, isExact } = columnNameOf(text) ?? {}
  const mayBeEntry = !startsCapital(text) || /^(front|answer|character|concept)/i.test(text)
  if (isExact) return role === 'word' && (isSetApart || !mayBeEntry)
  const isField = (cell: string): boolean => !!languageOfColumn(cell) || /^(text|name|value)s?$|_/.test(cell)
  const isOnlyName = text.length > STEM_LETTERS && isField(text) && !below.some((row) => isField(row.text))
  return isOnlyName && (isSetApart || startsSmall(text))
}

/** "Look, Cover, Write, Check": names over columns that are left for a pupil to fill. */
function headsEmptyColumns(row: Row, below: readonly Row[]): boolean {
  const isEmptyBelow = (cell: string, index: number): boolean =>
    isFilled(cell) && !below.some(({ cells }) => isFilled(cells[index]))
  const count = below.length > 2 ? row.cells.filter(isEmptyBelow).length : 0
  return !row.isItem && !row.cells.some(isSentence) && count > 1 && count * 2 >= row.filled
}

/** A title or a label such as "Class: 5B", which may stand above a header. */
const isCaption = ({ filled, cells, text }: Row, width: number): boolean =>
  filled < Math.max(2, width / 2) || endsWithColon(cells.find(isFilled)?.trim() ?? '') || isFormField(text)

function markWideHeaders(wide: readonly Row[], listed: readonly Row[], hasColumns: boolean): void {
  const seen = new Set<string>()
  const isHeader = (row: Row, at: number): boolean => {
    const isFirst = row.block.part !== wide[at - 1]?.block.part && (at === 0 || !row.isLine)
    const isSetOff = isAfterGap(row) && !isAfterGap(wide[at + 1]) && !row.cells.some(startsSmall)
    const isStart = isFirst || (hasColumns && isSetOff)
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

/** Whether a row that is only styled as a header is an entry: in small letters, or in two scripts, like the rest. */
function isLikeRows(row: Row, below: readonly Row[]): boolean {
  const cells = namesIn(row)
  if (row.filled < 2 || cells.some(isName)) return false
  const scriptsOf = (other: Row): string[] => namesIn(other).map(firstScript)
  const isTranslated =
    new Set(scriptsOf(row)).size > 1 && most(below, (one) => scriptsOf(one).join() === scriptsOf(row).join())
  return (
    isTranslated ||
    (!row.block.marks.bold && cells.every(startsSmall) && most(below, ({ text }) => startsSmall(text)))
  )
}

/** Marks the rows that name columns: one near the top, and any that starts another table further down. */
export function markHeaders(rows: readonly Row[], hasColumns: boolean): void {
  const listed = rows.filter(mayBeListed)
  const width = commonest(listed.filter(hasCells).map(({ filled }) => filled)) ?? 1
  const wide = listed.filter((row) => hasCells(row) && !isCaption(row, width))
  const start = Number(soundsLikeHeading(listed[0]?.text ?? ''))
  const [first, ...below] = listed.slice(start, start + ROWS_COMPARED.column)
  if (!hasColumns && wide.length === 0 && first && headsOneColumn(first, below)) first.place = 'header'
  markWideHeaders(wide, listed, hasColumns)
  const compared = listed.slice(0, ROWS_COMPARED.table)
  for (const row of rows) if (row.block.marks.header && !isLikeRows(row, compared)) row.place = 'header'
  const top = listed.findIndex(({ place }) => place === 'header')
  const above = top > 0 && top <= MOST_ROWS_ABOVE ? listed.slice(0, top) : []
  for (const row of above.filter(hasCells)) row.place = 'caption'
}
