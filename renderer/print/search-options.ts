import { defineStore } from 'pinia'
import { ref, shallowReactive } from 'vue'
import { loadBlocked } from '../../shared/print/puzzles/blocklist'
import type { SearchLevel } from '../../shared/print/puzzles/word-search'

/** How hard a word search is, and the words that its grid must not spell. */
export const useSearchOptions = defineStore('search-options', () => {
  const level = ref<SearchLevel>('medium')
  const blocked = shallowReactive(new Map<string, readonly string[]>())

  /** Nothing at first, while they are fetched. */
  function blockedFor(language: string): readonly string[] | undefined {
    if (!blocked.has(language)) void loadBlocked(language).then((words) => blocked.set(language, words))
    return blocked.get(language)
  }

  return { level, blockedFor }
})
