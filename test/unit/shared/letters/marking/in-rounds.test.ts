import { expect, it } from 'vitest'
import { startRound } from '../../../../../shared/game/round'
import { positionOf, statusOf, type AnyRound } from '../../../../../shared/game/rounds/rounds'
import { triesOf, type TypedRound } from '../../../../../shared/game/rounds/typed'
import { fail } from '../../../../../shared/result'

const rules = { language: 'fr', accents: 'strict', lives: 2, capitals: false } as const
const started = startRound({ word: 'la sœur' }, rules)
const typed: TypedRound = { ...started, kind: 'typed', rules, moves: [] }
const ROUNDS: AnyRound[] = [{ ...started, kind: 'letters' }, typed]

const answer = (round: AnyRound, text: string) =>
  positionOf(round).play({ kind: 'word', text }, { keys: [], random: () => 0 })

function after(round: AnyRound, text: string): AnyRound {
  const next = answer(round, text)
  if (!next.ok) throw new Error(next.problem)
  return next.value
}

it.each(ROUNDS)('marks a whole word in a round of the kind $kind', (round) => {
  expect(statusOf(after(round, 'la soeur')).outcome).toBe('won')
  expect(statusOf(after(round, 'le soeur'))).toMatchObject({ outcome: 'playing', misses: 1 })
  expect(answer(round, 'soeur')).toEqual(fail('needs-article'))
})

it('keeps what a pupil typed', () =>
  expect(triesOf(after(typed, 'la soeur') as TypedRound)).toEqual(['la soeur']))

it.each(ROUNDS)('replays a stored round of the kind $kind as it was marked then', (round) => {
  const stored = (text: string) => statusOf({ ...round, moves: [{ kind: 'word', text }] } as AnyRound)
  expect(stored('la soeur')).toMatchObject({ outcome: 'playing', misses: 1 })
  expect(stored('La sœur').outcome).toBe('won')
})
