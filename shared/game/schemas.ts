import * as v from 'valibot'
import { isValidLives } from './round'
import { ACCENTS } from '../letters/alphabet'
import { parseLanguageTag } from '../letters/languages'

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const LivesSchema = v.pipe(v.number(), v.check(isValidLives))
export const AccentsSchema = v.picklist(ACCENTS)
export const LanguageSchema = v.pipe(
  v.string(),
  v.check((tag) => parseLanguageTag(tag)?.toLowerCase() === tag.toLowerCase()),
)

/** What a word that is typed whole can be recalled from. */
export const CUES = ['sound', 'meaning', 'picture'] as const
export type Cue = (typeof CUES)[number]

/** How a word is asked, as a player or a teacher chooses it. `null` leaves that to the list and the voices. */
export const AskBySchema = v.nullable(v.picklist(CUES))

/** What the player had to go on: a cue, or the word itself, shown and then covered. */
export const ASKED_BY = [...CUES, 'shown'] as const
export type AskedBy = (typeof ASKED_BY)[number]

const DETAILS = {
  clue: v.optional(v.string()),
  note: v.optional(v.string()),
  also: v.optional(v.array(v.string())),
  picture: v.optional(v.string()),
  sound: v.optional(v.string()),
}
export const EntrySchema = v.object({
  word: v.string(),
  reading: v.optional(v.string()),
  ...DETAILS,
  section: v.optional(v.string()),
})

/** Main's name for a list. It is safe in a file name, and is never a path. */
export const ListIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,80}$/))

const MoveSchema = v.variant('kind', [
  v.object({ kind: v.literal('letter'), key: v.string() }),
  v.object({ kind: v.literal('hint'), key: v.string() }),
  v.object({ kind: v.literal('word'), text: v.string() }),
  v.object({ kind: v.picklist(['show-clue', 'give-up', 'time-up']) }),
])

export const RoundSchema = v.object({
  secret: v.pipe(v.string(), v.nonEmpty()),
  characters: v.optional(v.string()),
  ...DETAILS,
  rules: v.object({
    lives: LivesSchema,
    language: LanguageSchema,
    accents: AccentsSchema,
  }),
  moves: v.pipe(v.array(MoveSchema), v.readonly()),
})
