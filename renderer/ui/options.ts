import { MOST_LIVES } from '../../shared/game/round'
import { LANGUAGES } from '../../shared/letters/languages'

/** A value and what it is called. */
export type Option<Value> = readonly [Value, string]

/** The options of a table of names. */
export const optionsOf = <Value extends string>(names: Record<Value, string>): Option<Value>[] =>
  Object.entries(names) as [Value, string][]

/** Every number of lives, after the option that leaves it open. */
export const livesOptions = (open: string): Option<number | null>[] => [
  [null, open],
  ...Array.from({ length: MOST_LIVES }, (_, index): Option<number> => [index + 1, String(index + 1)]),
]

/** A language's name in another language, as a heading. */
export function languageName(tag: string, interfaceLanguage: string): string {
  const name =
    new Intl.DisplayNames([interfaceLanguage], { type: 'language', languageDisplay: 'standard' }).of(tag) ??
    tag
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(interfaceLanguage))
}

/** These are written much as their language is, and have voices of their own. */
const SPOKEN_VARIETIES = ['en-GB', 'en-US', 'es-ES', 'es-MX', 'fr-CA', 'pt-BR', 'pt-PT', 'zh-TW', 'yue']

/** The known languages and the present one, by name. */
export function languageOptions(present: string | null, interfaceLanguage: string): Option<string>[] {
  const tags = [...new Set([...Object.keys(LANGUAGES), ...SPOKEN_VARIETIES, present ?? 'en'])]
  return tags
    .map((tag): Option<string> => [tag, languageName(tag, interfaceLanguage)])
    .sort(([, a], [, b]) => a.localeCompare(b, interfaceLanguage))
}
