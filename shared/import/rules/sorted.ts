import { shareOf } from '../statistics'
import type { Row } from '../row'
import type { Verdict } from '../verdict'
import { verdict } from './rule'

const FEWEST_SORTED = 20

const keyOf = (row: Row | undefined): string => (row?.text ?? '').slice(0, 40).toLowerCase()

/** In an alphabetical list, a supposed label that stands in its place in the alphabet is a word: `January`. */
export function withSortedWords(rows: readonly Row[], verdicts: readonly Verdict[]): readonly Verdict[] {
  const isWord = (at: number): boolean => verdicts[at]?.role === 'word'
  const follows = (at: number): boolean => keyOf(rows[at - 1]).localeCompare(keyOf(rows[at]), 'en') <= 0
  const fitsIn = (at: number): boolean =>
    verdicts[at]?.reason === 'label' &&
    /^[\p{L}-]{3,}$/u.test(keyOf(rows[at])) &&
    isWord(at - 1) &&
    isWord(at + 1) &&
    follows(at) &&
    follows(at + 1)
  const fitting = new Set([...rows.keys()].filter(fitsIn))
  if (fitting.size === 0) return verdicts
  const pairs = [...rows.keys()].filter((at) => isWord(at) && isWord(at - 1))
  if (pairs.length < FEWEST_SORTED || shareOf(pairs, follows) < 0.9) return verdicts
  return verdicts.map((old, at) => (fitting.has(at) ? verdict('word', 'in-list') : old))
}
