import * as v from 'valibot'
import { LanguageSchema } from '../game/schemas'

/** The `usual` way round shows the clue and hides the word. `reversed` shows the word and hides the clue. */
export const DIRECTIONS = ['usual', 'reversed', 'mixed'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** Which way round a list is played, and the languages that its two sides had when that was chosen. */
export const SidesSchema = v.object({
  direction: v.picklist(DIRECTIONS),
  wordLanguage: LanguageSchema,
  clueLanguage: LanguageSchema,
})
export type Sides = v.InferOutput<typeof SidesSchema>
