const PREFIX = 'bundled-'

/** The id of a bundled list, from its file name without the extension. */
export const bundledId = (name: string): string => PREFIX + name

/** Whether an id names a bundled list. */
export const isBundled = (id: string): boolean => id.startsWith(PREFIX)

export const DEFAULT_LIST = bundledId('computer-science')
export const DICTIONARY = bundledId('dictionary')
export const DAILY_WORDS = bundledId('daily-words')

/** The languages that have a dictionary, and daily words chosen from it. */
export const DICTIONARY_LANGUAGES: readonly string[] = ['en']

function listIn(language: string, english: string): string | undefined {
  const base = language.toLowerCase().split(/[-_]/)[0] ?? ''
  if (!DICTIONARY_LANGUAGES.includes(base)) return undefined
  return base === 'en' ? english : `${english}-${base}`
}

/** The id of the dictionary of a language such as `fr` or `fr-CA`, if it has one. */
export const dictionaryOf = (language: string): string | undefined => listIn(language, DICTIONARY)

/** The id of the list that a language's daily word comes from, if it has one. */
export const dailyWordsOf = (language: string): string | undefined => listIn(language, DAILY_WORDS)
