import { expect, it } from 'vitest'
import { misspellingsIn } from '../../../../shared/import/language/misspellings'

it.each([
  ['en', 'beleive friend school', ['beleive believe']],
  [
    'en-GB',
    'seperate neccessary goverment colour friend school because people would their',
    ['seperate separate', 'neccessary necessary', 'goverment government'],
  ],
  ['en', 'believed trial trail filing quokka Allan', []],
  ['fr', 'appeller maison mangeons', ['appeller appeler']],
  ['de', 'Adrresse Häuser', ['Adrresse Adresse']],
  ['it', 'beleive', []],
  ['en', `beleive ${'school '.repeat(100)}`, []],
])('finds the slips in a list in %s (%#)', async (language, words, slips) => {
  const found = await misspellingsIn(words.trim().split(' '), language)
  expect(found.map(({ word, likely }) => `${word} ${likely}`)).toEqual(slips)
})
