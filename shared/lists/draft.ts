import * as v from 'valibot'
import { AccentsSchema, LanguageSchema, ListIdSchema, LivesSchema } from '../game/schemas'
import { WordMediumSchema } from './media/media'

/** With more words than this, opening and saving a list would make the window wait. */
export const MOST_EDITED = 50_000

/** A list in the editor. It is stored as it is typed, so that closing the app loses none of it. */
export const DraftSchema = v.object({
  /** The player's own list that saving replaces, as it was when the editor opened. */
  original: v.nullable(v.object({ id: ListIdSchema, stamp: v.string() })),
  title: v.string(),
  /** `null` guesses it from the words. */
  language: v.nullable(LanguageSchema),
  accents: v.nullable(AccentsSchema),
  lives: v.nullable(LivesSchema),
  text: v.string(),
  media: v.optional(v.array(WordMediumSchema)),
})
export type Draft = v.InferOutput<typeof DraftSchema>

export const EMPTY_DRAFT: Draft = {
  original: null,
  title: '',
  language: null,
  accents: null,
  lives: null,
  text: '',
  media: undefined,
}
