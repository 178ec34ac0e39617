import { expect, it } from 'vitest'
import { shareText } from '../../../../../shared/modes/daily/share'
import { withMove } from '../../../../../shared/game/round'
import { played } from '../../game/rounds'

const won = withMove(withMove(played('quiz', 'ue'), { kind: 'hint', key: 'z' }), {
  kind: 'word',
  text: 'quiz',
})
const lost = withMove(withMove(played('quiz'), { kind: 'word', text: 'quit' }), { kind: 'give-up' })

it.each([
  [{}, won, 3, 4, 'Hangman 2027-01-31 · Par 3\n🟩❌💡🎯\n🏆 5/7 ⛳ −1 🔥 4'],
  [{ language: 'de' }, won, 2, 1, 'Hangman DE 2027-01-31 · Par 2\n🟩❌💡🎯\n🏆 5/7 ⛳ ±0'],
  [{ isPast: true }, won, 0, 4, 'Hangman 2027-01-31 ⏪ · Par 0\n🟩❌💡🎯\n🏆 5/7 ⛳ +2'],
  [{}, lost, 3, 0, 'Hangman 2027-01-31 · Par 3\n❌\n💔 0/7'],
] as const)(
  'shares a result with its par and no letter of the word: %#',
  (more, round, par, streak, text) => {
    expect(shareText({ kind: 'daily', date: '2027-01-31', ...more }, round, { par, streak })).toBe(text)
  },
)
