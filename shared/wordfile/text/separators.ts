import { columnNameOf } from '../table/column-names'
import { meanOf, most, shareOf, wordsIn } from '../table/measure'
import type { Separator } from '../word-list'

/** The separators that part any number of columns, as in CSV. The first wins a tie. */
export const DELIMITERS = { tab: '\t', semicolon: ';', pipe: '|', comma: ',' } as const
export type Delimiter = keyof typeof DELIMITERS

/** The bar that starts a clue on any line. */
export const SPACED_BAR = /(?:^|\s)\|(?:\s|$)/

/** The separators that start a clue only when most lines have them. */
export const SOFT_SEPARATORS = {
  dash: /\s(?:--?|[–—])(?:\s|$)/,
  colon: /:(?:\s|$)|：/,
  equals: /\s=(?:\s|$)/,
} as const
type SoftSeparator = keyof typeof SOFT_SEPARATORS

const DELIMITER_NAMES = Object.keys(DELIMITERS) as Delimiter[]
const SOFT_NAMES = Object.keys(SOFT_SEPARATORS) as SoftSeparator[]

/** Whether a separator parts columns as in CSV. */
export const isDelimiter = (separator: Separator): separator is Delimiter => separator in DELIMITERS

/** Whether a separator is a dash, a colon or an equals sign. */
export const isSoft = (separator: Separator): separator is SoftSeparator => separator in SOFT_SEPARATORS

/** The delimiter that a character is, if any. */
export const delimiterOf = (character: string | undefined): Delimiter | undefined =>
  DELIMITER_NAMES.find((name) => DELIMITERS[name] === character)

/** In a sentence a space follows a comma or a semicolon, unless it is in a number. A program puts none. */
const TIGHT: Readonly<Record<Delimiter, RegExp>> = {
  tab: /\t/,
  semicolon: /;(?!\s\s*\S)/,
  pipe: /\|/,
  comma: /,(?!\s\s*\S|(?<=\d,)\d{3}\b)/,
}

const hasTab = (line: string): boolean => line.trim().includes('\t')
const hasBar = (line: string): boolean => SPACED_BAR.test(line)

/** Whether most lines pass a test. A first line that does not may be a title, and is not counted. */
function mostBelowTitle(lines: string[], test: (line: string) => boolean): boolean {
  return most(lines, test) || (lines.length > 2 && most(lines.slice(1), test))
}

function headsColumns(line: string, delimiter: Delimiter): boolean {
  const roles = line.split(DELIMITERS[delimiter]).map((cell) => columnNameOf(cell)?.role)
  return roles.includes('word') && roles.includes('clue')
}

const headerDelimiter = (lines: string[]): Delimiter | undefined =>
  DELIMITER_NAMES.find((name) => lines.slice(0, 3).some((line) => headsColumns(line, name)))

/** The delimiter of a CSV or TSV file: the one on the most lines, unless it reads like punctuation. */
function likeliestDelimiter(lines: string[]): Delimiter | undefined {
  const scored = DELIMITER_NAMES.map((name) => {
    const share = shareOf(lines, (line) => line.includes(DELIMITERS[name]))
    const tightShare = shareOf(lines, (line) => TIGHT[name].test(line))
    return { name, score: share > 0.5 || tightShare > 0 ? share + tightShare : 0 }
  })
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.name
}

/** Of the dash, colon and equals sign that most lines have, the one that comes soonest in them. */
function softSeparator(lines: string[]): SoftSeparator | undefined {
  const placeOf = (name: SoftSeparator): number =>
    meanOf(lines, (line) => line.split(SOFT_SEPARATORS[name], 1)[0]?.length ?? 0)
  const has = (name: SoftSeparator, line: string): boolean =>
    SOFT_SEPARATORS[name].test(line.trim().slice(0, -1))
  const usual = SOFT_NAMES.filter((name) => mostBelowTitle(lines, (line) => has(name, line)))
  return usual.sort((a, b) => placeOf(a) - placeOf(b))[0]
}

const leadsWithShortCell = (line: string, delimiter: string, mostWords: number): boolean =>
  line.includes(delimiter) && wordsIn(line.slice(0, line.indexOf(delimiter))) <= mostWords

/** What is in a clue that a tab or a bar starts says nothing about the other lines. */
const beforeClue = (line: string): string => line.trim().split(/\t|\s\|\s/, 1)[0] ?? ''

function typedSeparator(lines: string[]): Separator {
  if (mostBelowTitle(lines, (line) => hasTab(line) || hasBar(line)))
    return shareOf(lines, hasTab) > shareOf(lines, hasBar) ? 'tab' : 'pipe'
  const starts = lines.map(beforeClue)
  const tight = DELIMITER_NAMES.filter((name) => name !== 'tab').find((name) =>
    mostBelowTitle(starts, (line) => TIGHT[name].test(line.split(/\s[-–—=]\s|:\s/, 1)[0] ?? '')),
  )
  const found = tight ?? softSeparator(starts) ?? headerDelimiter(starts)
  if (found) return found
  if (lines.length > 1 && mostBelowTitle(starts, (line) => leadsWithShortCell(line, ';', 3)))
    return 'semicolon'
  return lines.some(hasBar) ? 'pipe' : lines.some(hasTab) ? 'tab' : 'none'
}

/** What parts words from clues in these sample lines. `isSheet` is true of a file named as CSV or TSV. */
export function guessSeparator(lines: string[], isSheet: boolean): Separator {
  if (!isSheet) return typedSeparator(lines)
  const found = headerDelimiter(lines) ?? likeliestDelimiter(lines) ?? typedSeparator(lines)
  return found === 'none' && !lines.some((line) => line.includes(',')) ? 'comma' : found
}

/** Whether lines that are read whole look as if they had clues after all. */
export function seemToHaveClues(lines: string[]): boolean {
  if (lines.length < 3) return false
  const hasSoft = (line: string): boolean => SOFT_NAMES.some((name) => SOFT_SEPARATORS[name].test(line))
  return shareOf(lines, hasSoft) >= 0.5 || shareOf(lines, (line) => leadsWithShortCell(line, ',', 1)) >= 0.8
}
