import { describe, expect, it } from 'vitest'
import { viewOf } from '../../../../shared/game/round'
import { ACCENTS, capitalOf, createAlphabet } from '../../../../shared/letters/alphabet'
import { LANGUAGES } from '../../../../shared/letters/languages'
import { boardOf, played } from '../game/rounds'

describe('relaxed accents', () => {
  it.each([
    ['fr', 'Élève', 'e', 'É_è_e', 0],
    ['fr', 'garçon', 'c', '___ç__', 0],
    ['fr', 'cœur', 'o', '_œ__', 0],
    ['fr', 'cœur', 'e', '_œ__', 0],
    ['fr', 'cœur', 'Œ', '_œ__', 0],
    ['es', 'niño', 'n', 'n___', 0],
    ['es', 'pingüino', 'uñ', '____ü___', 1],
    ['en', 'piñata', 'n', '__ñ___', 0],
    ['de', 'Straße', 's', 'S_____', 0],
    ['de', 'Straße', 'ẞ', '____ß_', 0],
    ['de', 'Bär', 'a', '_ä_', 0],
    ['sv', 'bär', 'a', '___', 1],
    ['da', 'æble', 'ae', '___e', 1],
    ['pl', 'łódź', 'lozd', '__d_', 3],
    ['lt', 'ąžuolas', 'a', '_____a_', 0],
    ['ro', 'paşte', 'ș', '__ş__', 0],
    ['tr', 'İzmir', 'i', 'İ__i_', 0],
    ['tr', 'Irmak', 'i', '_____', 1],
    ['tr', 'ılık', 'I', 'ı_ı_', 0],
    ['en', 'İzmir', 'I', 'İ__i_', 0],
    ['vi', 'cấp', 'aâ', '_ấ_', 1],
    ['el', 'σεισμός', 'Σο', 'σ__σ_ός', 0],
    ['el', 'σεισμός', 'ς', 'σ__σ__ς', 0],
    ['ru', 'ёжик', 'ей', 'ё___', 1],
    ['uk', 'їжак', 'і', '____', 1],
    ['he', 'מים', 'מ', 'מ_ם', 0],
    ['he', 'מים', 'ם', 'מ_ם', 0],
    ['ar', 'أسد', 'ا', 'أ__', 0],
    ['ar', 'آلة', 'ات', 'آ__', 1],
    ['ja', 'パンダ', 'はた', 'パ_ダ', 0],
    ['ko', '고양이', '이', '__이', 0],
    ['hi', 'भारत', 'भ', 'भा__', 0],
    ['en', 'cat', 'Ｃ', 'c__', 0],
  ])('%s: %s after %s shows %s', (language, word, guesses, board, misses) => {
    const round = played(word, guesses, { language })
    expect([boardOf(round), viewOf(round).incorrect]).toEqual([board, misses])
  })
})

describe('strict accents', () => {
  it.each([
    ['fr', 'Élève', 'e', '____e'],
    ['fr', 'Élève', 'é', 'É____'],
    ['fr', 'cœur', 'oe', '____'],
    ['de', 'Bär', 'a', '___'],
    ['el', 'λόγος', 'οσ', '___ος'],
    ['he', 'מים', 'מ', 'מ_ם'],
    ['ar', 'آلة', 'ا', '___'],
  ])('%s: %s after %s shows %s', (language, word, guesses, board) => {
    expect(boardOf(played(word, guesses, { language, accents: 'strict' }))).toBe(board)
  })
})

it.each([
  ['fr', 'abcdefghijklmnopqrstuvwxyz'],
  ['es', 'abcdefghijklmnñopqrstuvwxyz'],
  ['sv', 'abcdefghijklmnopqrstuvwxyzåäö'],
  ['tr', 'abcçdefgğhıijklmnoöprsştuüvyz'],
  ['el', 'αβγδεζηθικλμνξοπρστυφχψω'],
  ['sw', ''],
])('puts the keys of %s in its own order', (language, keys) => {
  expect(createAlphabet({ language, accents: 'relaxed' }).keys.join('')).toBe(keys)
})

it.each(Object.keys(LANGUAGES))('in %s, typing a key or its label presses that key', (language) => {
  for (const accents of ACCENTS) {
    const { keys, keyOf } = createAlphabet({ language, accents })
    expect(keys.map(keyOf)).toEqual(keys)
    expect(keys.map((key) => keyOf(capitalOf(key, language)))).toEqual(keys)
  }
})

it.each([
  ['i', 'tr', 'İ'],
  ['ı', 'tr', 'I'],
  ['ı', 'en', 'ı'],
  ['ß', 'de', 'ß'],
  ['ά', 'el', 'Ά'],
  ['ა', 'ka', 'ა'],
])('labels %s in %s as %s', (key, language, label) => expect(capitalOf(key, language)).toBe(label))
