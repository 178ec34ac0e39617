import type { Messages } from '../locales/messages'
import type { Answer } from './events'
import { makeCsv } from './spreadsheet'

/** Local time in the form that Excel reads as a date in every region. */
export function timeOf(at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000)
  return Number.isNaN(local.getTime()) ? '' : local.toISOString().slice(0, 19).replace('T', ' ')
}

/** Tries at a spelling, in one cell. */
export const joinTries = (tries: readonly string[] = []): string => tries.join(' / ')

/** The history as CSV, a round to a row. It has a column for what was typed if anything was. */
export function makeHistoryCsv(
  records: readonly Answer[],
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
