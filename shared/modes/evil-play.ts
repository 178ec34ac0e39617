import type { Round } from '../engine/round'
import { wordAt, type PackedList } from '../library/packed-list'
import type { Play } from '../state/game'
import { keysFor, type Source } from './play'

/** Evil plays with an even sample of a larger list, so that a guess never keeps the player waiting. */
const MOST_WORDS = 150_000

/** The words that Evil dodges between: those of every list in the first list's language. */
export function evilWords(lists: readonly PackedList[]): string[] {
  const alike = lists.filter(({ language }) => language === lists[0]?.language)
  const stride = Math.ceil(alike.reduce((sum, { count }) => sum + count, 0) / MOST_WORDS)
  const words = alike.flatMap((list) =>
    Array.from({ length: Math.ceil(list.count / stride) }, (_, index) => wordAt(list, index * stride)),
  )
  return alike.length > 1 ? [...new Set(words)] : words
}

/** The play after a dodge. Keys that depend on the secret are dealt again, so that it can still be won. */
export function withEvilRound(play: Play, round: Round, source: Source | undefined): Play {
  if (!source || round.secret === play.round.secret) return { ...play, round }
  return { ...play, round, keys: keysFor(round.secret, source, round.moves.length) }
}
