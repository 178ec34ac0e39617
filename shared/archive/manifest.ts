import * as v from 'valibot'
import { CountSchema, ListIdSchema } from '../game/schemas'
import { ChoicesSchema, KeptChoicesSchema } from '../import/choices'
import { MOST_FILE_BYTES } from '../import/word-list'
import { SidesSchema } from '../lists/direction'
import { FingerprintSchema } from '../lists/fingerprint'
import { MOST_PLAYERS, PlayerIdSchema, PlayerSchema } from '../players/roster'
import { StoredSettingsSchema } from '../players/settings'
import { TaskSchema } from '../players/tasks/task'
import { TeachingSchema } from '../players/teaching'
import { fail, ok, type Result } from '../result'
import { TaskIdSchema } from '../results/events'

/**
 * A `.hangman` file is a zip. Its manifest says what it holds and names the other parts, which are read one at a
 * time, so its size does not decide the memory that it takes. A part's name is only ever looked up in the zip.
 */
export const MANIFEST = 'manifest.json'
const FORMAT = 'hangman'
const VERSION = 1

export const ARCHIVE_LIMITS = {
  fileBytes: 2 ** 30,
  unpackedBytes: 4 * 2 ** 30,
  partBytes: MOST_FILE_BYTES,
  manifestBytes: 16 * 2 ** 20,
  handInBytes: 4 * 2 ** 20,
  tasks: 5000,
  parts: 60_000,
  lists: 5000,
  players: 5000,
} as const

const PartSchema = v.pipe(v.string(), v.maxLength(200))
const TextSchema = v.pipe(v.string(), v.maxLength(1000))
const TimeSchema = v.pipe(CountSchema, v.maxValue(8.64e15))

/** No file may speak for a bundled list. */
const OwnIdSchema = v.pipe(v.string(), v.regex(/^(own|file)-[0-9a-f]{20}$/))

const ListSchema = v.object({
  id: OwnIdSchema,
  /** An own or deleted list's part is its file. That of an opened `file` is the copy of its words. */
  kind: v.picklist(['own', 'deleted', 'file']),
  title: TextSchema,
  fileName: TextSchema,
  /** Absent for a list of which only its identity and its choices are left. */
  part: v.optional(PartSchema),
  fingerprint: v.optional(FingerprintSchema),
  bytes: v.optional(CountSchema),
  stamp: v.optional(TextSchema),
  copiedAt: v.optional(TimeSchema),
  copyChoices: v.optional(ChoicesSchema),
})
export type ArchivedList = v.InferOutput<typeof ListSchema>

const NamedSchema = v.object({ ...PlayerSchema.entries, name: TextSchema, className: TextSchema })

const ArchivedPlayerSchema = v.object({
  player: NamedSchema,
  /** The ids and names that the same person has on other computers. */
  otherIds: v.array(PlayerIdSchema),
  otherNames: v.optional(v.array(TextSchema)),
  settings: v.optional(StoredSettingsSchema),
  /** Parts in the form that the data folder has them in, each with its own version. A long log is in several. */
  session: v.optional(PartSchema),
  logs: v.array(PartSchema),
})
export type ArchivedPlayer = v.InferOutput<typeof ArchivedPlayerSchema>

/** A task that is sent to pupils. With no names, there is a second file for those who have it in its easier form. */
const WorkSchema = v.object({
  task: TaskSchema,
  pupils: v.pipe(v.array(NamedSchema), v.maxLength(MOST_PLAYERS)),
  isEasier: v.boolean(),
})
export type ArchivedWork = v.InferOutput<typeof WorkSchema>

/** One pupil's answers to one task. */
const HandInSchema = v.object({
  taskId: TaskIdSchema,
  sender: v.pick(NamedSchema, ['id', 'name']),
  log: PartSchema,
})

const areDistinct = (ids: string[]): boolean => new Set(ids).size === ids.length

/** Every section may be absent, so that a file can carry any part of a data folder. */
const ContentsSchema = v.object({
  madeAt: TimeSchema,
  lists: v.optional(
    v.pipe(
      v.array(ListSchema),
      v.maxLength(ARCHIVE_LIMITS.lists),
      v.check((lists) => areDistinct(lists.map(({ id, kind }) => `${id} ${kind}`))),
    ),
    [],
  ),
  sameLists: v.optional(v.pipe(v.record(OwnIdSchema, OwnIdSchema), v.maxEntries(ARCHIVE_LIMITS.lists)), {}),
  choices: v.optional(v.record(ListIdSchema, KeptChoicesSchema), {}),
  sides: v.optional(v.record(ListIdSchema, SidesSchema), {}),
  /** For each list that has pictures or sounds, the part that says which. Each of those is the part `media/<its name>`. */
  media: v.optional(
    v.pipe(v.array(v.object({ listId: ListIdSchema, part: PartSchema })), v.maxLength(ARCHIVE_LIMITS.lists)),
    [],
  ),
  players: v.optional(
    v.pipe(
      v.array(ArchivedPlayerSchema),
      v.maxLength(ARCHIVE_LIMITS.players),
      v.check((players) => areDistinct(players.map(({ player }) => player.id))),
    ),
    [],
  ),
  currentId: v.optional(PlayerIdSchema),
  teaching: v.optional(TeachingSchema),
  tasks: v.optional(v.pipe(v.array(TaskSchema), v.maxLength(ARCHIVE_LIMITS.tasks)), []),
  work: v.optional(WorkSchema),
  handIn: v.optional(HandInSchema),
})
export type Manifest = v.InferOutput<typeof ContentsSchema>

const HeadSchema = v.object({ format: v.literal(FORMAT), version: v.pipe(CountSchema, v.minValue(1)) })

/** The parts that a manifest names. */
export const partsOf = ({ lists, media, players }: Manifest): string[] => [
  ...lists.flatMap(({ part }) => part ?? []),
  ...media.map(({ part }) => part),
  ...players.flatMap(({ session, logs }) => [session ?? [], logs].flat()),
]

/** The manifest of a file that holds nothing yet. */
export const emptyManifest = (madeAt: number): Manifest => v.parse(ContentsSchema, { madeAt })

/** Nothing else counts in a file that hands work in or sets it, whatever has been put there. */
function confined(manifest: Manifest): Manifest {
  const { madeAt, handIn, work } = manifest
  if (handIn) return { ...emptyManifest(madeAt), handIn }
  return work ? { ...emptyManifest(madeAt), work } : manifest
}

export const makeManifest = (manifest: Manifest): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...manifest })

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Reads a manifest. No part may be named twice, or a small file could be unpacked without end. */
export function parseManifest(text: string): Result<Manifest, 'foreign' | 'newer' | 'damaged'> {
  const json = jsonOf(text)
  if (!v.is(HeadSchema, json)) return fail('foreign')
  if (json.version > VERSION) return fail('newer')
  const contents = v.safeParse(ContentsSchema, json)
  return contents.success && areDistinct(partsOf(contents.output))
    ? ok(confined(contents.output))
    : fail('damaged')
}
