import * as v from 'valibot'
import { randomBelow, type Random } from '../random'
import { DEFAULT_LIVES, entryOf, startRound } from '../round'
import type { Spelling } from '../../letters/alphabet'
import { keyboardFor } from '../../letters/keyboard'
import { playedOf } from '../../letters/reading'
import type { LettersRound } from '../rounds/letters'
import { AnyRoundSchema, statusOf } from '../rounds/rounds'
import { ASKED_BY, CountSchema, EntrySchema, LanguageSchema, ListIdSchema } from '../schemas'
import type { Settings } from '../../players/settings'
import type { Entry } from '../../import/word-list'

/** A round with all that is needed to go on with it when its list is out of reach. */
export const PlaySchema = v.object({
  id: v.string(),
  /** Absent when a player chose the secret. */
  list: v.optional(v.object({ id: ListIdSchema, title: v.string() })),
  section: v.optional(v.string()),
  /** The list's own entry and language, when the secret is its clue. */
  reversed: v.optional(v.object({ entry: EntrySchema, language: LanguageSchema })),
  round: AnyRoundSchema,
  /** What the log will say that a typed word was asked by. Once the word has been shown, it stays so. */
  given: v.optional(v.picklist(ASKED_BY)),
  keys: v.array(v.string()),
  secondsLeft: v.nullable(CountSchema),
})
export type Play = v.InferOutput<typeof PlaySchema>

/** Where a secret comes from: a list, or just a language when a player typed it. */
export interface Source extends Spelling {
  id?: string
  title?: string
  lives?: number
  /** How many words the list has. */
  count?: number
  letters: readonly string[]
}

export type PlayOptions = Pick<Settings, 'lives' | 'timer'>

/** The on-screen keys for a secret. */
export const keysFor = (secret: string, source: Source, seed: number): string[] =>
  keyboardFor({ spelling: source, listLetters: source.letters, listSize: source.count, secret, seed })

/** A new round of letters. The player's choice of lives comes before the list's. */
export function startPlay(
  entry: Entry,
  source: Source,
  options: PlayOptions,
  random: Random,
): Play & { round: LettersRound } {
  const { id, title = '', language, accents } = source
  const seed = randomBelow(2 ** 32, random)
  const lives = options.lives ?? source.lives ?? DEFAULT_LIVES
  return {
    id: `${seed.toString(36)}-${randomBelow(2 ** 32, random).toString(36)}`,
    ...(id ? { list: { id, title } } : {}),
    ...(entry.section ? { section: entry.section } : {}),
    round: { ...startRound(entry, { lives, language, accents }), kind: 'letters' },
    keys: keysFor(playedOf(entry), source, seed),
    secondsLeft: options.timer,
  }
}

/** The entry that a round was dealt from, as its list has it. The log goes by its word. */
export const listedEntryOf = ({ reversed, round }: Play): Entry | undefined =>
  reversed?.entry ?? ('secret' in round ? entryOf(round) : undefined)

/** The word of that entry. */
export const listedWordOf = (play: Play): string | undefined => listedEntryOf(play)?.word

/** Whether a round can take a move. */
export const isOpen = (play: Play | null): boolean =>
  play !== null && statusOf(play.round).outcome === 'playing'

/** Whether a round has begun and is not over. */
export const isHalfPlayed = (play: Play | null): boolean => play?.round.moves.length !== 0 && isOpen(play)
