import * as v from 'valibot'
import { viewOf, withMove, type Move, type Round } from '../../../shared/game/round'
import { RoundSchema } from '../../../shared/game/schemas'
import { keysFor } from '../../../shared/game/session/play'
import { createAlphabet } from '../../../shared/letters/alphabet'
import { graphemesOf, isLetter } from '../../../shared/letters/graphemes'
import { canSpell } from '../../../shared/letters/keyboard'

/** A round that format 1 dealt. Those of format 2 have an `edition`. */
const FirstPlaySchema = v.looseObject({
  keys: v.array(v.string()),
  round: v.looseObject({
    kind: v.literal('letters'),
    rules: v.looseObject({ edition: v.optional(v.never()) }),
  }),
})

const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ĳ: 'ij' }

/** The letters that a key found in format 1: each whole, by the collator, unless it had a key of its own. */
function foundBy(key: string, { secret, rules }: Round, keys: readonly string[]): string[] {
  const collator = new Intl.Collator([rules.language, 'en'], { sensitivity: 'base' })
  return graphemesOf(secret).filter((letter) => {
    const small = letter.toLocaleLowerCase(rules.language)
    if (!isLetter(letter) || small === key || rules.accents === 'strict') return small === key
    const parts = [...(LIGATURES[small] ?? small)].filter(isLetter)
    return !keys.includes(small) && [small, ...parts].some((part) => collator.compare(part, key) === 0)
  })
}

/** The moves that show what an old one showed, at the same cost. */
function movesFor(move: Move, round: Round, keys: readonly string[]): Move[] {
  if (!('key' in move)) return [move]
  const before = viewOf(round)
  const after = viewOf(withMove(round, move))
  const found = foundBy(move.key, round, keys)
  // A miss that would now be a hit still costs its life, as a wrong guess of the word.
  if (found.length === 0)
    return [after.livesLeft < before.livesLeft ? move : { kind: 'word', text: move.key }]
  const alphabet = createAlphabet(round.rules)
  const isAsBefore =
    after.incorrect === before.incorrect &&
    found.every((letter) => alphabet.sightOf(letter, after.guessed) === 'all')
  if (isAsBefore) return [move]
  const needed = [...new Set(found.flatMap(alphabet.keysWriting))].filter((key) => !before.guessed.has(key))
  return needed.map((key, at) => ({ kind: at === 0 ? move.kind : 'letter', key }))
}

/** A round of format 1 with the same lives and no less of its board under today's rules for letters. */
export function playByTodaysLetters(play: unknown): unknown {
  if (!v.is(FirstPlaySchema, play)) return play
  const old = v.parse(RoundSchema, play.round)
  let round: Round = { ...old, moves: [] }
  for (const move of old.moves) round = movesFor(move, round, play.keys).reduce(withMove, round)
  const source = { ...old.rules, letters: [] }
  const keys = canSpell(play.keys, old.secret, old.rules) ? play.keys : keysFor(old.secret, source, 0)
  return { ...play, keys, round: { ...round, kind: 'letters' } }
}
