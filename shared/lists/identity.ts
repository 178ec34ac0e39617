import * as v from 'valibot'
import { ListIdSchema } from '../game/schemas'

/** Ids that turned out to name a list that has another. No value is also a key, so one look-up is enough. */
export const SameAsSchema = v.record(ListIdSchema, ListIdSchema)
export type SameAs = Readonly<Record<string, string>>

/** The id that a list has today, given any id that it ever had. */
export const resolveListId = (sameAs: SameAs, id: string): string =>
  (Object.hasOwn(sameAs, id) && sameAs[id]) || id

/** The table once `id`, and every id that stood for it, stands for the list that `keptId` names. */
export function withSame(sameAs: SameAs, id: string, keptId: string): SameAs {
  const gone = resolveListId(sameAs, id)
  const kept = resolveListId(sameAs, keptId)
  if (gone === kept) return sameAs
  const others = Object.entries(sameAs).map(([old, now]) => [old, now === gone ? kept : now] as const)
  return { ...Object.fromEntries(others), [gone]: kept }
}

/** The ids of a player's lists, which are too long and random to be anything else. */
const LIST_ID = /\b(?:file|own)-[0-9a-f]{20}\b/g

/** A stored value, such as a session, a mix or the lock, with today's id for every list that it names. */
export function withListIdsResolved<Value>(sameAs: SameAs, value: Value): Value {
  if (Object.keys(sameAs).length === 0) return value
  const text = JSON.stringify(value)
  const resolved = text.replace(LIST_ID, (id) => resolveListId(sameAs, id))
  if (resolved === text) return value
  return JSON.parse(resolved, (key, part: unknown) =>
    key === 'listIds' && Array.isArray(part) ? [...new Set(part)] : part,
  ) as Value
}

/** A file that may be a known list whose own file has gone. The player is asked. */
export interface LookAlike {
  /** The known list. */
  id: string
  title: string
  fileName: string
}
