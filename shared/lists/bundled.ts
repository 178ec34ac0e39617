const PREFIX = 'bundled-'

/** The id of a bundled list, from its file name without the extension. */
export const bundledId = (name: string): string => PREFIX + name

/** Whether an id names a bundled list. */
export const isBundled = (id: string): boolean => id.startsWith(PREFIX)

export const DEFAULT_LIST = bundledId('computer-science')
export const DICTIONARY = bundledId('dictionary')
export const DAILY_WORDS = bundledId('daily-words')

/** The languages that have a dictionary, and daily words chosen from it. */
export const DICTIONARY_LANGUAGES = ['en', 'es', 'fr', 'de'] as const
export type DictionaryLanguage = (typeof DICTIONARY_LANGUAGES)[number]

/** Which of those a tag such as `fr-CA` names, if any. */
export function dictionaryLanguageOf(tag: string): DictionaryLanguage | undefined {
  const [base] = tag.toLowerCase().split(/[-_]/)
  return DICTIONARY_LANGUAGES.find((language) => language === base)
}

function listIn(tag: string, english: string): string | undefined {
  const language = dictionaryLanguageOf(tag)
  return language && (language === 'en' ? english : `${english}-${language}`)
}

/** The id of the dictionary of a language such as `fr` or `fr-CA`, if it has one. */
export const dictionaryOf = (language: string): string | undefined => listIn(language, DICTIONARY)

/** The id of the list that a language's daily word comes from, if it has one. */
export const dailyWordsOf = (language: string): string | undefined => listIn(language, DAILY_WORDS)
