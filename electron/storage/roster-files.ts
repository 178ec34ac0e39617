import * as v from 'valibot'
import { SessionSchema } from '../../shared/game/session/session'
import { PlayerIdSchema, PlayerSchema } from '../../shared/players/roster'
import { StoredSettingsSchema } from '../../shared/players/settings'

/** What a player has until they have settings and a session of their own. */
const StartSchema = v.object({ settings: StoredSettingsSchema, listIds: SessionSchema.entries.listIds })
export type Start = v.InferOutput<typeof StartSchema>

/** Who a folder belongs to. With this, the folder is all that there is of a player. */
export const ProfileSchema = v.object({
  player: PlayerSchema,
  start: v.optional(StartSchema),
  /** The ids that the same person has on other computers. */
  otherIds: v.optional(v.array(PlayerIdSchema)),
  /** The names under which they have handed work in. */
  otherNames: v.optional(v.array(v.string())),
  /** For each task that they have handed in from here, how many answers it had then. */
  sent: v.optional(v.record(v.string(), v.number())),
  /** Before format 3, their files lay at the top of the data folder. */
  wasFirst: v.optional(v.literal(true)),
})
export type Profile = v.InferOutput<typeof ProfileSchema>

/** It spares a launch the reading of every profile, and is made again from them if it is lost. */
export const IndexSchema = v.object({
  /** What the logs call this data folder. */
  computer: v.string(),
  currentId: PlayerIdSchema,
  players: v.array(PlayerSchema),
})
export type Index = v.InferOutput<typeof IndexSchema>
