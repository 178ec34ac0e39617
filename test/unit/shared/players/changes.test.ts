import * as v from 'valibot'
import { expect, it } from 'vitest'
import { createRandom } from '../../../../shared/game/random'
import { withPlayer, withPupils } from '../../../../shared/players/changes'
import { guestWith, RosterSchema } from '../../../../shared/players/roster'

const GUEST = guestWith('first')
const NEW_ROSTER = { players: [GUEST], currentId: GUEST.id }
const pupils = (...names: string[]) => names.map((name) => ({ name, className: '' }))
const add = (names: string[], roster = NEW_ROSTER) => withPupils(roster, pupils(...names), createRandom(1))
const problemsOf = (...given: Parameters<typeof add>) => add(...given).refused.map(({ problem }) => problem)
const numbered = (count: number): string[] => Array.from({ length: count }, (_, at) => `Pupil ${at}`)

it('adds players beside the nameless one, who goes on playing', () => {
  const { roster } = add(['Ada', 'Bo'])
  expect([roster.players.map(({ name }) => name), roster.currentId]).toEqual([['', 'Ada', 'Bo'], 'first'])
})

it('can give the first good name to the nameless player', () => {
  const { players } = withPupils(NEW_ROSTER, pupils('', 'Ada', 'Bo'), createRandom(1), GUEST).roster
  expect(players).toMatchObject([{ id: 'first', name: 'Ada' }, { name: 'Bo' }])
})

it('gives no two of a large class the same look', () => {
  const { players } = add(numbered(60)).roster
  expect(new Set(players.map(({ colour, picture }) => colour + picture)).size).toBe(61)
})

it('refuses an empty or repeated name, and adds the rest', () => {
  const { added, refused } = add(['Zoé', '', 'ZOÉ', 'Zoe'])
  expect(added.map(({ name }) => name)).toEqual(['Zoé', 'Zoe'])
  expect(refused.map(({ problem }) => problem)).toEqual(['empty', 'repeated'])
})

it('takes a namesake in another class, but not in the same class or in none', () => {
  const alexes = ['3A', '3B', '3b', ''].map((className) => ({ name: 'Alex', className }))
  const { added, refused } = withPupils(NEW_ROSTER, alexes, createRandom(1))
  expect([added, refused].map((some) => some.map(({ className }) => className))).toEqual([
    ['3A', '3B'],
    ['3B', ''],
  ])
})

it('tells a removed namesake from one who plays', () => {
  const roster = withPlayer(NEW_ROSTER, { ...GUEST, id: 'ada', name: 'Ada', isRemoved: true })
  expect(problemsOf(['ada'], roster)).toEqual(['removed'])
})

it.each(['a', 'कि', '👩‍🚀'])('takes 40 of %s, and not 41', (letter) => {
  expect(problemsOf([letter.repeat(40)])).toEqual([])
  expect(problemsOf([letter.repeat(41)])).toEqual(['too-long'])
})

it('takes 500 named players, and no more', () => {
  const { roster, added, refused } = add(numbered(501))
  expect([added.length, refused]).toEqual([500, [{ name: 'Pupil 500', className: '', problem: 'too-many' }]])
  expect(v.is(RosterSchema, roster)).toBe(true)
})
