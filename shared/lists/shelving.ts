import type { Audience } from '../players/settings'
import { audienceOf, type ListAudience } from './covers'
import type { ListSummary } from './library'

/** Who is looking at the library. */
export interface Viewer {
  homeLanguage: string
  audience: Audience | null
  /** The ids of the lists that are open, and then of those that the player has played, the latest first. */
  played: readonly string[]
  /** The languages of the lists that are open, which may be files of their own. */
  playedLanguages?: readonly string[]
}

/** The bundled lists of one language for one audience. */
export interface BundledShelf {
  language: string
  audience: ListAudience
  lists: ListSummary[]
  /** Its language is neither the player's own nor one that they play. */
  isOtherLanguage: boolean
}

const SHELVES: readonly ListAudience[] = ['young', 'learner', 'class', 'games']

/** The language of a list, as far as it is known. */
export const languageOfList = (list: ListSummary): string => list.contents?.language ?? 'en'

/** What suits a young reader at home suits a learner abroad. */
function audienceFor(list: ListSummary, homeLanguage: string): ListAudience {
  const audience = audienceOf(list.id) ?? 'class'
  return audience === 'young' && languageOfList(list) !== homeLanguage ? 'learner' : audience
}

const firstOnce = <Value>(values: readonly (Value | null | undefined)[]): Value[] =>
  [...new Set(values)].flatMap((value) => (value ? [value] : []))

/** The player's language comes first, then those that they play, and the rest. In each, their own shelf leads. */
export function shelveBundled(
  lists: readonly ListSummary[],
  { homeLanguage, audience: own, played, playedLanguages = [] }: Viewer,
  compareLanguages: (a: string, b: string) => number,
): BundledShelf[] {
  const present = firstOnce(lists.map(languageOfList)).sort(compareLanguages)
  const languages = new Map(lists.map((list) => [list.id, languageOfList(list)]))
  const theirs = firstOnce([homeLanguage, ...played.map((id) => languages.get(id)), ...playedLanguages])
  return firstOnce([...theirs, ...present]).flatMap((language) => {
    const spoken = lists.filter((list) => languageOfList(list) === language)
    return firstOnce([own === 'spelling' ? 'class' : own, ...SHELVES])
      .map((audience) => ({
        language,
        audience,
        isOtherLanguage: !theirs.includes(language),
        lists: spoken.filter((list) => audienceFor(list, homeLanguage) === audience),
      }))
      .filter((shelf) => shelf.lists.length > 0)
  })
}

/** Shelves with those that a player has played from in front, the latest first. The rest keep their order. */
export function playedFirst<Shelf extends { lists: readonly ListSummary[] }>(
  shelves: readonly Shelf[],
  played: readonly string[],
): Shelf[] {
  const places = new Map([...new Set(played)].map((id, place) => [id, place]))
  const placeOf = ({ lists }: Shelf): number =>
    lists.reduce((least, { id }) => Math.min(least, places.get(id) ?? least), places.size)
  return shelves
    .map((shelf) => ({ shelf, place: placeOf(shelf) }))
    .sort((a, b) => a.place - b.place)
    .map(({ shelf }) => shelf)
}

/** The lists that have words due today, each once, and those with most first. */
export function dueLists(lists: readonly ListSummary[]): { list: ListSummary; due: number }[] {
  return [...new Map(lists.map((list) => [list.id, list])).values()]
    .map((list) => ({ list, due: list.contents?.due ?? 0 }))
    .filter(({ due }) => due > 0)
    .sort((a, b) => b.due - a.due)
}
