import { expect, test } from 'vitest'
import { fixture, playOnce } from './harness'

interface Game {
  name: string
  secret: string
  args: string[]
  guesses: string[]
}

const GAMES = JSON.parse(fixture('games.json')) as Game[]
const LETTERS = JSON.parse(fixture('letters.json')) as (Game & { board: string; misses: number })[]

const linesOf = (text: string): string[] => text.split('\n').map((line) => line.trimEnd())

test.each(GAMES)('plays $name line for line', async ({ name, secret, args, guesses }) => {
  expect(linesOf(await playOnce(secret, guesses, args))).toEqual(linesOf(fixture(name)))
})

test.each(LETTERS)('$name', async ({ secret, args, guesses, board, misses }) => {
  const shown = await playOnce(secret, guesses, args)
  const last = (pattern: RegExp): string | undefined => [...shown.matchAll(pattern)].at(-1)?.[1]
  expect(shown.includes('You win!') ? secret : last(/^Word: (.*)$/gm)).toBe(board)
  expect(last(/^Incorrect guesses left: (.*)$/gm)).toBe('*'.repeat(7 - misses))
})
