import type { Alphabet } from '../letters/alphabet'
import { graphemesOf, isLetter, lettersOf } from '../letters/graphemes'
import { scriptOf } from '../letters/scripts'
import { fail, ok, type Result } from '../result'
import { randomBelow, type Random } from './random'
import { answersOf, replayOf, spelledOut, viewOf, withMove, type Move, type Round } from './round'

/** Why an action is not a move. None of these costs anything. */
export type Refusal = 'over' | 'repeat' | 'not-a-letter' | 'other-script' | 'last-life'

export interface Evaluation {
  round: Round
  verdict: 'hit' | 'miss' | Refusal
  guesses: ReadonlySet<string>
  livesLeft: number
  playing: boolean
}

function isOfOtherScript(key: string, round: Round, alphabet: Alphabet, offered: readonly string[]): boolean {
  const script = scriptOf(key)
  const hasScript = (keys: readonly string[]): boolean => keys.some((other) => scriptOf(other) === script)
  return (
    !hasScript(offered) &&
    !hasScript(lettersOf(round.secret).map(alphabet.keyOf)) &&
    !hasScript(alphabet.keys)
  )
}

/** The move that typing this makes. Keys `offered` on screen are guesses whatever their script. */
export function letterMove(
  round: Round,
  input: string,
  offered: readonly string[] = [],
  { view, alphabet } = replayOf(round),
): Result<Move, Refusal> {
  if (view.outcome !== 'playing') return fail('over')
  const [letter, ...rest] = graphemesOf(input.trim().normalize())
  if (letter === undefined || rest.length > 0 || !isLetter(letter)) return fail('not-a-letter')
  const key = offered.includes(letter) ? letter : alphabet.keyOf(letter)
  if (view.guessed.has(key)) return fail('repeat')
  return isOfOtherScript(key, round, alphabet, offered) ? fail('other-script') : ok({ kind: 'letter', key })
}

/** The move that guesses the whole word. Case, spaces and punctuation do not matter. */
export function wordMove(
  round: Round,
  input: string,
  { view, alphabet } = replayOf(round),
): Result<Move, Refusal> {
  if (view.outcome !== 'playing') return fail('over')
  const spell = (text: string): string => spelledOut(text, alphabet, round.rules)
  if (spell(input) === '') return fail('not-a-letter')
  if (view.wrongWords.some((word) => spell(word) === spell(input))) return fail('repeat')
  const keys = lettersOf(input).map(alphabet.keyOf)
  const ofOtherForms = lettersOf(answersOf(round).slice(1).join(' '))
  if (keys.every((key) => isOfOtherScript(key, round, alphabet, ofOtherForms))) return fail('other-script')
  return ok({ kind: 'word', text: input.trim() })
}

/** The move that buys a hidden letter with a life, but never with the last one. */
export function hintMove(
  round: Round,
  random: Random,
  { view, alphabet } = replayOf(round),
): Result<Move, Refusal> {
  if (view.livesLeft === 1 && view.outcome === 'playing') return fail('last-life')
  const hidden = view.cells.filter(({ state }) => state === 'hidden')
  const cell = hidden[randomBelow(hidden.length, random)]
  if (view.outcome !== 'playing' || !cell) return fail('over')
  return ok({ kind: 'hint', key: alphabet.keyOf(cell.text) })
}

/** Applies a guess: the new guesses, the lives left and whether play goes on. */
export function evaluate(round: Round, input: string): Evaluation {
  const before = replayOf(round)
  const move = letterMove(round, input, [], before)
  const next = move.ok ? withMove(round, move.value) : round
  const { guessed, livesLeft, outcome } = viewOf(next)
  const verdict = !move.ok ? move.problem : livesLeft < before.view.livesLeft ? 'miss' : 'hit'
  return { round: next, verdict, guesses: guessed, livesLeft, playing: outcome === 'playing' }
}
