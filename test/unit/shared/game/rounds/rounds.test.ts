import { describe, expect, it } from 'vitest'
import { createRandom } from '../../../../../shared/game/random'
import { cellsOf, type AskedRound } from '../../../../../shared/game/rounds/asked'
import type { Input } from '../../../../../shared/game/rounds/round-kind'
import { AnyRoundSchema, positionOf, statusOf, type AnyRound } from '../../../../../shared/game/rounds/rounds'
import { valueOf } from '../rounds'
import { reloaded } from '../session/test-app'

const rules = { language: 'fr', accents: 'relaxed', lives: 2 } as const
const play = (round: AnyRound, input: Input) =>
  positionOf(round).play(input, { keys: [], random: createRandom(1) })
const after = (start: AnyRound, inputs: Input[]): AnyRound =>
  inputs.reduce((round, input) => reloaded(AnyRoundSchema, valueOf(play(round, input))), start)

describe('a typed round', () => {
  const start: AnyRound = {
    kind: 'typed',
    secret: 'clé',
    also: ['clef'],
    rules: { ...rules, capitals: false },
    moves: [],
  }
  const word = (text: string): Input => ({ kind: 'word', text })

  it.each<[Input[], string, number]>([
    [[word(' CLE ')], 'won', 0],
    [[word('clou')], 'playing', 1],
    [[word('clou'), word('clef')], 'won', 1],
    [[word('clou'), word('cou')], 'lost', 2],
    [[{ kind: 'give-up' }], 'lost', 0],
    [[{ kind: 'time-up' }], 'lost', 0],
  ])('after %j is %s with %i misses', (inputs, outcome, misses) => {
    expect(statusOf(after(start, inputs))).toEqual({ outcome, misses, livesLeft: 2 - misses })
  })

  it('wants its accents when they are strict', () => {
    const strict = { ...start, rules: { ...start.rules, accents: 'strict' as const } }
    expect(statusOf(after(strict, [word('cle'), word('Clé')]))).toMatchObject({ outcome: 'won', misses: 1 })
  })

  it.each<[Input[], Input, string]>([
    [[], word(' ?'), 'not-a-letter'],
    [[], { kind: 'letter', text: 'c' }, 'not-a-letter'],
    [[word('clou')], word('Clou'), 'repeat'],
    [[word('clé')], { kind: 'give-up' }, 'over'],
  ])('after %j refuses %j', (inputs, input, problem) => {
    expect(play(after(start, inputs), input)).toEqual({ ok: false, problem })
  })
})

describe('an asked round', () => {
  const start: AnyRound = { kind: 'asked', shape: '__-__', rules, moves: [] }
  const at = (key: string, ...places: number[]): Input => ({ kind: 'places', key, places })

  it.each<[Input[], string, string, number]>([
    [[at('o', 1, 4), at('e')], '_o-_o', 'playing', 1],
    [[at('o', 1, 4), at('y', 0, 3)], 'yo-yo', 'won', 0],
    [[at('e'), at('a')], '__-__', 'lost', 2],
  ])('after %j shows %s and is %s', (inputs, cells, outcome, misses) => {
    const round = after(start, inputs) as AskedRound
    expect(cellsOf(round).join('')).toBe(cells)
    expect(statusOf(round)).toEqual({ outcome, misses, livesLeft: 2 - misses })
  })

  it.each<[Input, string]>([
    [at('o', 1), 'repeat'],
    [at('y', 1), 'not-a-letter'],
    [at('y', 2), 'not-a-letter'],
    [at('y', 5), 'not-a-letter'],
    [at('_', 0), 'not-a-letter'],
    [{ kind: 'hint' }, 'not-a-letter'],
  ])('refuses %j once o is placed', (input, problem) => {
    expect(play(after(start, [at('o', 1)]), input)).toEqual({ ok: false, problem })
  })
})
