import fc from 'fast-check'
import { expect, it } from 'vitest'
import {
  groupByShape,
  pickEvilStart,
  playEvil,
  resumeEvil,
  shapeOf,
  SMALLEST_FAMILY,
  type EvilRound,
} from '../../../../shared/engine/evil'
import { hintMove, letterMove, wordMove } from '../../../../shared/engine/guess'
import { createRandom } from '../../../../shared/engine/random'
import { viewOf, withMove, type Round } from '../../../../shared/engine/round'
import { DICTIONARY_WORDS } from './dictionary'
import { boardOf, played } from './rounds'

const wordsOf = ({ family }: EvilRound) => Array.from(family.members, (index) => family.words[index])
const shown = (round: Round): string => JSON.stringify({ ...viewOf(round), cells: boardOf(round) })

it.each([
  ['ally beta cool deal else flew good hope ibex', 'e', 'ally cool good'],
  ['beta deal heal cool', 'e', 'beta deal heal'],
  ['bat cat dog fog', 'a', 'dog fog'],
  ['Paris polar point', 'p', 'polar point'],
])('of %s, %s leaves %s', (list, key, left) => {
  const words = list.split(' ')
  const evil = resumeEvil(played(words[0] ?? ''), words)
  expect(wordsOf(playEvil(evil, { kind: 'letter', key }))).toEqual(left.split(' '))
})

it('dodges a whole word for as long as it can, and drops the clue of the first', () => {
  const start = resumeEvil({ ...played('cat'), clue: 'It purrs' }, ['cat', 'dog'])
  const dodged = playEvil(start, { kind: 'word', text: 'cat' })
  expect([dodged.round.secret, dodged.round.clue]).toEqual(['dog', undefined])
  expect(viewOf(playEvil(dodged, { kind: 'word', text: 'DOG' }).round).outcome).toBe('won')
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

it('never contradicts itself, keeps every word that fits, and resumes where it was', () => {
  fc.assert(
    fc.property(lists, actions, fc.constantFrom('relaxed', 'strict'), (words, actions, accents) => {
      let evil = resumeEvil(played(words[0] ?? '', '', { language: 'fr', accents }), words)
      const seen = [shown(evil.round)]
      for (const action of actions) {
        const move = moveFor(evil.round, action, words)
        if (move.ok) seen.push(shown((evil = playEvil(evil, move.value)).round))
      }
      const { round } = evil
      const fits = (secret: string): boolean =>
        seen.every((view, count) => shown({ ...round, secret, moves: round.moves.slice(0, count) }) === view)
      expect(wordsOf(evil)).toContain(round.secret)
      expect(wordsOf(evil).sort()).toEqual(words.filter(fits).sort())
      expect(wordsOf(resumeEvil(round, words)).sort()).toEqual(wordsOf(evil).sort())
    }),
  )
})

it('keeps the largest family', () => {
  fc.assert(
    fc.property(lists, fc.constantFrom(...'aeos'), (words, key) => {
      const evil = resumeEvil(played(words[0] ?? '', '', { language: 'fr' }), words)
      const boards = wordsOf(evil).map((secret = '') =>
        boardOf(withMove({ ...evil.round, secret }, { kind: 'letter', key })),
      )
      const sizes = boards.map((board) => boards.filter((other) => other === board).length)
      expect(wordsOf(playEvil(evil, { kind: 'letter', key }))).toHaveLength(Math.max(...sizes))
    }),
  )
})
