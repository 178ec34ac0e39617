import * as v from 'valibot'
import { NO_TEACHING, TeachingSchema, type Teaching } from '../../shared/players/teaching'
import { NEW_SESSION, SessionSchema, type Session } from '../../shared/game/session/session'
import { DraftSchema, type Draft } from '../../shared/lists/draft'
import {
  NO_PROGRESS,
  ProgressSchema,
  RecordSchema,
  type Progress,
  type RoundRecord,
} from '../../shared/results/progress'
import { ResetSchema, type Reset } from '../../shared/results/reset'
import { DEFAULT_SETTINGS, StoredSettingsSchema, type Settings } from '../../shared/players/settings'
import { EMPTY_LIBRARY, LibraryRecordSchema, type LibraryRecord } from '../lists/library-record'
import { PlacementSchema, type Placement } from '../app/window/placement'
import type { DocumentFormat } from './document'
import { StoredLockSchema, type StoredLock } from './lock'
import { sessionFromGame } from './migrations/game-1'
import { libraryWithUpgrades } from './migrations/library-2'
import { progressByDays } from './migrations/progress-1'
import { NEW_STORED_ROSTER, StoredRosterSchema, type StoredRoster } from './stored-roster'
import type { Format, Migration } from './stored-text'

/** For a version that only adds to the last. Its number keeps an older release from dropping the additions. */
const unchanged: Migration = (data) => data

/** Version 2 tells an older release that the folder may hold several players. */
export const SETTINGS: DocumentFormat<Settings> = {
  schema: StoredSettingsSchema,
  initial: DEFAULT_SETTINGS,
  migrations: [unchanged],
}

export const ROSTER: DocumentFormat<StoredRoster> = {
  schema: StoredRosterSchema,
  initial: NEW_STORED_ROSTER,
  migrations: [],
}

export const SESSION: DocumentFormat<Session> = {
  schema: SessionSchema,
  initial: NEW_SESSION,
  migrations: [sessionFromGame],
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

export const TEACHING: DocumentFormat<Teaching> = {
  schema: TeachingSchema,
  initial: NO_TEACHING,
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

/** Version 2 has stars and the later boxes, and a missed word keeps its note, its other forms and its section. */
export const PROGRESS: DocumentFormat<Progress> = {
  schema: ProgressSchema,
  initial: NO_PROGRESS,
  migrations: [progressByDays],
}

/** Oldest first. */
export const RESETS: DocumentFormat<Reset[]> = { schema: v.array(ResetSchema), initial: [], migrations: [] }

export const HISTORY_LINE: Format<RoundRecord> = { schema: RecordSchema, migrations: [] }
