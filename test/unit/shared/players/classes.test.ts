import { expect, it } from 'vitest'
import { nextYearOf, withMoved } from '../../../../shared/players/classes'
import { fail } from '../../../../shared/result'
import { valueOf } from '../game/rounds'
import { pupil } from './tasks/tasks'

it.each([
  ['3B', '4B'],
  ['Year 9 set 2', 'Year 10 set 2'],
  ['07a', '08a'],
  ['5e', '4e'],
  ['6ème B', '5ème B'],
  ['Robins', 'Robins'],
])('expects %s to become %s', (now, next) => expect(nextYearOf(now)).toBe(next))

it('moves pupils to a class however its name is typed, and refuses to make two of one name', () => {
  const ada = pupil('Ada')
  const bo = pupil('Bo')
  const roster = { currentId: 'ada', players: [ada, bo, { ...pupil('Ada', '4A'), id: 'other' }] }
  expect(valueOf(withMoved(roster, [bo], '4a')).players.map(({ className }) => className)).toEqual([
    '3B',
    '4A',
    '4A',
  ])
  expect(withMoved(roster, [bo, ada], '4A')).toEqual(fail({ code: 'repeated', name: 'Ada' }))
})
