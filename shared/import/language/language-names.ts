import { LANGUAGES, parseLanguageTag } from '../../letters/languages'

/** A language may be named in one of these, or in itself. */
const NAMING_LANGUAGES = ['en', 'es', 'fr', 'de']
const WITHOUT_ALPHABET = 'no af sq eu gl bs mt sw tl ms mi gd ur bn ta te pa gu yi haw'.split(' ')
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ['mandarin', 'zh'],
  ['farsi', 'fa'],
  ['castellano', 'es'],
  ['slovene', 'sl'],
  ['tagalog', 'fil'],
])

/** A name in small letters, without accents. */
export const plain = (name: string): string =>
  name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim()

const namesIn = (language: string): Intl.DisplayNames =>
  new Intl.DisplayNames([language, 'en'], { type: 'language', fallback: 'none' })

/** The tag of a language given by name: `French`, `français`, `Französisch`, `Spanish (Mexico)`. */
export function languageNamed(text: string): string | undefined {
  if (text.length < 2 || text.length > 40) return undefined
  const name = plain(text.replace(/\(.*\)/, ''))
  const tags = [...Object.keys(LANGUAGES), ...WITHOUT_ALPHABET]
  const isNamed = (names: Intl.DisplayNames, tag: string): boolean => plain(names.of(tag) ?? tag) === name
  for (const names of NAMING_LANGUAGES.map(namesIn)) {
    const tag = tags.find((candidate) => isNamed(names, candidate))
    if (tag) return parseLanguageTag(tag)
  }
  return OTHER_NAMES.get(name) ?? tags.find((tag) => isNamed(namesIn(tag), tag))
}

/** The tag of a language given by its code or its name. */
export const parseLanguage = (text: string): string | undefined =>
  parseLanguageTag(text) ?? languageNamed(text) ?? languageNamed(text.split(' ').at(-1) ?? '')
