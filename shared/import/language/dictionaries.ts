// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- no import can bring in an ambient module
/// <reference path="./raw-text.d.ts" />
import { remembered } from '../../letters/alphabet'

const FILES = {
  en: () => import('../../../resources/lists/en/dictionary.txt?raw'),
  es: () => import('../../../resources/lists/es/dictionary-es.txt?raw'),
  fr: () => import('../../../resources/lists/fr/dictionary-fr.txt?raw'),
  de: () => import('../../../resources/lists/de/dictionary-de.txt?raw'),
}

export type DictionaryLanguage = keyof typeof FILES

/** The languages that have a bundled dictionary of common base forms. */
export const DICTIONARY_LANGUAGES = Object.keys(FILES) as DictionaryLanguage[]

/** A language's dictionary in small letters, with a line break on both sides of each word. */
export const dictionaryText = remembered(async (language) =>
  (await FILES[language as DictionaryLanguage]()).default.replaceAll('\r', '').toLowerCase(),
)

/** Every word that is known to be spelled right. English has many more than its dictionary, which take a moment. */
export async function knownWords(language: DictionaryLanguage): Promise<Set<string>> {
  const further = language === 'en' && (await import('../../guesser/further-words')).furtherWordsOf(language)
  const words = (await dictionaryText(language)).split('\n')
  return new Set(further ? words.concat(further.common, further.ordinary, further.rare) : words)
}
