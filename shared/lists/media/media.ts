import * as v from 'valibot'
import { ListIdSchema } from '../../game/schemas'
import { MEDIUM_KINDS, type MediumKind } from '../../import/media/medium'

export const MediumKindSchema = v.picklist(MEDIUM_KINDS)

/** An entry's picture and sound. In a list that is open for play, each is a stored name or what `inFile` gives. */
export type Media = Partial<Record<MediumKind, string>>

/** The picture and the sound of an entry or a round, without the rest. */
export const mediaOf = ({ picture, sound }: Media): Media => ({
  ...(picture ? { picture } : {}),
  ...(sound ? { sound } : {}),
})

/** The name of a picture or sound in the data folder: a hash of its contents, and its kind. */
export const StoredNameSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}\.(webp|audio)$/))

export const STORED_ENDINGS: Readonly<Record<MediumKind, string>> = { picture: 'webp', sound: 'audio' }

const InFileSchema = v.object({
  listId: ListIdSchema,
  /** Its name inside the file, when that had this stamp. */
  name: v.string(),
  stamp: v.optional(v.string()),
  word: v.optional(v.string()),
})
export type InFile = v.InferOutput<typeof InFileSchema>

/** Names a picture or sound that is inside a list's file. With its word, it is still found when the file has gone. */
export const inFile = (place: InFile): string => JSON.stringify(place)

/** Reads what `inFile` gave. */
export function parseInFile(medium: string): InFile | undefined {
  try {
    return v.parse(InFileSchema, JSON.parse(medium))
  } catch {
    return undefined
  }
}

export const WordMediumSchema = v.object({
  word: v.pipe(v.string(), v.maxLength(1000)),
  kind: MediumKindSchema,
  /** `null` where the player has removed it, or the file's cannot be read. */
  stored: v.nullable(StoredNameSchema),
  /** For one that was taken from the file: the file's stamp then, a slash, and its name there. */
  from: v.optional(v.pipe(v.string(), v.maxLength(2000))),
})
export type WordMedium = v.InferOutput<typeof WordMediumSchema>

/** The pictures and sounds that are kept with one list. They hang on its words, which its copy has too. */
export const ListMediaSchema = v.object({
  /** What the player has added or removed. It comes before the file's. */
  added: v.array(WordMediumSchema),
  taken: v.array(WordMediumSchema),
  /** A hash of the file's stamp and choices when all of its pictures and sounds had been taken. */
  completeFor: v.optional(v.pipe(v.string(), v.maxLength(100))),
})
export type ListMedia = v.InferOutput<typeof ListMediaSchema>

export const NO_MEDIA: ListMedia = { added: [], taken: [] }

/** Tells one word's picture or sound from all others. */
export const keyOf = ({ kind, word }: Pick<WordMedium, 'kind' | 'word'>): string => `${kind} ${word}`

/** Some media with others laid over them. */
export const overlaid = (under: readonly WordMedium[], over: readonly WordMedium[]): WordMedium[] => [
  ...new Map([...under, ...over].map((medium) => [keyOf(medium), medium])).values(),
]

/** What two computers or two ids have for one list. Where both have a word's, the first holds. */
export const joinedMedia = (first: ListMedia, second: ListMedia): ListMedia => ({
  ...first,
  added: overlaid(second.added, first.added),
  taken: overlaid(second.taken, first.taken),
})

/** What a list has, as another list would have it that was given the same by hand. */
export const asAdded = ({ added, taken }: ListMedia): WordMedium[] =>
  overlaid(taken, added).flatMap(({ word, kind, stored }) => (stored ? { word, kind, stored } : []))

/** The stored names that some media use. */
export const namesIn = (media: readonly WordMedium[]): string[] => media.flatMap(({ stored }) => stored ?? [])

/** The stored names that the words of some tasks use. */
export const namesInTasks = (tasks: readonly { words: readonly { entry: Media }[] }[]): string[] =>
  tasks
    .flatMap(({ words }) => words.flatMap(({ entry }) => [entry.picture, entry.sound]))
    .filter((name) => v.is(StoredNameSchema, name))

/** What an open list needs to tell each entry's picture and sound. */
export interface OpenMedia {
  /** Absent if it was not read from a file that can hold any. */
  file?: Pick<InFile, 'listId' | 'stamp'>
  added: WordMedium[]
  /** What stands in for the file's own, by `keyOf`. */
  stored: ReadonlyMap<string, string | null>
}

/** The media of a list as it is opened. A copy holds none itself, so it has those that were taken from its file. */
export function openMedia(
  { added, taken }: ListMedia,
  { id, stamp, origin, isCopy }: { id: string; stamp: string; origin: string; isCopy?: boolean },
): OpenMedia {
  const kept = isCopy ? taken : taken.filter(({ stored, from }) => !stored && from?.startsWith(`${stamp}/`))
  const stored = new Map([...kept, ...added].map((medium) => [keyOf(medium), medium.stored]))
  return { added, stored, ...(origin === 'file' && !isCopy && { file: { listId: id, stamp } }) }
}

/** The picture and sound of a word in an open list, given the names that its file has for them. */
export function mediaFor(word: string, names: Media, { file, stored }: OpenMedia): Media {
  const find = (kind: MediumKind): string | undefined => {
    const kept = stored.get(keyOf({ kind, word }))
    const name = names[kind]
    return kept === undefined ? name && file && inFile({ ...file, name, word }) : (kept ?? undefined)
  }
  return mediaOf({ picture: find('picture'), sound: find('sound') })
}
