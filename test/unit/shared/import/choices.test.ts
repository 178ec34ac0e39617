import { expect, it } from 'vitest'
import { choicesFor, openDoubts, type KeptChoices } from '../../../../shared/import/choices'
import type { Doubt } from '../../../../shared/import/word-list'

const corrections = [{ text: 'Name', play: false }]
const kept: KeptChoices = {
  encoding: 'windows-1251',
  corrections,
  accepted: { stamp: 'first', doubts: ['encoding', 'columns'], lines: [] },
}

it('keeps corrections through an edit to the file, but not an encoding', () => {
  expect(choicesFor(kept, 'first')).toEqual({ encoding: 'windows-1251', corrections })
  expect(choicesFor(kept, 'second')).toEqual({ corrections })
})

it.each<[string, Doubt[], boolean, Doubt[]]>([
  ['first', ['encoding', 'columns'], false, []],
  ['second', ['encoding', 'columns'], false, ['encoding']],
  ['second', ['columns'], false, []],
  ['second', ['columns'], true, ['columns']],
  ['second', ['columns', 'separator'], false, ['separator']],
])(
  'asks of the %s version, with %j and new unsure lines %j, about %j',
  (stamp, doubts, hasNewUnsureLines, open) => {
    expect(openDoubts(kept, { stamp, doubts, hasNewUnsureLines })).toEqual(open)
  },
)

it('asks about every doubt of a file that was never previewed', () => {
  expect(openDoubts(undefined, { stamp: 'first', doubts: ['columns'] })).toEqual(['columns'])
})

it('reads with an encoding that was stored without a version, and asks about it', () => {
  const old: KeptChoices = { encoding: 'windows-1251' }
  expect(choicesFor(old, 'any')).toEqual(old)
  expect(openDoubts(old, { stamp: 'any', doubts: [] })).toEqual(['encoding'])
})
