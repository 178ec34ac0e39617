import * as v from 'valibot'
import { ListIdSchema } from '../../game/schemas'
import type { Player } from '../../players/roster'
import type { Answer, Claim } from '../events'
import { isAboutAWord } from '../knowledge'
import type { Timeline } from '../timeline'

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

/** A player and what counts of their log. */
export interface Pupil {
  player: Player
  timeline: Timeline
}

/** What there is to report on. */
export interface Overview {
  /** Most recently played first, each under its latest title. */
  lists: { id: string; title: string }[]
  classNames: string[]
}

const byName = (language: string) => new Intl.Collator(language, { numeric: true }).compare

/** The lists that have been played, and the classes, by the players who have not been removed. */
export function overviewOf(everyone: readonly Pupil[], language: string): Overview {
  const pupils = everyone.filter(({ player }) => !player.isRemoved)
  const latest = new Map<string, Answer>()
  for (const { timeline } of pupils)
    for (const event of timeline)
      if (event.kind === 'answer' && isAboutAWord(event) && event.at >= (latest.get(event.listId)?.at ?? 0))
        latest.set(event.listId, event)
  return {
    lists: [...latest.values()]
      .sort((a, b) => b.at - a.at)
      .map(({ listId, listTitle }) => ({ id: listId, title: listTitle })),
    classNames: [...new Set(pupils.flatMap(({ player }) => player.className || []))].sort(byName(language)),
  }
}

/** The players of a scope by name. The player with no name is left out until they have played. */
export function pupilsIn(everyone: readonly Pupil[], { className }: Scope, language: string): Pupil[] {
  const compare = byName(language)
  return everyone
    .filter(({ player }) => !player.isRemoved && (className === null || player.className === className))
    .filter(({ player, timeline }) => player.name !== '' || timeline.some(isAboutAWord))
    .sort((a, b) => compare(a.player.name, b.player.name))
}

/** Whether a moment falls within a scope's dates. */
export const isInSpan = (at: number, { from, until }: Scope): boolean =>
  (from === null || at >= from) && (until === null || at < until)

/** For each list of a scope, the words that were played from it within the dates, with an event of each. */
export function playedWords(
  pupils: readonly Pupil[],
  scope: Scope,
): Map<string, Map<string, Answer | Claim>> {
  const played = new Map<string, Map<string, Answer | Claim>>()
  for (const { timeline } of pupils)
    for (const event of timeline) {
      if (
        !isAboutAWord(event) ||
        !isInSpan(event.at, scope) ||
        (scope.listId ?? event.listId) !== event.listId
      )
        continue
      const words = played.get(event.listId)
      if (words) words.set(event.word, event)
      else played.set(event.listId, new Map([[event.word, event]]))
    }
  return played
}
