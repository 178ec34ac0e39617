import { hasLetter } from '../entry'
import { most } from './measure'
import { filledCells, type Row } from './table'

/** A handout has no more lines than this above its list. */
export const MOST_LINES_ABOVE = 8

const NUMBERED_PART = new RegExp(
  String.raw`(?<!\p{L})(week|unit|lesson|chapter|list|grade|year|semana|unidad|lección|semaine|unité|leçon|liste|woche|lektion|kapitel|урок) ?\d`,
  'iu',
)
const KIND_OF_LIST = /\b(spelling (list|words|test)|word ?list|vocabulary (list|words)|sight words)\b/i

const textOf = (row: Row): string => filledCells(row).join(' ').trim().slice(0, 400)
const startsSmall = (row: Row): boolean => /^\p{Ll}/u.test(textOf(row))
const endsWithColon = (row: Row): boolean => /[:：]$/.test(textOf(row))
const hasClue = (row: Row): boolean => filledCells(row).length > 1
const isItem = (row: Row): boolean => row.role === 'item'
const soundsLikeTitle = (row: Row): boolean =>
  NUMBERED_PART.test(textOf(row)) || KIND_OF_LIST.test(textOf(row))

/** The lines above a list with bullets or numbers: its title, a space for a name, instructions. */
function linesAboveItems(rows: Row[]): number {
  const count = rows.findIndex(isItem)
  if (count < 1 || count > MOST_LINES_ABOVE || !most(rows.slice(count), isItem)) return 0
  const isLikeEntry = (row: Row): boolean =>
    row.role === 'entry' || (startsSmall(row) && !endsWithColon(row) && !soundsLikeTitle(row))
  return rows.slice(0, count).some(isLikeEntry) ? 0 : count
}

/** Whether an empty line follows the first row, in a list that is not simply double-spaced. */
function isSetOff([first, second, third]: Row[]): boolean {
  if (!first || !second || second.line === first.line + 1) return false
  return third ? third.line - second.line < second.line - first.line : hasClue(second)
}

function isTitle(rows: Row[], hasTitle: boolean): boolean {
  const [first, ...rest] = rows
  if (!first || rest.length === 0 || first.role === 'entry' || isItem(first)) return false
  if (first.role === 'title' || (endsWithColon(first) && !most(rest, endsWithColon))) return true
  if (hasTitle || !hasLetter(textOf(first))) return false
  if (soundsLikeTitle(first) && !rest.some(soundsLikeTitle)) return !hasClue(first) || isSetOff(rows)
  if (hasClue(first) || startsSmall(first)) return false
  const isApart = (row: Row): boolean =>
    startsSmall(row) && (hasClue(row) || rest[0]?.line !== first.line + 1)
  return isSetOff(rows) || (rest.length > 1 && rest.every(isApart))
}

/** How many rows at the top of a table without a header are a title or the like, and not entries. */
export function countTitleRows(rows: Row[], hasTitle: boolean): number {
  const aboveItems = linesAboveItems(rows)
  if (aboveItems > 0) return aboveItems
  return isTitle(rows, hasTitle) ? 1 : 0
}

/** Whether a text has letters and is not a blank to fill in. */
export const couldBeTitle = (text: string): boolean => hasLetter(text) && !/___|\.{4}/.test(text)

/** The title among the rows above a list. */
export function titleAmong(rows: Row[]): string | undefined {
  const texts = rows.map((row) => filledCells(row).join(' – '))
  return texts.find(couldBeTitle)?.replace(/[:：]\s?$/, '')
}
