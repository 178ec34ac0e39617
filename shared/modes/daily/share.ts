import { viewOf, type Round } from '../../game/round'
import { hintsIn, type Daily } from './daily'
import { overPar } from './results'

function marksOf(round: Round): string {
  const { misses, wrongWords } = viewOf(round)
  const marks = round.moves.map((move) => {
    if (move.kind === 'hint') return '💡'
    if (move.kind === 'letter') return misses.includes(move.key) ? '❌' : '🟩'
    if (move.kind === 'word') return wrongWords.includes(move.text) ? '❌' : '🎯'
    return ''
  })
  return marks.join('')
}

const signed = (value: number): string => `${['−', '±', '+'][Math.sign(value) + 1]}${Math.abs(value)}`

/** The result to copy: the par, a mark for each guess, the lives left and the streak, with no letter of the word. */
export function shareText(
  mode: Daily,
  round: Round,
  { par, streak }: { par: number; streak: number },
): string {
  const { outcome, livesLeft, incorrect } = viewOf(round)
  const heading = ['Hangman', mode.language?.toUpperCase(), mode.date, mode.isPast && '⏪', `· Par ${par}`]
  const score = signed(overPar({ misses: incorrect, hints: hintsIn(round) }, par))
  const result =
    outcome === 'won'
      ? [`🏆 ${livesLeft}/${round.rules.lives}`, `⛳ ${score}`, !mode.isPast && streak > 1 && `🔥 ${streak}`]
      : [`💔 0/${round.rules.lives}`]
  return [heading, [marksOf(round)], result].map((parts) => parts.filter(Boolean).join(' ')).join('\n')
}
