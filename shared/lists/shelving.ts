import { AUDIENCES, type Audience } from '../players/settings'
import { audienceOf } from './covers'
import type { ListSummary } from './library'

/** Who is looking at the library. */
export interface Viewer {
  homeLanguage: string
  audience: Audience | null
  /** The language of the round in hand. */
  playedLanguage?: string
}

/** The bundled lists of one language for one audience. */
export interface BundledShelf {
  language: string
  audience: Audience
  lists: ListSummary[]
}

/** The language of a list, as far as it is known. */
export const languageOfList = (list: ListSummary): string => list.contents?.language ?? 'en'

/** What suits a young reader at home suits a learner abroad. */
function audienceFor(list: ListSummary, homeLanguage: string): Audience {
  const audience = audienceOf(list.id) ?? 'class'
  return audience === 'young' && languageOfList(list) !== homeLanguage ? 'learner' : audience
}

const firstOnce = <Value>(values: readonly (Value | null | undefined)[]): Value[] =>
  [...new Set(values)].flatMap((value) => (value ? [value] : []))

/** The player's language comes first, then the one being played, English and the rest. In each, their own shelf leads. */
export function shelveBundled(
  lists: readonly ListSummary[],
  { homeLanguage, audience: own, playedLanguage }: Viewer,
  compareLanguages: (a: string, b: string) => number,
): BundledShelf[] {
  const present = firstOnce(lists.map(languageOfList)).sort(compareLanguages)
  return firstOnce([homeLanguage, playedLanguage, 'en', ...present]).flatMap((language) => {
    const spoken = lists.filter((list) => languageOfList(list) === language)
    return firstOnce([own, ...AUDIENCES])
      .map((audience) => ({
        language,
        audience,
        lists: spoken.filter((list) => audienceFor(list, homeLanguage) === audience),
      }))
      .filter((shelf) => shelf.lists.length > 0)
  })
}

/** The lists that have words due today, each once, and those with most first. */
export function dueLists(lists: readonly ListSummary[]): { list: ListSummary; due: number }[] {
  return [...new Map(lists.map((list) => [list.id, list])).values()]
    .map((list) => ({ list, due: list.contents?.due ?? 0 }))
    .filter(({ due }) => due > 0)
    .sort((a, b) => b.due - a.due)
}
