import { expect, it } from 'vitest'
import { freeName, matchPeople, type Person } from '../../../../shared/archive/people'
import { guestWith } from '../../../../shared/players/roster'

const person = (id: string, name: string, more: Partial<Person> = {}): Person => ({
  player: { ...guestWith(id), name },
  otherIds: [],
  isUnused: false,
  ...more,
})
const alex = (id: string, className: string): Person =>
  person(id, '', { player: { ...guestWith(id), name: 'Alex Test', className } })
const unused = (id: string): Person => person(id, '', { isUnused: true })

it.each<[string, Person[], Person[], string[]]>([
  ['one id', [person('a', 'Ada')], [person('a', 'Renamed')], ['same a']],
  ['an answer given here', [person('a', 'Ada')], [person('b', 'Bo', { otherIds: ['a'] })], ['same b']],
  ['an answer given there', [person('a', 'Ada', { otherIds: ['b'] })], [person('b', 'Bo')], ['same b']],
  ['one name', [person('a', 'Zoë Lee')], [person('b', 'LEE, Zoe')], ['perhaps b']],
  ['part of a name', [person('a', 'Ada')], [person('b', 'Ada L.'), person('c', 'Bo')], ['perhaps b']],
  [
    'namesakes in two classes',
    [alex('a', '3A'), alex('b', '3B')],
    [alex('c', '3B'), alex('d', '3A')],
    ['perhaps d', 'perhaps c'],
  ],
  ['one of two namesakes', [alex('a', '3A'), alex('b', '3B')], [alex('c', '3B')], ['new', 'perhaps c']],
  [
    'namesakes a year on',
    [alex('a', '3A'), alex('b', '3B')],
    [alex('c', '4B'), alex('d', '4A')],
    ['perhaps d', 'perhaps c'],
  ],
  ['other names', [person('a', 'Ada')], [person('b', 'Bo')], ['new']],
  ['two Guests', [person('a', '')], [person('b', '')], ['perhaps b']],
  ['a Guest and a name', [person('a', '')], [person('b', 'Bo')], ['perhaps b']],
  ['a Guest and an unused one', [person('a', '')], [unused('b')], ['same b']],
  ['a name and an unused Guest', [person('a', 'Ada')], [unused('b')], ['new']],
  ['an unused Guest and a name', [unused('a')], [person('b', 'Bo')], ['nobody']],
  [
    'a namesake who is someone else',
    [person('a', 'Ada'), person('b', 'Ada (2)')],
    [person('b', 'Ada')],
    ['new', 'same b'],
  ],
])('matches players with %s', (_, theirs, ours, expected) => {
  expect([...matchPeople(theirs, ours).values()].map((match) => Object.values(match).join(' '))).toEqual(
    expected,
  )
})

it('leaves the name of a namesake in another class', () => {
  const nameIn = (className: string) =>
    freeName(alex('a', className).player, [alex('b', '3A').player], 'Guest')
  expect(['3B', '3A'].map(nameIn)).toEqual(['Alex Test', 'Alex Test (2)'])
})

it('numbers a name that is taken', () => {
  const others = [person('a', 'Ada'), person('b', 'ada (2)'), person('c', '')].map(({ player }) => player)
  expect(['Bo', 'ADA', ''].map((name) => freeName(person('x', name).player, others, 'Guest'))).toEqual([
    'Bo',
    'ADA (3)',
    'Guest (2)',
  ])
})
