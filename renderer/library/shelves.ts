import type { Folder, Library, ListSummary } from '../../shared/library/library'
import type { Messages } from '../../shared/messages/messages'
import { languageName } from '../controls/options'

/** One headed group of the library. */
export interface Shelf {
  key: string
  kind: 'own' | 'recent' | 'folder' | 'bundled' | 'deleted'
  name: string
  lists: ListSummary[]
  folder?: Folder
}

const languageOfList = (list: ListSummary): string => list.contents?.language ?? 'en'

/** The player's language comes first, then English, then the rest by name. */
function byLanguage(lists: ListSummary[], interfaceLanguage: string): Shelf[] {
  const rank = (tag: string): number => (tag === interfaceLanguage ? 0 : tag === 'en' ? 1 : 2)
  const shelves = [...new Set(lists.map(languageOfList))].map((tag): Shelf => ({
    key: tag,
    kind: 'bundled',
    name: languageName(tag, interfaceLanguage),
    lists: lists.filter((list) => languageOfList(list) === tag),
  }))
  return shelves.sort((a, b) => rank(a.key) - rank(b.key) || a.name.localeCompare(b.name, interfaceLanguage))
}

/** The whole library, in the order in which it is shown. */
export function shelvesOf(library: Library, words: Messages['library'], interfaceLanguage: string): Shelf[] {
  const named = (kind: 'own' | 'recent' | 'deleted'): Shelf[] =>
    kind === 'own' || library[kind].length > 0
      ? [{ key: kind, kind, name: words[kind], lists: library[kind] }]
      : []
  const folders = library.folders.map((folder): Shelf => ({
    key: folder.id,
    kind: 'folder',
    name: folder.name,
    lists: folder.lists,
    folder,
  }))
  return [
    ...named('own'),
    ...named('recent'),
    ...folders,
    ...byLanguage(library.bundled, interfaceLanguage),
    ...named('deleted'),
  ]
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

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
