import * as v from 'valibot'
import { NEW_ROSTER, PlayerIdSchema, RosterSchema } from '../../shared/players/roster'
import { SessionSchema } from '../../shared/game/session/session'
import { StoredSettingsSchema } from '../../shared/players/settings'

/** What some players who were added together start from. It spares writing files for a whole class at once. */
const StartSchema = v.object({
  playerIds: v.array(PlayerIdSchema),
  settings: StoredSettingsSchema,
  listIds: SessionSchema.entries.listIds,
})
export type Start = v.InferOutput<typeof StartSchema>

export const StoredRosterSchema = v.object({
  roster: RosterSchema,
  starts: v.optional(v.array(StartSchema), []),
})
export type StoredRoster = v.InferOutput<typeof StoredRosterSchema>

export const NEW_STORED_ROSTER: StoredRoster = { roster: NEW_ROSTER, starts: [] }
