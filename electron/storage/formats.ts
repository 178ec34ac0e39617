import * as v from 'valibot'
import { TaskSchema } from '../../shared/players/tasks/task'
import { NO_TEACHING, TeachingSchema, type Teaching } from '../../shared/players/teaching'
import { NEW_SESSION, SessionSchema, type Session } from '../../shared/game/session/session'
import { DraftSchema, type Draft } from '../../shared/lists/draft'
import { ListMediaSchema, NO_MEDIA, type ListMedia } from '../../shared/lists/media/media'
import { LogEventSchema, type LogEvent } from '../../shared/results/events'
import { DEFAULT_SETTINGS, StoredSettingsSchema, type Settings } from '../../shared/players/settings'
import { EMPTY_LIBRARY, LibraryRecordSchema, type LibraryRecord } from '../lists/library-record'
import { PlacementSchema, type Placement } from '../app/window/placement'
import type { DocumentFormat } from './document'
import { StoredLockSchema, type StoredLock } from './lock'
import { sessionFromGame } from './migrations/game-1'
import { libraryWithUpgrades } from './migrations/library-2'
import { sessionForTheLog } from './migrations/game-2'
import { IndexSchema, ProfileSchema, type Index, type Profile } from './roster-files'
import type { Format, Migration } from './stored-text'

/** For a version that only adds to the last. Its number keeps an older release from dropping the additions. */
const unchanged: Migration = (data) => data

/** Versions 2 and 3 tell an older release that the folder is not as it expects. */
export const SETTINGS: DocumentFormat<Settings> = {
  schema: StoredSettingsSchema,
  initial: DEFAULT_SETTINGS,
  migrations: [unchanged, unchanged],
}

/** Version 1 was the only record of who the players are. The folder's own migration converts it. */
export const INDEX: DocumentFormat<Index | null> = {
  schema: v.nullable(IndexSchema),
  initial: null,
  migrations: [unchanged],
}

export const PROFILE: DocumentFormat<Profile | null> = {
  schema: v.nullable(ProfileSchema),
  initial: null,
  migrations: [],
}

export const SESSION: DocumentFormat<Session> = {
  schema: SessionSchema,
  initial: NEW_SESSION,
  migrations: [sessionFromGame, sessionForTheLog],
}

/** In version 2 the text may hold sections, notes and other forms of a word. */
export const DRAFT: DocumentFormat<Draft | null> = {
  schema: v.nullable(DraftSchema),
  initial: null,
  migrations: [unchanged],
}

/** Version 2 has more choices of how to read a file. Version 3 knows a list by its words. */
export const LIBRARY: DocumentFormat<LibraryRecord> = {
  schema: LibraryRecordSchema,
  initial: EMPTY_LIBRARY,
  migrations: [unchanged, libraryWithUpgrades],
}

export const LIST_MEDIA: DocumentFormat<ListMedia> = {
  schema: ListMediaSchema,
  initial: NO_MEDIA,
  migrations: [],
}

export const TEACHING: DocumentFormat<Teaching> = {
  schema: TeachingSchema,
  initial: NO_TEACHING,
  migrations: [],
}

/** The work that has been set or received, and the folder that was last handed in to. */
const StoredTasksSchema = v.object({ tasks: v.array(TaskSchema), handInFolder: v.nullable(v.string()) })
export type StoredTasks = v.InferOutput<typeof StoredTasksSchema>

export const TASKS: DocumentFormat<StoredTasks> = {
  schema: StoredTasksSchema,
  initial: { tasks: [], handInFolder: null },
  migrations: [],
}

export const LOCK: DocumentFormat<StoredLock | null> = {
  schema: v.nullable(StoredLockSchema),
  initial: null,
  migrations: [],
}

export const WINDOW: DocumentFormat<Placement | null> = {
  schema: v.nullable(PlacementSchema),
  initial: null,
  migrations: [],
}

export const LOG_LINE: Format<LogEvent> = { schema: LogEventSchema, migrations: [] }
