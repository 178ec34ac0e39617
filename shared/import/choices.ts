import * as v from 'valibot'
import { MEDIUM_KINDS } from './media/medium'
import { COLUMN_USES, ENCODINGS, LAYOUT_NAMES, SEPARATORS, type Doubt, type ReadChoices } from './word-list'
import { AccentsSchema, CountSchema, LanguageSchema } from '../game/schemas'

export const LONGEST_SEPARATOR = 20

const CorrectionSchema = v.object({
  text: v.string(),
  of: v.optional(v.string()),
  play: v.optional(v.boolean()),
  word: v.optional(v.string()),
  clue: v.optional(v.string()),
})

/** How the player has chosen to read a file. */
export const ChoicesSchema = v.object({
  encoding: v.optional(v.picklist(ENCODINGS)),
  layout: v.optional(v.picklist(LAYOUT_NAMES)),
  variant: v.optional(v.string()),
  everything: v.optional(v.boolean()),
  separator: v.optional(v.picklist(SEPARATORS)),
  ownSeparator: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_SEPARATOR))),
  tables: v.optional(v.array(v.object({ key: v.string(), uses: v.array(v.picklist(COLUMN_USES)) }))),
  corrections: v.optional(v.array(CorrectionSchema)),
  media: v.optional(v.array(v.object({ of: v.string(), kind: v.picklist(MEDIUM_KINDS), name: v.string() }))),
  sections: v.optional(v.array(v.string())),
  wordColumn: v.optional(CountSchema),
  clueColumn: v.optional(v.nullable(CountSchema)),
  sheet: v.optional(CountSchema),
  language: v.optional(LanguageSchema),
  accents: v.optional(AccentsSchema),
})

/** What the player saw and accepted in the preview: a version of the file, its doubts and its unsure lines. */
const AcceptedSchema = v.object({
  stamp: v.string(),
  doubts: v.array(v.string()),
  lines: v.array(v.string()),
})
export type Accepted = v.InferOutput<typeof AcceptedSchema>

/** The choices as they are stored. */
export const KeptChoicesSchema = v.object({ ...ChoicesSchema.entries, accepted: v.optional(AcceptedSchema) })
export type KeptChoices = v.InferOutput<typeof KeptChoicesSchema>

/** An office program names its pictures afresh whenever it saves. */
const NUMBERED_MEDIUM = /^(image|media)\d+\./

/** The stored choices that hold for this version of a file. An encoding, or a picture's number, holds only for one. */
export function choicesFor(kept: KeptChoices | undefined, stamp: string): ReadChoices {
  const { accepted, encoding, media, ...choices } = kept ?? {}
  const hasChanged = accepted !== undefined && accepted.stamp !== stamp
  const isRenumbered = hasChanged && media?.some(({ name }) => NUMBERED_MEDIUM.test(name))
  return {
    ...choices,
    ...(encoding && !hasChanged && { encoding }),
    ...(media && !isRenumbered && { media }),
  }
}

/** The stored choices without those that depend on how the file is laid out. */
export function withoutLayout({ corrections, language, accents }: KeptChoices): KeptChoices {
  return { corrections, language, accents }
}

/** The doubts about this version of a file that the player has yet to see. */
export function openDoubts(
  kept: KeptChoices | undefined,
  read: { stamp: string; doubts: Doubt[]; hasNewUnsureLines?: boolean },
): Doubt[] {
  const accepted = kept?.accepted
  // An encoding that was stored without a version may have been chosen for another.
  if (!accepted) return kept?.encoding ? [...new Set<Doubt>(['encoding', ...read.doubts])] : read.doubts
  if (accepted.stamp === read.stamp) return []
  if (read.hasNewUnsureLines) return read.doubts
  return read.doubts.filter(
    (doubt) => doubt === 'encoding' || doubt === 'pictures' || !accepted.doubts.includes(doubt),
  )
}
