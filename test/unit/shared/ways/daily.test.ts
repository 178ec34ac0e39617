import { expect, it } from 'vitest'
import { withMove } from '../../../../shared/engine/round'
import { dailyIndex, dateOf, shareText } from '../../../../shared/ways/daily'
import { played } from '../engine/rounds'
import { Sitting } from '../session/sitting'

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

const started = (): Sitting => new Sitting().start({ kind: 'daily' })

it('does not start over on the same day', () => {
  const sitting = started().lose()
  const { play } = sitting
  expect(sitting.next().session.mode.kind).toBe('solo')
  expect(sitting.relaunch().start({ kind: 'daily' }).play).toEqual(play)
})

it('brings the new word when the app was open overnight', () => {
  for (const sitting of [started(), started().win()]) {
    const { secret } = sitting
    expect(sitting.wakeOn('2027-02-01').session.mode).toEqual({ kind: 'daily', date: '2027-02-01' })
    expect(sitting.secret).not.toBe(secret)
  }
})

it('lets a word begun before midnight be finished first', () => {
  const sitting = started().type('z').wakeOn('2027-02-01')
  expect(sitting.session.mode).toMatchObject({ date: '2027-01-31' })
  expect(sitting.win().next().session.mode).toMatchObject({ date: '2027-02-01' })
})

it.each(['2027-01-30', '2027-01-20'])('gives no credit when the clock is set back to %s', (date) => {
  const sitting = started().lose().wakeOn(date).win().wakeOn('2027-01-31').win()
  expect([sitting.history.length, sitting.session.score.wins]).toEqual([1, 0])
  expect(sitting.wakeOn('2027-02-01').win().history).toHaveLength(2)
})
