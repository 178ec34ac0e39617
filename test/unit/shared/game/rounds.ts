import { evaluate } from '../../../../shared/game/guess'
import { startRound, viewOf, type Round, type Rules } from '../../../../shared/game/round'
import type { Result } from '../../../../shared/result'

/** A round after typing each of these, in English with seven lives unless told otherwise. */
export function played(word: string, guesses: Iterable<string> = '', rules: Partial<Rules> = {}): Round {
  const start = startRound({ word }, { language: 'en', accents: 'relaxed', lives: 7, ...rules })
  return [...guesses].reduce((round, guess) => evaluate(round, guess).round, start)
}

/** The board, with `_` for each hidden cell. */
export const boardOf = (round: Round): string =>
  viewOf(round)
    .cells.map(({ text, state }) => (state === 'hidden' ? '_' : text))
    .join('')

/** The value of a result that must be a success. */
export function valueOf<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Expected a success, not ${JSON.stringify(result.problem)}`)
  return result.value
}
