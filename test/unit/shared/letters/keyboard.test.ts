import fc from 'fast-check'
import { expect, it } from 'vitest'
import { letterMove } from '../../../../shared/game/guess'
import { viewOf, withMove } from '../../../../shared/game/round'
import { ACCENTS, createAlphabet, type Accents } from '../../../../shared/letters/alphabet'
import { lettersOf } from '../../../../shared/letters/graphemes'
import { keyboardFor } from '../../../../shared/letters/keyboard'
import { LANGUAGES } from '../../../../shared/letters/languages'
import { scriptOf } from '../../../../shared/letters/scripts'
import { played, valueOf } from '../game/rounds'

const keysOf = (
  language: string,
  secret: string,
  list = '',
  accents: Accents = 'relaxed',
  seed = 1,
): string[] => keyboardFor({ spelling: { language, accents }, listLetters: lettersOf(list), secret, seed })

it('is the alphabet and then what the list needs besides', () => {
  expect(keysOf('en', 'cat', 'cat café Straße').join('')).toBe('abcdefghijklmnopqrstuvwxyzß')
  expect(keysOf('en', 'cat', 'cat café', 'strict').join('')).toBe('abcdefghijklmnopqrstuvwxyzé')
  expect(keysOf('sw', 'paka', 'paka').join('')).toBe('abcdefghijklmnopqrstuvwxyz')
})

it.each([
  ['en', 'cat Straße αβ café'],
  ['fr', 'chat cœur élève'],
  ['ru', 'кот ёж iPhone'],
  ['he', 'מים שלום'],
  ['sw', 'paka ŋombe'],
])('is the same for every word of a list in %s', (language, list) => {
  for (const accents of ACCENTS) {
    const keyboards = list.split(' ').map((word, seed) => keysOf(language, word, list, accents, seed).join())
    expect(new Set(keyboards).size).toBe(1)
  }
})

it.each([
  ['zh', '熊猫'],
  ['zh', 'T恤'],
  ['ja', '猫'],
  ['ja', '消しゴム'],
  ['ko', '고양이'],
  ['en', 'Straße'],
  ['en', 'кот'],
  ['am', 'ሰላም'],
])('in %s, hides the unusual letters of a typed secret, %s, among others like them', (language, secret) => {
  const needed = lettersOf(secret).map(createAlphabet({ language, accents: 'relaxed' }).keyOf)
  for (let seed = 0; seed < 10; seed++) {
    const decoys = keysOf(language, secret, '', 'relaxed', seed).filter(
      (key) => !needed.includes(key) && (language !== 'en' || key > 'z'),
    )
    for (const key of needed)
      expect(decoys.filter((decoy) => scriptOf(decoy) === scriptOf(key)).length).toBeGreaterThanOrEqual(5)
  }
})

it('shows as many Chinese keys for any short secret, in an order that says nothing', () => {
  const keys = keysOf('zh', '熊猫', '熊猫老虎狮子')
  expect(keys).toHaveLength(keysOf('zh', '狮', '熊猫老虎狮子').length)
  expect(keys).toEqual(keys.toSorted(new Intl.Collator('zh').compare))
})

it.each([
  ['zh', 'nǐ hǎo', 'nǐ hǎo māo'],
  ['zh', 'nǐ hǎo', '你好猫'],
  ['zh', 'nǐ hǎo', ''],
  ['ja', 'Tōkyō', 'Tōkyō neko'],
  ['ja', 'neko', '猫いぬ'],
  ['ko', 'sagwa', 'sagwa'],
  ['ru', 'kot', 'kot dom'],
])('is a to z in %s for %s, from a list of %j', (language, secret, list) =>
  expect(keysOf(language, secret, list).join('')).toBe('abcdefghijklmnopqrstuvwxyz'),
)

it.each([
  ['ko', '고양이 꽃 의자', 33],
  ['ja', 'ねこ パンダ がっこう コーヒー', 47],
  ['ar', 'أسد مدرسة مستشفى', 29],
  ['hi', 'भारत क्षमा ज़मीन', 64],
  ['ta', 'தமிழ் பூனை', 47],
  ['th', 'น้ำ แมว ช้าง', 64],
  ['ml', 'പൂച്ച അണ്ണാൻ', 70],
])('depends on the language alone in %s, and has only its script', (language, words, count) => {
  const keys = createAlphabet({ language, accents: 'relaxed' }).keys
  expect(keys).toHaveLength(count)
  expect(new Set(keys.map(scriptOf)).size).toBe(1)
  for (const word of words.split(' '))
    for (const list of ['', word, words]) expect(keysOf(language, word, list)).toEqual(keys)
})

it('wins any secret in any language with the keys alone', () => {
  const awkward = [...'İIıißẞœÆĳǅŉςΐёйםآةﻻパっー々家가ㅋºµÅＡ𝐀 -', 'क्षि', 'น้ำ', 'שָׁ', 'q\u0303']
  const unit = fc.oneof(
    fc.constantFrom(...awkward),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  )
  const secrets = fc.string({ unit, minLength: 1 }).map((text) => text.normalize())
  const spellings = fc.record({
    language: fc.constantFrom(...Object.keys(LANGUAGES), 'az', 'sw'),
    accents: fc.constantFrom(...ACCENTS),
  })
  const property = fc.property(secrets, spellings, fc.boolean(), (secret, spelling, isListed) => {
    const keys = keysOf(spelling.language, secret, isListed ? secret : '', spelling.accents)
    const useful = lettersOf(secret).flatMap(createAlphabet(spelling).keysFinding)
    let round = played(secret, '', { ...spelling, lives: 1 })
    for (const key of keys.filter((key) => useful.includes(key)))
      if (viewOf(round).outcome === 'playing') round = withMove(round, valueOf(letterMove(round, key, keys)))
    expect(viewOf(round).outcome).toBe('won')
    expect(new Set(keys).size).toBe(keys.length)
  })
  fc.assert(property, { numRuns: 400 })
})
