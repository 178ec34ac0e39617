import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { boardOf, type Board } from '../../../../shared/game/fitting'
import { startRound, withMove, type Move, type Round } from '../../../../shared/game/round'
import { formsOf } from '../../../../shared/guesser/forms'
import { furtherWordsOf } from '../../../../shared/guesser/further-words'
import { createGuesser, type Sources } from '../../../../shared/guesser/guesser'
import { learn } from '../../../../shared/guesser/knowledge'
import { parOf } from '../../../../shared/guesser/par'
import { judgeMoves } from '../../../../shared/guesser/judge-moves'
import type { Spelling } from '../../../../shared/letters/alphabet'
import { DICTIONARY_WORDS } from '../game/dictionary'

const spellingOf = (language: string): Spelling => ({ language, accents: 'relaxed' })
const spelling = spellingOf('en')
const knowledge = learn(spelling, DICTIONARY_WORDS, furtherWordsOf('en'))
const english = (sources: Partial<Sources> = {}) => createGuesser({ spelling, knowledge, ...sources })
const knowing = (list: string[], language = 'en') => createGuesser({ spelling: spellingOf(language), list })

function roundOf(word: string, keys: string, language = 'en'): Round {
  const moves = [...keys].map((key): Move => ({ kind: 'letter', key }))
  return moves.reduce(withMove, startRound({ word }, { ...spellingOf(language), lives: 6 }))
}
const after = (word: string, keys: string, language = 'en'): Board => boardOf(roundOf(word, keys, language))

describe('with plurals and verb forms', () => {
  it.each([
    ['en', 'cats walked mice went bigger seeing'],
    ['es', 'gatos comió fue jugando niñas'],
    ['fr', 'chats mangé chevaux yeux prenons'],
    ['de', 'häuser ging gegangen ist schöner'],
  ])('knows them in %s', (language, words) => {
    const guesser = createGuesser({ spelling: spellingOf(language), forms: formsOf(spellingOf(language)) })
    for (const word of words.split(' '))
      expect(guesser.judge({ ...after(word, '', language), shown: [...word] }).few).toContain(word)
  })

  it('counts them, and asks as it did without them while a word of the dictionary fits', () => {
    const board = after('walked', 'e')
    const plain = english().judge(board)
    const fuller = english({ forms: formsOf(spelling) }).judge(board)
    expect(fuller.count).toBeGreaterThan(plain.count)
    expect(fuller.best).toBe(plain.best)
  })

  it('asks only for letters of those that it names', () => {
    const { few, best = '' } = english({ forms: formsOf(spelling) }).judge(after('walked', 'ealkdtb'))
    expect(few).toEqual(['walked'])
    expect(best).toBe('w')
  })
})

describe('on a list', () => {
  it('counts the words that fit, and gives each letter its share of them', () => {
    const { count, basis, chances, best } = knowing(['cat', 'cap', 'Can', 'bat', 'cot', 'caa', 'cart']).judge(
      after('cat', 'a'),
    )
    expect({ count, basis, best }).toEqual({ count: 4, basis: 'words', best: 'c' })
    expect([...chances]).toEqual([
      ['c', 0.75],
      ['t', 0.5],
      ['b', 0.25],
      ['n', 0.25],
      ['p', 0.25],
    ])
  })

  it('names the words only when they are few', () => {
    const guesser = knowing(['cat', 'cap', 'Can', 'bat', 'mat'])
    expect(guesser.judge(after('cat', 'a')).few).toEqual([])
    expect(guesser.judge(after('cat', 'ac')).few).toEqual(['cat', 'cap', 'can'])
  })

  it('goes by the accents that show, and not by the capitals', () => {
    expect(knowing(['Été', 'ère', 'ému', 'épée'], 'fr').judge(after('été', 'e', 'fr')).count).toBe(1)
    expect(knowing(['οδός'], 'el').judge(after('ΟΔΌΣ', 'σ', 'el')).count).toBe(1)
  })

  it('leaves out a word that was guessed whole', () => {
    const round = withMove(roundOf('cat', 'a'), { kind: 'word', text: 'bat' })
    expect(knowing(['cat', 'bat']).judge(boardOf(round)).count).toBe(1)
  })

  it('passes over the likeliest letter when another wins more words', () => {
    // After a hit on a, two lives are too few for the four words that differ in one letter.
    const guesser = knowing(['ab', 'ac', 'ad', 'ae', 'bx', 'by'])
    const { chances, best } = guesser.judge(after('ab', ''), 2)
    expect([[...chances.keys()][0], best]).toEqual(['a', 'b'])
  })

  it.each([
    ['ru', ['кошка', 'мышка', 'ёжик']],
    ['ar', ['كتاب', 'مدرسة', 'قلم']],
    ['hi', ['किताब', 'पानी', 'कमल']],
    ['th', ['แมว', 'น้ำ', 'หนังสือ']],
    ['ko', ['사과', '학교', '고양이']],
    ['ja', ['ねこ', 'がっこう', 'りんご']],
    ['zh', ['苹果', '学校', '图书馆']],
    ['fr', ['cœur', 'arc-en-ciel', 'pomme de terre']],
    ['de', ['Straße', 'Äpfel', 'Tür']],
    ['tr', ['Işık', 'İzmir', 'ılık']],
  ])('finds each word of a list in %s with no more misses than it has rivals', (language, list) => {
    for (const word of list) expect(parOf(knowing(list, language), word)).toBeLessThan(list.length)
  })

  it('always counts the secret, and asks for a new letter of a word that fits', () => {
    const words = fc.uniqueArray(fc.stringMatching(/^[a-f]{4}$/), { minLength: 1, maxLength: 30 })
    const property = fc.property(words, fc.stringMatching(/^[a-h]{0,4}$/), (list, keys) => {
      const board = after(list[0] ?? '', keys)
      fc.pre(board.shown.includes(null))
      const { count, chances, best = '' } = english({ list }).judge(board)
      expect(count).toBeGreaterThan(0)
      expect(chances.get(best)).toBeGreaterThan(0)
      expect([...chances.keys()].filter((key) => board.tried.has(key))).toEqual([])
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })
})

describe('in a language', () => {
  it('falls back on letter patterns', () => {
    expect(english().judge(after('zorbling', 'zorblig'))).toMatchObject({
      count: 0,
      basis: 'patterns',
      best: 'n',
    })
  })

  it('takes a phrase a word at a time', () => {
    const { count, chances } = english().judge(after('oxygen rhythm', 'oxyenrht'))
    expect(count).toBe(2)
    expect([...chances.keys()].slice(0, 2).sort()).toEqual(['g', 'm'])
    expect(parOf(english(), 'a piece of cake')).toBeLessThan(6)
  })

  it('wins a word that it has been taught, and counts it once', () => {
    const taught = english({ remembered: ['jazz', 'qwxz'] })
    expect(parOf(english(), 'jazz')).toBeGreaterThan(5)
    expect([parOf(taught, 'jazz'), parOf(taught, 'qwxz')].every((par) => par < 3)).toBe(true)
    expect(taught.judge(after('jazz', '')).count).toBe(english().judge(after('jazz', '')).count + 1)
  })

  it('gives the same par whatever it was asked before', () => {
    const words = ['zorbling', 'window', 'kubernetes']
    const fresh = english({ knowledge: learn(spelling, DICTIONARY_WORDS, furtherWordsOf('en')) })
    const backwards = [...words].reverse().map((word) => parOf(fresh, word))
    expect(words.map((word) => parOf(english(), word))).toEqual(backwards.reverse())
  })

  it('has no letter for a full board', () => {
    expect(english().judge(after('cat', 'cat')).best).toBeUndefined()
  })

  it.each([
    ['it', 'casa', 'e', 'a'],
    ['sw', 'paka', '', 'e'],
    ['ru', 'мир', '', 'о'],
  ])('goes by plain frequency in %s', (language, word, tried, best) => {
    const judged = createGuesser({ spelling: spellingOf(language) }).judge(after(word, tried, language))
    expect(judged).toMatchObject({ basis: 'frequency', best })
  })
})

it('judges each guess of a round by the board before it', () => {
  const round = withMove(withMove(roundOf('cat', 'ab'), { kind: 'show-clue' }), { kind: 'word', text: 'cat' })
  const judged = judgeMoves(knowing(['cat', 'bat', 'cap', 'dog']), round)
  expect(judged.map(({ count, isHit }) => [count, isHit])).toEqual([
    [4, true],
    [3, false],
    [2, true],
  ])
  expect(judged[1]?.chances.get('b')).toBeCloseTo(1 / 3)
})
