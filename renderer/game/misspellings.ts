import type { OpenList } from '../../shared/lists/library'
import { wordAt } from '../../shared/lists/packed-list'
import { useSettings } from '../ui/shell/settings'

/** Says which words of a player's own list look misspelled, or nothing. */
export async function misspellingNotice(list: OpenList): Promise<string> {
  if (list.origin === 'bundled') return ''
  const { misspellingsIn, MOST_WORDS_CHECKED } = await import('../../shared/import/language/misspellings')
  if (list.count > MOST_WORDS_CHECKED) return ''
  const words = Array.from({ length: list.count }, (_, index) => wordAt(list, index))
  const found = await misspellingsIn(words, list.language)
  const pairs = found.map(({ word, likely }) => `${word} (${likely}?)`).join(', ')
  return pairs && useSettings().messages.preview.misspelled({ words: pairs })
}
