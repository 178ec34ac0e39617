import { expect, it } from 'vitest'
import { boardOf, fitting, type Board } from '../../../../shared/game/fitting'
import { tableOf } from '../../../../shared/game/word-table'
import { played } from './rounds'

const table = tableOf('cat Cat cot côt act tot a-t a_t œuf goat'.split(' '), 3)

function fit(board: string, tried: string, more: Partial<Board> = {}): string {
  const shown = [...board].map((cell) => (cell === '?' ? null : cell))
  const spelling = { language: 'fr', accents: 'relaxed' } as const
  const rows = fitting({ shown, tried: new Set(tried), wrongWords: [], spelling, ...more }, table)
  return Array.from(rows, (row) => table.words[row]).join(' ')
}

it.each([
  ['???', '', 'cat Cat cot côt act tot œuf'],
  ['???', 'o', 'cat Cat act'],
  ['??t', 'ta', 'cot côt'],
  ['c??', 'c', 'cat cot côt'],
  ['?ô?', 'o', 'côt'],
  ['œ??', 'e', 'œuf'],
  ['?-?', '', 'a-t'],
  ['?_?', '', 'a_t'],
  ['????', '', ''],
])('fits %s, with %j tried, by %j', (board, tried, words) => expect(fit(board, tried)).toBe(words))

it('leaves out the wrong words, however they were typed', () => {
  expect(fit('???', '', { wrongWords: ['CAT', 'cot', 'oeuf', 'acts'] })).toBe('act tot')
})

it('takes a key for any letter that it finds, where a player has placed it', () => {
  expect(fit('?o?', 'o', { showsKeys: true })).toBe('cot côt tot')
})

it('is given the same board whatever the secret', () => {
  expect(boardOf(played('cat', 'tz'))).toEqual(boardOf(played('pot', 'tz')))
})
