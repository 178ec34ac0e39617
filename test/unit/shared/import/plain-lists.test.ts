import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { createRandom, randomBelow, shuffled } from '../../../../shared/game/random'
import { readText } from './reading'

/** The one-word entries of a language's bundled lists. */
function wordsIn(language: string): string[] {
  const folder = `resources/lists/${language}`
  const texts = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
  const words = texts.join('\n').match(/^\p{L}+(?= \|)/gmu) ?? []
  return [...new Map(words.map((word) => [word.toLocaleLowerCase(language), word])).values()]
}

/** The lists, of one word to a line, that are not played whole and at once. */
async function misread(lists: string[][]): Promise<string[]> {
  const wrong: string[] = []
  for (const words of lists) {
    const { entries, doubts } = await readText(words.join('\n'))
    if (entries.length !== words.length || doubts.length > 0) wrong.push(words.slice(0, 24).join(' '))
  }
  return wrong
}

it.each(['it', 'nl', 'pl', 'pt', 'sv', 'tr', 'en', 'es', 'fr', 'de'])(
  'a week’s words in %s are not taken for words and translations by turns',
  async (language) => {
    const all = wordsIn(language)
    expect(all.length).toBeGreaterThan(100)
    const random = createRandom(7)
    const lists = Array.from({ length: 20 }, (_, at) => shuffled(all, random).slice(0, 12 + (at % 5) * 4))
    expect(await misread(lists)).toEqual([])
  },
)

it('nor are many made-up words', async () => {
  const random = createRandom(7)
  const letters = 'eeettaaooiinnsshhrrdlcumwfgypbvk'
  const madeUp = () => Array.from({ length: 8 }, () => letters[randomBelow(letters.length, random)]).join('')
  expect(await misread(Array.from({ length: 10 }, () => Array.from({ length: 150 }, madeUp)))).toEqual([])
})

it('nor is a phonics list whose endings take turns', async () => {
  const words = [...'bdfhlmprst'].flatMap((start) =>
    [...'aeiou'].flatMap((vowel) => ['st', 'nd', 'rk'].map((end) => start + vowel + end)),
  )
  expect(await misread([words])).toEqual([])
})

it('nor is a sorted list of anagrams', async () => {
  const anagrams = (letters: string[]): string[] =>
    letters.length === 1
      ? letters
      : letters.flatMap((first) =>
          anagrams(letters.filter((one) => one !== first)).map((rest) => first + rest),
        )
  expect(await misread([anagrams([...'planet'])])).toEqual([])
})

it.each([
  ['it', 'en', 12],
  ['tr', 'de', 12],
  ['it', 'pl', 60],
])('%s and %s by turns are %i words with their clues', async (one, other, count) => {
  const [words, clues] = [one, other].map((language) => shuffled(wordsIn(language), createRandom(7)))
  const list = await readText(
    words
      .slice(0, count)
      .flatMap((word, at) => [word, clues[at]])
      .join('\n'),
  )
  expect([list.layout.name, list.entries.length]).toEqual(['alternate', count])
})
