import * as v from 'valibot'
import type { Player } from '../../players/roster'
import type { RoundRecord } from '../progress'
import { ListIdSchema } from '../../game/schemas'

/** What a report covers. `null` leaves a choice open. */
export const ScopeSchema = v.object({
  listId: v.nullable(ListIdSchema),
  section: v.nullable(v.string()),
  className: v.nullable(v.string()),
  /** The first moment that counts, and the first that no longer does. */
  from: v.nullable(v.number()),
  until: v.nullable(v.number()),
})
export type Scope = v.InferOutput<typeof ScopeSchema>

export const EVERYTHING: Scope = { listId: null, section: null, className: null, from: null, until: null }

/** A player and their finished rounds, oldest first. */
export interface Pupil {
  player: Player
  records: readonly RoundRecord[]
}

/** What there is to report on. */
export interface Overview {
  /** Most recently played first, each under its latest title. */
  lists: { id: string; title: string }[]
  classNames: string[]
}

/** Evil changes its word to make the player lose, so its rounds say nothing of what they know. */
const isTelling = ({ mode }: RoundRecord): boolean => mode !== 'evil'

const byName = (language: string) => new Intl.Collator(language, { numeric: true }).compare

/** The lists that have been played, and the classes, by the players who have not been removed. */
export function overviewOf(everyone: readonly Pupil[], language: string): Overview {
  const pupils = everyone.filter(({ player }) => !player.isRemoved)
  const latest = new Map<string, RoundRecord>()
  for (const { records } of pupils)
    for (const record of records)
      if (isTelling(record) && record.at >= (latest.get(record.listId)?.at ?? 0))
        latest.set(record.listId, record)
  return {
    lists: [...latest.values()]
      .sort((a, b) => b.at - a.at)
      .map(({ listId, listTitle }) => ({ id: listId, title: listTitle })),
    classNames: [...new Set(pupils.flatMap(({ player }) => player.className || []))].sort(byName(language)),
  }
}

/** The players of a scope by name, with their rounds of its list and dates. Sections are left to `Words`. */
export function pupilsIn(everyone: readonly Pupil[], scope: Scope, language: string): Pupil[] {
  const { listId, className, from, until } = scope
  const compare = byName(language)
  const counts = (record: RoundRecord): boolean =>
    isTelling(record) &&
    (listId === null || record.listId === listId) &&
    (from === null || record.at >= from) &&
    (until === null || record.at < until)
  return everyone
    .filter(({ player }) => !player.isRemoved && (className === null || player.className === className))
    .filter(({ player, records }) => player.name !== '' || records.length > 0)
    .sort((a, b) => compare(a.player.name, b.player.name))
    .map(({ player, records }) => ({ player, records: records.filter(counts) }))
}

/** The words that were played from each list. */
export function playedWords(pupils: readonly Pupil[]): Map<string, Set<string>> {
  const played = new Map<string, Set<string>>()
  for (const { records } of pupils)
    for (const { listId, word } of records) {
      const words = played.get(listId)
      if (words) words.add(word)
      else played.set(listId, new Set([word]))
    }
  return played
}
