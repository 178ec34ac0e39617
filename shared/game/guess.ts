import type { Alphabet } from '../letters/alphabet'
import { lettersOf } from '../letters/graphemes'
import { languageOf } from '../letters/languages'
import { markAnswer, type FreeMark } from '../letters/marking/mark'
import { scriptOf } from '../letters/scripts'
import { fail, ok, type Result } from '../result'
import { randomBelow, type Random } from './random'
import { answersOf, entryOf, replayOf, spelledOut, viewOf, withMove, type Move, type Round } from './round'

/** Why an action is not a move. None of these costs anything. */
export type Refusal = 'over' | 'repeat' | 'not-a-letter' | 'other-script' | 'last-life' | FreeMark

export interface Evaluation {
  round: Round
  verdict: 'hit' | 'miss' | Refusal
  guesses: ReadonlySet<string>
  livesLeft: number
  playing: boolean
}

/** The keys on screen say which scripts are in play. Without them, any that the language is written in may be. */
function isOfOtherScript(key: string, round: Round, alphabet: Alphabet, offered: readonly string[]): boolean {
  const script = scriptOf(key)
  const hasScript = (keys: readonly string[]): boolean => keys.some((other) => scriptOf(other) === script)
  if (hasScript(offered) || hasScript(lettersOf(round.secret).map(alphabet.keyOf))) return false
  return (
    offered.length > 0 || !hasScript([...(languageOf(round.rules.language)?.letters ?? ''), ...alphabet.keys])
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
  const [letter, ...rest] = alphabet.cellsOf(input.trim().normalize())
  if (letter === undefined || rest.length > 0 || !alphabet.isGuess(letter)) return fail('not-a-letter')
  const key = offered.includes(letter) ? letter : alphabet.keyOf(letter)
  if (alphabet.keysPressed(key).every((each) => view.guessed.has(each))) return fail('repeat')
  return isOfOtherScript(key, round, alphabet, offered) ? fail('other-script') : ok({ kind: 'letter', key })
}

/**
 * The move that guesses the whole word. Case, spaces and punctuation do not matter. A right guess is stored as the
 * secret itself, so that replaying the round never depends on how answers are marked.
 */
export function wordMove(
  round: Round,
  input: string,
  { view, alphabet } = replayOf(round),
): Result<Move, Refusal> {
  if (view.outcome !== 'playing') return fail('over')
  const spell = (text: string): string => spelledOut(text, alphabet, round.rules)
  if (spell(input) === '') return fail('not-a-letter')
  if (view.wrongWords.some((word) => spell(word) === spell(input))) return fail('repeat')
  const rules = { ...round.rules, capitals: false }
  const mark = markAnswer(input, { entry: entryOf(round), rules, askedBy: 'shown', isLettersOnly: true })
  if (mark === 'right') return ok({ kind: 'word', text: round.secret })
  if (mark !== 'wrong') return fail(mark)
  const keys = lettersOf(input).map(alphabet.keyOf)
  const otherForms = { ...round, secret: answersOf(round).join(' ') }
  if (keys.every((key) => isOfOtherScript(key, otherForms, alphabet, []))) return fail('other-script')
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
  const key = alphabet.keysWriting(cell.text).find((each) => !view.guessed.has(each))
  return ok({ kind: 'hint', key: key ?? alphabet.keyOf(cell.text) })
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
