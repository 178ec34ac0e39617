import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { readWords } from '../../../scripts/lists/files.mjs'
import { createRater, DIFFICULTIES } from '../../../shared/game/difficulty'
import { bundledId, dailyWordsOf, dictionaryOf } from '../../../shared/lists/bundled'
import { openListOf } from '../shared/lists/lists'
import { TestApp } from '../shared/game/session/test-app'
import { listNamed } from './bundled-lists'

const wordsOf = (name: string) => listNamed(name).entries.map(({ word }) => word)

it.each([
  ['en-GB', 'bundled-dictionary', 'bundled-daily-words'],
  ['fr_CA', 'bundled-dictionary-fr', 'bundled-daily-words-fr'],
  ['DE', 'bundled-dictionary-de', 'bundled-daily-words-de'],
  ['est', undefined, undefined],
  ['', undefined, undefined],
])('names the dictionary and the daily words of "%s"', (language, dictionary, daily) => {
  expect([dictionaryOf(language), dailyWordsOf(language)]).toEqual([dictionary, daily])
})

describe.each([
  { language: 'es', has: 'casa niño comer feliz corazón', lacks: 'casas comido fue juan matar', checksum: '18b97a4fb2a1e0ab3beccec90fbb3d281b945577537de9c0b23fdd2e4ab3ed85' },
  { language: 'fr', has: 'maison être prendre beau cœur', lacks: 'maisons mangé yeux robert tuer', checksum: 'ad9b42a076dcb4c70cc5f7b845f6151728cb2fc149977aa2a0872da1cad35d08' },
  { language: 'de', has: 'Haus Straße Fluss gehen schön', lacks: 'haus Häuser Fluß Beliebteste Opel Mord', checksum: 'bfbc0870a21460f39a12bcbdbdf54dfbb19f05c11cc00fb4a391ff6c97337d87' },
])('the dictionary of $language', ({ language, has, lacks, checksum }) => {
  const words = wordsOf(`dictionary-${language}`)
  const known = new Set(words)
  const daily = wordsOf(`daily-words-${language}`)
  const list = { ...openListOf(words, bundledId(`dictionary-${language}`)), language }

  it('has 5,000 base forms or more', () => {
    const shape = language === 'de' ? /^\p{L}\p{Ll}{2,13}$/u : /^\p{Ll}{3,14}$/u
    expect(words.length).toBeGreaterThanOrEqual(5000)
    expect(words.filter((word) => !shape.test(word))).toEqual([])
    expect(has.split(' ').filter((word) => !known.has(word))).toEqual([])
  })

  it('keeps inflections, names and the excluded words out', () => {
    const unwanted = [...lacks.split(' '), ...readWords(`dictionary-excluded-${language}.txt`)]
    expect(unwanted.filter((word) => known.has(word))).toEqual([])
  })

  it('holds every daily word, and those have five to ten letters', () => {
    expect(daily.length).toBeGreaterThanOrEqual(1000)
    expect(daily.filter((word) => !known.has(word) || !/^\p{L}{5,10}$/u.test(word))).toEqual([])
  })

  // Players on different releases get the same word on a date only while the list stays the same.
  it('has daily words that never change', () => {
    expect(createHash('sha256').update(daily.join('\n')).digest('hex')).toBe(checksum)
  })

  it('gives Evil words to dodge between, and a secret that its keys can win', () => {
    const app = new TestApp({ lists: [list], settings: { lives: 26 } }).start({ kind: 'evil' })
    const first = app.secret
    for (const key of app.play.keys) app.type(key)
    expect(app.status.outcome).toBe('won')
    expect(app.secret).not.toBe(first)
    expect(known).toContain(app.secret)
  })

  it('has plenty of words at each difficulty', () => {
    const levels = words.filter((_, index) => index % 10 === 0).map(createRater(list))
    for (const level of DIFFICULTIES)
      expect(levels.filter((rated) => rated === level).length).toBeGreaterThan(levels.length / 10)
  })
})
