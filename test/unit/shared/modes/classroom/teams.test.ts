import { expect, it } from 'vitest'
import { dealtInto, movedTo, shortNames, withoutTeam } from '../../../../../shared/modes/classroom/teams'
import { createRandom } from '../../../../../shared/game/random'

const TEAMS = ['Owls', 'Foxes', 'Badgers'].map((name) => ({ name, members: ['old'] }))
const CLASS = [...'abcdefgh']

it('deals everyone once, into teams of nearly one size that keep their names', () => {
  const teams = dealtInto(TEAMS, CLASS, createRandom(1))
  expect(teams.map(({ name, members }) => `${name} ${members.length}`)).toEqual([
    'Owls 3',
    'Foxes 3',
    'Badgers 2',
  ])
  expect(teams.flatMap(({ members }) => members).sort()).toEqual(CLASS)
})

it('can put a player in any team', () => {
  const teamOfFirst = (seed: number) =>
    dealtInto(TEAMS, CLASS, createRandom(seed)).findIndex(({ members }) => members.includes('a'))
  expect(new Set(Array.from({ length: 30 }, (_, seed) => teamOfFirst(seed))).size).toBe(3)
})

it('shares out the members of a team that is removed', () => {
  const teams = withoutTeam(dealtInto(TEAMS, CLASS, createRandom(1)), 0)
  expect(teams.map(({ members }) => members.length)).toEqual([4, 4])
  expect(teams.flatMap(({ members }) => members).sort()).toEqual(CLASS)
})

it.each([1, 2, 3, 4])('makes teams even among those who are present', (seed) => {
  const teams = dealtInto(TEAMS, CLASS, createRandom(seed), ['a', 'b'])
  expect(teams.map(({ members }) => members.filter((id) => id > 'b').length)).toEqual([2, 2, 2])
})

it('moves a player to one team', () =>
  expect(movedTo(TEAMS, 'old', 1).map(({ members }) => members)).toEqual([[], ['old'], []]))

it('shortens names as far as still tells them apart', () =>
  expect(shortNames(['Ada King', 'Bo Li', 'Bo Fox', 'Cy Ott', 'Cy Orr', 'Di', 'Di Paz'])).toEqual([
    'Ada',
    'Bo L.',
    'Bo F.',
    'Cy Ott',
    'Cy Orr',
    'Di',
    'Di P.',
  ]))
