import * as v from 'valibot'
import { ENCODINGS, SEPARATORS } from '../wordfile/word-list'
import { AccentsSchema, CountSchema, LanguageSchema } from './round'

/** How the player has chosen to read a file. */
export const ChoicesSchema = v.object({
  encoding: v.optional(v.picklist(ENCODINGS)),
  separator: v.optional(v.picklist(SEPARATORS)),
  wordColumn: v.optional(CountSchema),
  clueColumn: v.optional(v.nullable(CountSchema)),
  sheet: v.optional(CountSchema),
  language: v.optional(LanguageSchema),
  accents: v.optional(AccentsSchema),
})
