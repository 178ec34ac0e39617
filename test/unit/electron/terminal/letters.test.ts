import { expect, test } from 'vitest'
import { LETTER_CASES } from '../../../fixtures/letter-cases'
import { playOnce } from './harness'

const lastOf = (text: string, pattern: RegExp): string | undefined => [...text.matchAll(pattern)].at(-1)?.[1]

test.each(LETTER_CASES)('%s: %s after %s shows %s', async (language, secret, typed, board, misses) => {
  const play = (...args: string[]) => playOnce(secret, typed.split(' '), ['--language', language, ...args])
  const classic = await play()
  expect(lastOf(classic, /^Word: (.*)$/gm)).toBe(board)
  expect(lastOf(classic, /^Incorrect guesses left: (.*)$/gm)).toBe('*'.repeat(7 - misses))
  expect(lastOf(await play('--style', 'hearts'), /^=+\n(.*)\nYour guess/gm)).toBe(board)
})
