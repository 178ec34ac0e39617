import * as v from 'valibot'
import { KeptChoicesSchema } from '../../shared/import/choices'
import { SidesSchema } from '../../shared/lists/direction'
import { SameAsSchema } from '../../shared/lists/identity'
import { ListIdSchema } from '../../shared/game/schemas'

/** The paths that the player has chosen. Only main ever sees them. */
export const LibraryRecordSchema = v.object({
  /** Every file that has been played, by id. */
  files: v.record(ListIdSchema, v.string()),
  /** Ids of files, latest first. */
  recent: v.array(ListIdSchema),
  folders: v.array(v.string()),
  choices: v.record(ListIdSchema, KeptChoicesSchema),
  /** Which way round each list is played, where that has been chosen. */
  sides: v.optional(v.record(ListIdSchema, SidesSchema)),
  /** The id of each list that the app saved, by file name, so that it keeps its progress when renamed. */
  own: v.record(v.string(), ListIdSchema),
  sameAs: v.optional(SameAsSchema, {}),
  /** What is still to be done for the lists of an older format. */
  upgrades: v.optional(v.array(v.picklist(['own-lists', 'identities'])), []),
  /** Where the last file dialog ended. */
  lastFolder: v.nullable(v.string()),
})
export type LibraryRecord = v.InferOutput<typeof LibraryRecordSchema>

export const EMPTY_LIBRARY: LibraryRecord = {
  files: {},
  recent: [],
  folders: [],
  choices: {},
  own: {},
  sameAs: {},
  upgrades: [],
  lastFolder: null,
}

/** One of the tables of `LibraryRecord`, less an entry. */
export const without = <Value>(table: Record<string, Value>, key: string): Record<string, Value> =>
  Object.fromEntries(Object.entries(table).filter(([other]) => other !== key))
