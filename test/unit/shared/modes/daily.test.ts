import { expect, it } from 'vitest'
import { withMove } from '../../../../shared/engine/round'
import { dailyIndex, dateOf, shareText } from '../../../../shared/modes/daily'
import { played } from '../engine/rounds'

it.each([0, 23])('goes by the local calendar at %i:30', (hour) => {
  expect(dateOf(new Date(2027, 0, 31, hour, 30))).toBe('2027-01-31')
})

it('uses every word once before any comes again', () => {
  const dates = Array.from({ length: 400 }, (_, day) => dateOf(new Date(2027, 5, day)))
  expect(new Set(dates.map((date) => dailyIndex(date, 400)))).toEqual(new Set(Array(400).keys()))
})

it('gives a date the same word in every release', () => {
  expect(['2027-01-01', '2027-01-02', '2030-02-28'].map((date) => dailyIndex(date, 400)))
    .toMatchInlineSnapshot(`
    [
      239,
      357,
      374,
    ]
  `)
})

it('shares a result with no letter of the word', () => {
  const won = withMove(withMove(played('quiz', 'ue'), { kind: 'hint', key: 'z' }), {
    kind: 'word',
    text: 'quiz',
  })
  const lost = withMove(withMove(played('quiz'), { kind: 'word', text: 'quit' }), { kind: 'give-up' })
  expect(shareText('2027-01-31', won)).toBe('Hangman 2027-01-31\n🟩❌💡🎯\n🏆 5/7')
  expect(shareText('2027-01-31', lost)).toBe('Hangman 2027-01-31\n❌\n💔 0/7')
})
