import { describe, expect, it } from 'vitest'
import { canAskIn, countedAs } from '../../../../../shared/modes/computer/languages'
import { readPlaces } from '../../../../../shared/modes/computer/places'
import { readShape } from '../../../../../shared/modes/computer/shape'
import { inCells, slipsIn, solvedAs } from '../../../../../shared/modes/computer/told'
import { cellsOf, type AskedRound } from '../../../../../shared/game/rounds/asked'

const roundOf = (shape: string, answers: Record<string, number[]> = {}, language = 'fr'): AskedRound => ({
  kind: 'asked',
  shape,
  rules: { language, accents: 'relaxed', lives: 7 },
  moves: Object.entries(answers).map(([key, places]) => ({ kind: 'places', key, places })),
})

describe('a shape', () => {
  it.each([
    [' 5 ', '_____'],
    ['3 2', '___ __'],
    ['(3, 2)', '___ __'],
    ['2 - 2', '__-__'],
    ['1’3', "_'___"],
    ['___ _', '___ _'],
    ['４', '____'],
  ])('%j is %j', (text, value) => expect(readShape(text)).toEqual({ ok: true, value }))

  it.each([
    [' ', 'empty'],
    ['cat', 'letters'],
    ['0', 'unclear'],
    ['-3', 'unclear'],
    ['2.5', 'unclear'],
    ['1__', 'unclear'],
    ['31', 'too-long'],
    ['30 30 1', 'too-long'],
    ['9'.repeat(400), 'too-long'],
  ])('%j is refused as %s', (text, problem) => expect(readShape(text)).toEqual({ ok: false, problem }))
})

describe('typed places', () => {
  const short = roundOf('__ ___', { e: [1] })
  const long = roundOf('_'.repeat(12))

  it.each([
    ['', short, []],
    ['4, 1 1', short, [0, 4]],
    ['35', short, [3, 5]],
    ['12', long, [11]],
    ['1 2', long, [0, 1]],
  ])('%j are counted by letter', (text, round, value) =>
    expect(readPlaces(text, round)).toEqual({ ok: true, value }),
  )

  it.each([
    ['e', short, { code: 'not-numbers' }],
    ['1-3', short, { code: 'not-numbers' }],
    ['10', short, { code: 'no-such-place', number: 10 }],
    ['0', short, { code: 'no-such-place', number: 0 }],
    ['13', long, { code: 'no-such-place', number: 13 }],
    ['2', short, { code: 'taken', number: 2 }],
  ])('%j are refused', (text, round, problem) =>
    expect(readPlaces(text, round)).toEqual({ ok: false, problem }),
  )
})

describe('a word that is told', () => {
  it.each([
    ['Été !', '___', 'Été'],
    ['yo-yo', '__ __', 'yo yo'],
    ['l’eau', '____', 'leau'],
    ['cœur', '____', 'cœur'],
    ['cœur', '_____', 'coeur'],
    ['Fuß', '____', 'Fuss'],
    ['chat', '_____', undefined],
    ['chats', '____', undefined],
    ['ice cream', '____ ____', undefined],
  ])('%s goes into %s as %s', (word, shape, cells) =>
    expect(inCells(word, roundOf(shape))?.join('')).toBe(cells),
  )

  it.each<[string, Record<string, number[]>, object[]]>([
    ['Élève', { e: [0, 2, 4], a: [] }, []],
    ['élève', { e: [4] }, [{ key: 'e', said: [4], right: [0, 2, 4] }]],
    ['ça', { c: [] }, [{ key: 'c', said: [], right: [0] }]],
    [
      'ça',
      { o: [1], a: [] },
      [
        { key: 'o', said: [1], right: [] },
        { key: 'a', said: [], right: [1] },
      ],
    ],
    ['cœur', { e: [], o: [1] }, []],
    ['cœur', { e: [] }, [{ key: 'e', said: [], right: [1] }]],
  ])('%s against %j', (word, answers, slips) =>
    expect(slipsIn([...word], roundOf('_'.repeat(word.length), answers))).toEqual(slips),
  )

  it('keeps ñ apart from n in Spanish', () => {
    expect(slipsIn([...'año'], roundOf('___', { n: [] }, 'es'))).toEqual([])
  })

  it('finishes a round only if it fits', () => {
    const round = roundOf('__-__', { b: [0, 3] })
    expect(cellsOf(solvedAs('bé-bé', round) ?? round).join('')).toBe('be-be')
    expect(solvedAs('yo-yo', round)).toBeUndefined()
  })
})

it('asks in alphabets, and says which letters go with a key', () => {
  expect(['en', 'ru', 'he', 'zh', 'hi', 'xx'].filter(canAskIn)).toEqual(['en', 'ru', 'he'])
  expect([countedAs('u', 'es'), countedAs('n', 'es'), countedAs('e', 'en')]).toEqual([['ú', 'ü'], [], []])
})
