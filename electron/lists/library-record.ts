import { basename } from 'node:path'
import * as v from 'valibot'
import { CountSchema, ListIdSchema } from '../../shared/game/schemas'
import { ChoicesSchema, KeptChoicesSchema, type KeptChoices } from '../../shared/import/choices'
import { SidesSchema } from '../../shared/lists/direction'
import { FingerprintSchema } from '../../shared/lists/fingerprint'
import { SameAsSchema, withSame } from '../../shared/lists/identity'

const MOST_EARLIER_PLACES = 8

/** What is remembered of a list that has been played, whether or not its file is in reach. */
const KnownListSchema = v.object({
  title: v.string(),
  fileName: v.string(),
  /** The file's size and stamp when its fingerprint was taken. */
  bytes: v.optional(CountSchema),
  stamp: v.optional(v.string()),
  /** Of the file as it reads with no choices made, which is how it will read in a new place. */
  fingerprint: v.optional(FingerprintSchema),
  /** Where else its file was seen, latest first. */
  earlierPlaces: v.optional(v.array(v.string())),
  copy: v.optional(
    v.object({
      /** A hash of its text, which names its file. */
      hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{20}$/)),
      /** A hash of the stamp and the choices that it was read with. */
      source: v.string(),
      /** When it was made, which decides between the copies of two computers. */
      at: v.optional(CountSchema),
      /** What the player has settled in a preview of the copy. The file's own choices are in its text already. */
      choices: v.optional(ChoicesSchema),
    }),
  ),
})
export type KnownList = v.InferOutput<typeof KnownListSchema>

/** The player's lists, and the paths that lead to them. Only main ever sees a path. */
export const LibraryRecordSchema = v.object({
  /** Where each opened file was last seen, by id. */
  files: v.record(ListIdSchema, v.string()),
  /** The id of each own list, by file name. */
  own: v.record(v.string(), ListIdSchema),
  known: v.optional(v.record(ListIdSchema, KnownListSchema), {}),
  sameAs: v.optional(SameAsSchema, {}),
  /** The lists that have been played and not forgotten, latest first. */
  recent: v.array(ListIdSchema),
  folders: v.array(v.string()),
  choices: v.record(ListIdSchema, KeptChoicesSchema),
  /** Which way round each list is played, where that has been chosen. */
  sides: v.optional(v.record(ListIdSchema, SidesSchema)),
  /** What is still to be done for the lists of an older format. */
  upgrades: v.optional(v.array(v.picklist(['own-lists', 'identities'])), []),
  /** Ids that format 2 made from the paths of files in added folders, without storing those paths. */
  unplaced: v.optional(v.array(ListIdSchema)),
  /** Where the last file dialog ended. */
  lastFolder: v.nullable(v.string()),
})
export type LibraryRecord = v.InferOutput<typeof LibraryRecordSchema>

export const EMPTY_LIBRARY: LibraryRecord = {
  files: {},
  own: {},
  known: {},
  sameAs: {},
  recent: [],
  folders: [],
  choices: {},
  upgrades: [],
  lastFolder: null,
}

/** What one of the record's tables holds under a key that may come from the page. */
export const lookUp = <Value>(table: Record<string, Value> | undefined, key: string): Value | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined

/** One of the record's tables, less an entry. */
export const without = <Value>(table: Record<string, Value>, key: string): Record<string, Value> =>
  Object.fromEntries(Object.entries(table).filter(([other]) => other !== key))

/** The name of a list's file among the own lists, if it is one. */
export const ownNameOf = ({ own }: LibraryRecord, id: string): string | undefined =>
  Object.keys(own).find((name) => own[name] === id)

/** The record with a list's file somewhere else. Where it was is kept among its earlier places. */
export function withPlace(record: LibraryRecord, id: string, path: string, isOwn: boolean): LibraryRecord {
  const known = lookUp(record.known, id)
  const earlier = [lookUp(record.files, id) ?? [], known?.earlierPlaces ?? []].flat()
  const earlierPlaces = [...new Set(earlier)].filter((other) => other !== path).slice(0, MOST_EARLIER_PLACES)
  const files = Object.entries(record.files).filter(([other, at]) => other !== id && at !== path)
  const own = Object.entries(record.own).filter(([, other]) => other !== id)
  return {
    ...record,
    files: Object.fromEntries(isOwn ? files : [...files, [id, path]]),
    own: Object.fromEntries(isOwn ? [...own, [basename(path), id]] : own),
    known: known
      ? { ...record.known, [id]: { ...known, earlierPlaces, fileName: basename(path) } }
      : record.known,
  }
}

/** Two sets of choices as one, with the corrections of both. */
export function joinedChoices(later: KeptChoices, earlier: KeptChoices): KeptChoices {
  const all = [...(earlier.corrections ?? []), ...(later.corrections ?? [])]
  const corrections = [...new Map(all.map((one) => [JSON.stringify([one.text, one.of]), one])).values()]
  return { ...earlier, ...later, ...(corrections.length > 0 && { corrections }) }
}

function joinedTable<Value>(
  table: Record<string, Value>,
  [id, keptId]: [string, string],
  join: (value: Value, kept: Value) => Value,
): Record<string, Value> {
  const value = lookUp(table, id)
  const kept = lookUp(table, keptId)
  return value ? { ...without(table, id), [keptId]: kept ? join(value, kept) : value } : table
}

/** The record once two ids name one list. Where both have a place or a choice, that of `id` holds. */
export function withListsJoined(record: LibraryRecord, id: string, keptId: string): LibraryRecord {
  if (id === keptId) return record
  const pair: [string, string] = [id, keptId]
  const ownName = ownNameOf(record, id)
  const place = ownName ?? lookUp(record.files, id)
  const joined: LibraryRecord = {
    ...record,
    known: joinedTable(record.known, pair, (value, kept) => ({ ...value, ...kept })),
    sameAs: withSame(record.sameAs, id, keptId),
    recent: [...new Set(record.recent.map((other) => (other === id ? keptId : other)))],
    choices: joinedTable(record.choices, pair, joinedChoices),
    ...(record.sides && { sides: joinedTable(record.sides, pair, (value) => value) }),
  }
  return place === undefined ? joined : withPlace(joined, keptId, place, ownName !== undefined)
}
