import { expect, test } from 'vitest'
import * as hangman from '../../../../electron/terminal'
import { fileWith, scriptedTerminal } from './harness'

const banana = hangman.startRound({ word: 'banana' }, { language: 'en', accents: 'relaxed', lives: 7 })

test('readWords gives a plain array of the words', async () => {
  const words = await hangman.readWords(fileWith('apple | A fruit\r\n\r\nice cream\r\n'))
  expect(words).toStrictEqual(['apple', 'ice cream'])
  expect(words.list.entries[0]?.clue).toBe('A fruit')
})

test('readWords rejects a file that cannot be played', async () => {
  await expect(hangman.readWords(fileWith(''))).rejects.toThrow(hangman.UsageError)
})

test('setToString gives capitals in the order of the language', () => {
  expect(hangman.setToString(new Set(['r', 'a', 'e']))).toBe('A E R')
  expect(hangman.setToString(new Set())).toBe('')
  expect(hangman.setToString(new Set(['ä', 'z']), 'sv')).toBe('Z Ä')
  expect(hangman.setToString(new Set(['i', 'ı']), 'tr')).toBe('I İ')
})

test.each([
  ['a', '__n_n_', 'banana', '_anana'],
  ['z', '__n_n_', 'banana', '__n_n_'],
  ['B', '______', 'banana', 'b_____'],
  ['e', '_l_v_', 'Élève', 'Élève'],
  ['a', '👩‍🚀 ___', '👩‍🚀 cat', '👩‍🚀 _a_'],
])('insertLetter(%s, %s, %s) is %s', (letter, shown, secret, wanted) => {
  expect(hangman.insertLetter(letter, shown, secret)).toBe(wanted)
})

test('evaluate gives the guesses, the lives left and whether play goes on', () => {
  expect(hangman.evaluate(banana, 'z')).toMatchObject({ guesses: new Set('z'), livesLeft: 6, playing: true })
})

test('the display functions print the three parts of the hearts screen', () => {
  const { terminal, shown } = scriptedTerminal()
  hangman.displayGuesses(new Set('oa'), new Set('ue'), { terminal })
  hangman.displayLives(1, 3, { terminal })
  hangman.displayPartialWord('kazoo', new Set('oaue'), { terminal })
  expect(shown()).toBe('Correct guesses: [ao]\nIncorrect guesses: [eu]\nLives left: 1/3\n♥♡♡\n_a_oo\n')
})

test('gamePrompt asks until it has one new letter, and gives nothing at the end of input', async () => {
  const { terminal } = scriptedTerminal(['', 'ab', '7', 'A', ' n '])
  const { round } = hangman.evaluate(banana, 'a')
  expect(await hangman.gamePrompt(round, { terminal })).toBe('n')
  expect(await hangman.gamePrompt(round, { terminal })).toBeUndefined()
})

test('playHangman plays with the lives given, and refuses an impossible number', async () => {
  const { terminal, shown } = scriptedTerminal('xyn')
  await hangman.playHangman(fileWith('cat'), 2, { terminal })
  expect(shown()).toMatch(/Better luck next time!\nPlay again\? \[y\/n\] n\n$/)
  await expect(hangman.playHangman(fileWith('cat'), 0, { terminal })).rejects.toThrow('1 to 26')
})
