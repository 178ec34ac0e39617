import { expect, test } from 'vitest'
import { nextGuess, UsageError } from '../../../../electron/terminal'
import type { WrittenBoard } from '../../../../shared/guesser/read-board'

test('gives one new letter', async () => {
  expect(await nextGuess({ shown: '_a__a_', wrong: ['e', 'o'], language: 'en' })).toMatch(/^(?![aeo])[a-z]$/)
})

test.each<[WrittenBoard, string]>([
  [{ shown: 'OXY_EN', wrong: ['A'], language: 'en-GB' }, 'g'],
  [{ shown: 'ice crea_', wrong: new Set('k') }, 'm'],
  [{ shown: '_at', wrong: 'e', words: ['vat', 'dog'] }, 'v'],
  [{ shown: 'e_e', language: 'fr', words: ['été'] }, 't'],
  [{ shown: '____', wrong: ['e'], language: 'it' }, 'a'],
])('%o gives %s', async (board, letter) => expect(await nextGuess(board)).toBe(letter))

test.each([
  [undefined, 'A board is an object'],
  [{ wrong: [] }, 'A board is an object'],
  [{ shown: 7 }, 'shown must be'],
  [{ shown: '' }, 'no letter to guess'],
  [{ shown: 'cat' }, 'no letter to guess'],
  [{ shown: '_'.repeat(201) }, 'longer than 200'],
  [{ shown: '_a_', wrong: 3 }, 'wrong must be'],
  [{ shown: '_a_', wrong: ['eo'] }, '"eo" is not one letter'],
  [{ shown: '_a_', wrong: ['7'] }, '"7" is not one letter'],
  [{ shown: '_a_', wrong: ['A'] }, '"A" is both shown and wrong'],
  [{ shown: '_a_', language: 'not a language' }, 'language must be'],
  [{ shown: '_a_', lives: 0 }, 'lives must be'],
  [{ shown: '_', wrong: [...'abcdefghijklmnopqrstuvwxyz'] }, 'No untried letter'],
])('refuses %o', async (board, message) => {
  const guess = nextGuess(board as WrittenBoard)
  await expect(guess).rejects.toThrow(UsageError)
  await expect(guess).rejects.toThrow(message)
})
