import { graphemesOf, isLetter } from '../letters/graphemes'
import { createFamily, keeping, patternsFor, withoutWord, type Family } from './evil-family'
import { randomBelow, type Random } from './random'
import { withMove, type Move, type Round } from './round'

/** With fewer words of one shape there is nothing to dodge between. */
export const SMALLEST_FAMILY = 12

const REHEARSALS = 3

/**
 * An Evil round is an ordinary round whose secret is swapped, before each move, for a word that looks the
 * same under every earlier move. So nothing that was shown can change.
 */
export interface EvilRound {
  round: Round
  /** The words that still fit. The round's secret is the first of them. */
  family: Family
}

/** A word with its letters blanked. Words can only stand in for each other if this is the same. */
export const shapeOf = (word: string): string =>
  /^[a-zA-Z]*$/.test(word)
    ? '_'.repeat(word.length)
    : graphemesOf(word)
        .map((cell) => (isLetter(cell) ? '_' : cell))
        .join('')

/** The words by shape. */
export function groupByShape(words: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>()
  for (const word of words) {
    const shape = shapeOf(word)
    const group = groups.get(shape)
    if (group) group.push(word)
    else groups.set(shape, [word])
  }
  return groups
}

/** A word to start from, or nothing if no shape has enough words. */
export function pickEvilStart(groups: ReadonlyMap<string, string[]>, random: Random): string | undefined {
  const large = [...groups.values()].filter((group) => group.length >= SMALLEST_FAMILY)
  let index = randomBelow(
    large.reduce((sum, group) => sum + group.length, 0),
    random,
  )
  for (const group of large) {
    if (index < group.length) return group[index]
    index -= group.length
  }
  return undefined
}

/** The commonest pattern. A tie goes to the one that shows nothing. */
function commonest(patterns: Uint32Array): number {
  let highest = 0
  for (let index = 0; index < patterns.length; index++) highest = Math.max(highest, patterns[index] ?? 0)
  const counts = new Uint32Array(highest + 1)
  let best = 0
  for (let index = 0; index < patterns.length; index++) {
    const pattern = patterns[index] ?? 0
    counts[pattern] = (counts[pattern] ?? 0) + 1
    if ((counts[pattern] ?? 0) > (counts[best] ?? 0)) best = pattern
  }
  return counts[best] === counts[0] ? 0 : best
}

/** The family after a move: its largest part if the game may dodge, otherwise the secret's part. */
function narrowed(family: Family, move: Move, mayDodge: boolean): Family {
  if (move.kind === 'word') {
    const rest = withoutWord(family, move.text)
    const escapes = mayDodge ? rest.members.length > 0 : rest.members[0] === family.members[0]
    return escapes ? rest : keeping(family, (position) => position === 0)
  }
  if (!('key' in move)) return family
  const patterns = patternsFor(family, move.key)
  const kept = mayDodge && move.kind === 'letter' ? commonest(patterns) : patterns[0]
  return keeping(family, (position) => patterns[position] === kept)
}

/** Takes up a round, new or saved, with every one of these words that fits its moves. */
export function resumeEvil(round: Round, words: readonly string[]): EvilRound {
  const start = createFamily(round.secret, words, round.rules)
  // The first guess has the most words to sort, and takes several times longer in code that has never run.
  for (const key of graphemesOf(round.secret).slice(0, REHEARSALS))
    narrowed(start, { kind: 'letter', key: key.toLowerCase() }, true)
  return { round, family: round.moves.reduce((family, move) => narrowed(family, move, false), start) }
}

/**
 * Makes a move, keeping the largest family of words that fits it.
 * A clue, a note or another form would not fit the new secret.
 */
export function playEvil({ round, family }: EvilRound, move: Move): EvilRound {
  const next = narrowed(family, move, true)
  const secret = next.words[next.members[0] ?? 0] ?? round.secret
  return { round: withMove({ secret, rules: round.rules, moves: round.moves }, move), family: next }
}
