import type { NewList } from '../../ipc/contract'
import { makeEntryLines } from '../../import/make'
import type { Word } from './words'

/** Some words as a list of their own, with their clues. It is played as the first of their lists in reach is. */
export async function practiceListOf(words: readonly Word[], title: string): Promise<NewList> {
  const entries = words.map(({ entry }) => ({ ...entry, section: undefined }))
  const text = makeEntryLines(entries)
  const source = words.find(({ list }) => list)?.list
  if (source) return { title, language: source.language, accents: source.accents, lives: source.lives, text }
  const { guessLanguage } = await import('../../import/language/guess-language')
  const language = await guessLanguage(entries.map(({ word }) => word))
  return { title, language, accents: 'relaxed', text }
}
