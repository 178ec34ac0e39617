import type { Folder, Library, ListSummary } from '../../shared/lists/library'
import { languageOfList, playedFirst, shelveBundled, type Viewer } from '../../shared/lists/shelving'
import type { Messages } from '../../shared/locales/messages'
import { languageName } from '../ui/options'

/** One headed group of the library. */
export interface Shelf {
  key: string
  kind: 'own' | 'recent' | 'folder' | 'bundled' | 'deleted'
  name: string
  lists: ListSummary[]
  folder?: Folder
  /** The tag of its language, if that is none of the player's. It then shows only when asked for. */
  otherLanguage?: string | undefined
}

/** Who the library is shown to, and in what words. */
export interface ShelfContext {
  viewer: Viewer
  messages: Messages
  interfaceLanguage: string
}

/** A shelf is named for who it suits, and for its language if that is not the player's own. */
function bundledShelves(
  bundled: ListSummary[],
  { viewer, messages, interfaceLanguage }: ShelfContext,
): Shelf[] {
  const tags = [...new Set(bundled.map(languageOfList))]
  const names = new Map(tags.map((tag) => [tag, languageName(tag, interfaceLanguage)]))
  const nameOf = (tag: string): string => names.get(tag) ?? tag
  const byName = (a: string, b: string): number => nameOf(a).localeCompare(nameOf(b), interfaceLanguage)
  return shelveBundled(bundled, viewer, byName).map(({ language, audience, lists, isOtherLanguage }) => {
    const who = messages.covers.audiences[audience]
    const name = language === viewer.homeLanguage ? who : `${nameOf(language)} · ${who}`
    return {
      key: `${language} ${audience}`,
      kind: 'bundled',
      name,
      lists,
      otherLanguage: isOtherLanguage ? language : undefined,
    }
  })
}

/** The whole library, in the order in which it is shown. */
export function shelvesOf(library: Library, showing: ShelfContext): Shelf[] {
  const words = showing.messages.library
  const named = (kind: 'own' | 'recent' | 'deleted'): Shelf[] =>
    library[kind].length > 0 ? [{ key: kind, kind, name: words[kind], lists: library[kind] }] : []
  const folders = library.folders.map((folder): Shelf => ({
    key: folder.id,
    kind: 'folder',
    name: folder.name,
    lists: folder.lists,
    folder,
  }))
  const playable = [
    ...named('own'),
    ...named('recent'),
    ...folders,
    ...bundledShelves(library.bundled, showing),
  ]
  return [...playedFirst(playable, showing.viewer.played), ...named('deleted')]
}

/** A text as a search compares it. */
export const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** Only some of the lists, and the shelves that have any of them. */
export const narrowed = (shelves: Shelf[], isKept: (id: string) => boolean): Shelf[] =>
  shelves
    .map((shelf) => ({ ...shelf, lists: shelf.lists.filter(({ id }) => isKept(id)) }))
    .filter(({ lists }) => lists.length > 0)

/** The lists whose title, file name, language or shelf has every word of a search. */
export function searched(shelves: Shelf[], search: string, interfaceLanguage: string): Shelf[] {
  const terms = plain(search).split(/\s+/).filter(Boolean)
  if (terms.length === 0) return shelves
  const tags = [...new Set(shelves.flatMap(({ lists }) => lists.map(languageOfList)))]
  const names = new Map(
    tags.map((tag) => [tag, `${languageName(tag, interfaceLanguage)} ${languageName(tag, tag)}`]),
  )
  const matches = (list: ListSummary, shelf: Shelf): boolean => {
    const language = list.contents && names.get(list.contents.language)
    const text = plain([list.title, list.fileName, shelf.name, language].join(' '))
    return terms.every((term) => text.includes(term))
  }
  const found = shelves.map((shelf) => ({
    ...shelf,
    lists: shelf.lists.filter((list) => matches(list, shelf)),
  }))
  return found.filter(({ lists }) => lists.length > 0)
}
