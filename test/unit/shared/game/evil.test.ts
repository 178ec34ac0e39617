import fc from 'fast-check'
import { expect, it } from 'vitest'
import { pickEvilStart, playEvil, SMALLEST_FAMILY } from '../../../../shared/game/evil'
import { boardOf as knownOf, fitting } from '../../../../shared/game/fitting'
import { hintMove, letterMove, wordMove } from '../../../../shared/game/guess'
import { createRandom } from '../../../../shared/game/random'
import { viewOf, type Move, type Round } from '../../../../shared/game/round'
import { groupByShape, shapeOf, tableOf } from '../../../../shared/game/word-table'
import { createGuesser } from '../../../../shared/guesser/guesser'
import { DICTIONARY_WORDS } from './dictionary'
import { boardOf, played } from './rounds'

const SEEDS = Array.from({ length: 30 }, (_, at) => at * 100)
const dealContextFor = (words: string[]) => tableOf(words, words[0]?.length ?? 0)

function wordsFitting(round: Round, words: string[]): string[] {
  const table = dealContextFor(words)
  return Array.from(fitting(knownOf(round), table), (row) => table.words[row] ?? '')
}

const shown = (round: Round): string => JSON.stringify({ ...viewOf(round), cells: boardOf(round) })

it.each([
  ['ally beta cool deal else flew good hope ibex', 'e', 'ally cool good'],
  ['beta deal heal cool', 'e', 'beta deal heal'],
  ['Paris polar point', 'p', 'polar point'],
])('of %s, %s most often leaves %s', (list, key, left) => {
  const words = list.split(' ')
  const families = SEEDS.map((seed) => {
    const { round } = playEvil(played(words[0] ?? ''), { kind: 'letter', key }, dealContextFor(words), seed)
    return wordsFitting(round, words).join(' ')
  })
  expect(families.filter((family) => family === left).length).toBeGreaterThan(SEEDS.length / 2)
  expect(new Set(families).size).toBeGreaterThan(1)
})

it('dodges a whole word for as long as it can, and drops the clue of the first', () => {
  const table = dealContextFor(['cat', 'dog'])
  const dodged = playEvil({ ...played('cat'), clue: 'It purrs' }, { kind: 'word', text: 'cat' }, table)
  expect([dodged.round.secret, dodged.round.clue]).toEqual(['dog', undefined])
  expect(viewOf(playEvil(dodged.round, { kind: 'word', text: 'DOG' }, table).round).outcome).toBe('won')
})

it.each([
  ['Cat', '___'],
  ['ice-cream 2', '___-_____ 2'],
  ['été', '___'],
  ['isnʼt', '___ʼ_'],
  ['भारत', '___'],
])('gives %s the shape %s', (word, shape) => expect(shapeOf(word)).toBe(shape))

it('starts only from a shape with enough words', () => {
  const words = DICTIONARY_WORDS.filter((word) => word.length === 4).slice(0, SMALLEST_FAMILY)
  expect(pickEvilStart(groupByShape(['elephant', ...words.slice(1)]), () => 0)).toBeUndefined()
  expect(words).toContain(pickEvilStart(groupByShape(['elephant', ...words]), () => 0))
})

const lists = fc.uniqueArray(fc.stringMatching(/^[aAeéœo][aeéœos-]{2,3}$/), {
  minLength: 1,
  maxLength: 40,
  size: 'max',
})
const actions = fc.array(fc.oneof(fc.constantFrom(...'aeéœosz?'), fc.nat()), { maxLength: 12, size: 'max' })

/** A letter, `?` for a hint, or a number for that word of the list. */
function moveFor(round: Round, action: string | number, words: string[]) {
  if (typeof action === 'number') return wordMove(round, words[action % words.length] ?? '')
  return action === '?' ? hintMove(round, createRandom(1)) : letterMove(round, action)
}

it('never contradicts itself, and keeps and counts every word that fits', () => {
  fc.assert(
    fc.property(lists, actions, fc.constantFrom('relaxed', 'strict'), (words, actions, accents) => {
      let round = played(words[0] ?? '', '', { language: 'fr', accents })
      const seen = [shown(round)]
      for (const action of actions) {
        const move = moveFor(round, action, words)
        if (!move.ok) continue
        const evil = playEvil(round, move.value, dealContextFor(words))
        round = evil.round
        seen.push(shown(round))
        expect(wordsFitting(round, words)).toHaveLength(evil.size)
      }
      const fits = (secret: string): boolean =>
        seen.every((view, count) => shown({ ...round, secret, moves: round.moves.slice(0, count) }) === view)
      expect(wordsFitting(round, words)).toContain(round.secret)
      expect(wordsFitting(round, words)).toEqual(words.filter(fits))
    }),
  )
})

it('gives way on the last life to a good guess, and to no other', () => {
  const words = ['bill', 'fill', 'hill', 'bull', 'fall', 'ball', 'bell']
  const livesAfter = (move: Move, among = words) =>
    SEEDS.map((seed) => {
      const round = played(among[0] ?? '', 'l', { lives: 1 })
      return viewOf(playEvil(round, move, dealContextFor(among), seed).round).livesLeft
    })
  expect(livesAfter({ kind: 'letter', key: 'b' })).not.toContain(0)
  expect(livesAfter({ kind: 'letter', key: 'h' })).toContain(0)
  expect(livesAfter({ kind: 'word', text: 'bill' })).not.toContain(1)
  expect(livesAfter({ kind: 'word', text: 'fill' }, ['bill', 'fill'])).not.toContain(0)
})

it.each([4, 6])('is beaten by the likeliest letters on %i blanks, and ends on many words', (length) => {
  const list = DICTIONARY_WORDS.filter((word) => word.length === length)
  const table = dealContextFor(list)
  const guesser = createGuesser({ spelling: played('a').rules, list })
  const endings = SEEDS.map((seed) => {
    let round = played(list[0] ?? '')
    while (viewOf(round).outcome === 'playing') {
      const [key = ''] = guesser.judge(knownOf(round), 0).chances.keys()
      round = playEvil(round, { kind: 'letter', key }, table, seed).round
    }
    return round
  })
  expect(endings.filter((round) => viewOf(round).outcome !== 'won')).toEqual([])
  expect(new Set(endings.map(({ secret }) => secret)).size).toBeGreaterThan(SEEDS.length / 3)
})
