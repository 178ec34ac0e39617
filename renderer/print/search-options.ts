import { defineStore } from 'pinia'
import { computed, ref, shallowReactive } from 'vue'
import { audienceOf } from '../../shared/lists/covers'
import { blocklistOf, loadBlockedWords, type Blocklist } from '../../shared/print/puzzles/blocklist'
import type { SearchLevel } from '../../shared/print/puzzles/word-search'
import { useSettings } from '../ui/shell/settings'
import { useWordSource } from './word-source'

/** How hard a word search is, and the words that its grid must not spell. */
export const useSearchOptions = defineStore('search-options', () => {
  const settings = useSettings()
  const source = useWordSource()
  const chosenLevel = ref<SearchLevel>()
  const blocklists = shallowReactive(new Map<string, Blocklist>())

  /** Unless the teacher chooses otherwise, young readers' words run across and down only. */
  const level = computed(() => {
    const audiences = [
      settings.chosen.audience,
      ...(source.read?.lists ?? []).map(({ id }) => audienceOf(id)),
    ]
    return chosenLevel.value ?? (audiences.includes('young') ? 'easy' : 'medium')
  })

  /** For the languages of the words and of the class, which is that of the app. Nothing at first, while it is loaded. */
  function blocklistFor(wordLanguages: readonly string[]): Blocklist | undefined {
    const languages = [...new Set([...wordLanguages, settings.language])]
    const name = languages.join(' ')
    if (!blocklists.has(name))
      void loadBlockedWords(languages).then((words) =>
        blocklists.set(name, blocklistOf(words, languages[0] ?? 'en')),
      )
    return blocklists.get(name)
  }

  return { level, chosenLevel, blocklistFor }
})
