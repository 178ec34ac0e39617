import type { OpenList } from '../../lists/library'
import { entryAt } from '../../lists/packed-list'
import { clueLanguageOf } from '../../lists/reversed'
import { languageNamed } from '../../import/language/language-names'

const SAMPLED = 200
const WORD = /[\p{L}\p{M}'’]+/gu

/** The words of the clues of entries from all through a list. */
function clueWordsOf(list: OpenList): string[] {
  const count = Math.min(list.count, SAMPLED)
  const clueAt = (step: number) => entryAt(list, Math.floor((step * list.count) / count)).clue
  return Array.from({ length: count }, (_, step) => clueAt(step)?.match(WORD) ?? []).flat()
}

function headedLanguage({ layout: { columns, clueColumn } }: OpenList): string | undefined {
  return clueColumn === null ? undefined : languageNamed(columns[clueColumn] ?? '')
}

/** The language of a list's clues: as the player chose it, as their column is headed, or as guessed from them all. */
export async function languageOfClues(
  list: OpenList,
  guess: (words: string[]) => Promise<string>,
): Promise<string> {
  const stated = clueLanguageOf(list) ?? (list.origin === 'bundled' ? list.language : headedLanguage(list))
  const words = stated ? [] : clueWordsOf(list)
  const language = stated ?? (words.length > 0 ? await guess(words) : list.language)
  // The list's own tag may add a region.
  return list.language.startsWith(`${language}-`) ? list.language : language
}
