import { expect, it } from 'vitest'
import { guessLanguage } from '../../../../shared/wordfile/guess-language'

it.each([
  ['en', ''],
  ['en', 'pizza kayak'],
  ['en', `${'cat dog '.repeat(40)}piñata`],
  ['es', 'niño perro'],
  ['es', 'árbol ratón casa'],
  ['fr', 'élève maison'],
  ['de', 'Bär Löwe Schule'],
  ['pt', 'coração pão'],
  ['it', 'città caffè più'],
  ['pl', 'żółw kot'],
  ['cs', 'řeka kočka'],
  ['sv', 'björn häst får'],
  ['tr', 'İzmir kuş'],
  ['vi', 'người nước'],
  ['ru', 'дом кот'],
  ['uk', 'їжак кіт'],
  ['sr', 'љубав кућа'],
  ['el', 'γάτα'],
  ['he', 'שלום'],
  ['ar', 'كتاب'],
  ['fa', 'پدر گربه'],
  ['hi', 'किताब'],
  ['th', 'แมว'],
  ['zh', '苹果 香蕉'],
  ['ja', '学校 先生 食べる'],
  ['ko', '사과'],
  ['ta', 'பூனை'],
  ['und', 'ᏣᎳᎩ'],
])('guesses %s for "%s"', async (language, words) => {
  expect(await guessLanguage(words.split(' '))).toBe(language)
})
