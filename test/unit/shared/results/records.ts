import type { RoundRecord } from '../../../../shared/results/progress'

/** The record of a won round, with its number as its id and its time. */
export const recordNumber = (at: number, change: Partial<RoundRecord> = {}): RoundRecord => ({
  id: `round-${at}`,
  at,
  listId: 'file-pets',
  listTitle: 'Pets',
  mode: 'solo',
  word: 'cat',
  won: true,
  misses: 1,
  lives: 7,
  ...change,
})
