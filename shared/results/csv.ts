import Papa from 'papaparse'
import { parseLanguageTag } from '../letters/languages'
import type { Messages } from '../messages/messages'
import type { RoundRecord } from './progress'

const BYTE_ORDER_MARK = '\ufeff'
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/

/** Local time in the form that Excel reads as a date in every region. */
function timeOf(at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000)
  return Number.isNaN(local.getTime()) ? '' : local.toISOString().slice(0, 19).replace('T', ' ')
}

/** A system may name its region in the POSIX way, as `de_DE.UTF-8@euro` or `C`. */
function delimiterIn(region: string): string {
  const tag = parseLanguageTag(region.replace(/[.@].*/, '')) ?? 'en'
  return (1.5).toLocaleString([tag, 'en']).includes(',') ? ';' : ','
}

/**
 * Rows as CSV for Excel, which needs a byte-order mark to read UTF-8, and semicolons in a region
 * that writes decimals with a comma. Text that could be taken for a formula gets a leading apostrophe.
 */
export function makeCsv(rows: (string | number)[][], region: string): string {
  const text = Papa.unparse(rows, { delimiter: delimiterIn(region), escapeFormulae: FORMULA })
  return `${BYTE_ORDER_MARK}${text}\r\n`
}

/** Tries at a spelling, in one cell. */
export const joinTries = (tries: readonly string[] = []): string => tries.join(' / ')

/** The history as CSV, a round to a row. It has a column for what was typed if anything was. */
export function makeHistoryCsv(
  records: readonly RoundRecord[],
  words: Messages['statistics'],
  region: string,
): string {
  const { date, list, word, result, misses, lives, typed } = words.columns
  const ifSpelled = records.some((record) => record.typed) ? (cell: string) => [cell] : () => []
  const data = records.map((record) => [
    timeOf(record.at),
    record.listTitle,
    record.word,
    record.won ? words.won : words.lost,
    record.misses,
    record.lives,
    ...ifSpelled(joinTries(record.typed)),
  ])
  return makeCsv([[date, list, word, result, misses, lives, ...ifSpelled(typed)], ...data], region)
}
