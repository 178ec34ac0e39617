import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { createRandom, shuffled } from '../../../../shared/game/random'
import { createAlphabet, remembered } from '../../../../shared/letters/alphabet'
import { keyboardFor } from '../../../../shared/letters/keyboard'
import { LANGUAGES } from '../../../../shared/letters/languages'
import { lettersByFrequency } from '../../../../shared/import/entries/letters'

const LIVES = 7
const PLAYS = 900
const TAMIL = 'பூனை நாய் யானை புலி சிங்கம் மரம் வீடு பால் மீன் கோழி குதிரை மாடு ஆடு கிளி மயில் பழம்'

function wordsIn(language: string): string[] {
  if (language === 'ta') return TAMIL.split(' ')
  const folder = new URL(`../../../../resources/lists/${language}/`, import.meta.url)
  const texts = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'))
  // A word that two lists share would count twice.
  return [...new Set(texts.join('\n').match(/^[^#\s|]+/gm))]
}

interface Dealt {
  keys: string[]
  needed: Set<string>
}

/** A round for each word, as if typed in Two players (no list), or dealt from lists of some size. */
function roundsIn(language: string, listSize: number): Dealt[] {
  const spelling = { language, accents: 'relaxed' } as const
  const { cellsOf, keysWriting } = createAlphabet(spelling)
  const words = shuffled(wordsIn(language), createRandom(1))
  return words.map((secret, seed) => {
    const first = seed - (seed % listSize || 0)
    const listLetters = lettersByFrequency(words.slice(first, first + listSize).map((word) => ({ word })))
    const keys = keyboardFor({ spelling, listLetters, listSize, secret, seed })
    return {
      keys,
      needed: new Set(
        cellsOf(secret)
          .flatMap(keysWriting)
          .filter((key) => keys.includes(key)),
      ),
    }
  })
}

/** The share of rounds won by pressing the keys from the oddest down. Ties fall at random. */
function winsBy(rounds: Dealt[], oddness: (key: string, keys: string[]) => number): number {
  const random = createRandom(2)
  const plays = rounds.flatMap(({ keys, needed }) => {
    const scores = new Map(keys.map((key) => [key, oddness(key, keys)]))
    return Array.from({ length: Math.ceil(PLAYS / rounds.length) }, () => {
      const order = shuffled(keys, random).sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0))
      return order.findLastIndex((key) => needed.has(key)) + 1 - needed.size < LIVES
    })
  })
  return plays.filter(Boolean).length / plays.length
}

/** Ways in which a key can look odd to someone who cannot read it. */
function guessersFor(language: string, rounds: Dealt[]) {
  const seen = remembered((key) => rounds.filter(({ keys }) => keys.includes(key)).length)
  const gaps = (key: string, keys: string[]): number[] =>
    keys.map((other) => Math.abs(other.charCodeAt(0) - key.charCodeAt(0))).filter(Boolean)
  return {
    seldomSeen: (key: string) => -seen(key),
    unfamiliar: (key: string) => Number(!LANGUAGES[language]?.letters.includes(key)),
    farFromOthers: (key: string, keys: string[]) => Math.min(...gaps(key, keys)),
    amidOthers: (key: string, keys: string[]) => -gaps(key, keys).reduce((sum, gap) => sum + gap),
  }
}

it.each([
  ['zh', 0],
  ['zh', 8],
  ['zh', 60],
  ['ja', 0],
  ['ja', 8],
  ['ko', 0],
  ['ko', 8],
  ['ta', 0],
  ['ta', 8],
])(
  'in %s, with lists of %i words, picking the odd keys wins little more than chance',
  (language, listSize) => {
    const rounds = roundsIn(language, listSize)
    expect(rounds.length).toBeGreaterThan(15)
    const chance = winsBy(rounds, () => 0)
    for (const [name, oddness] of Object.entries(guessersFor(language, rounds)))
      expect(winsBy(rounds, oddness), name).toBeLessThan(chance + 0.05)
  },
)

it('would catch a keyboard that adds the secret to the same decoys', () => {
  const decoys = [...(LANGUAGES['zh']?.letters ?? '')].slice(0, 24)
  const rounds = roundsIn('zh', 0).map(({ needed }) => ({
    needed,
    keys: [...new Set([...decoys, ...needed])],
  }))
  expect(winsBy(rounds, guessersFor('zh', rounds).seldomSeen)).toBeGreaterThan(0.7)
})
