import { languagesOf } from '../lists/bundled-languages'
import { INTERFACE_LANGUAGES, type InterfaceLanguage, type Settings } from '../players/settings'
import { messagesOf, type Catalogue, type Messages } from './catalogue'

export type { Messages }

/** Loads the messages of one language, and no other. */
export async function loadMessages(language: InterfaceLanguage): Promise<Messages> {
  const file = (await import(`../../resources/locales/${language}.json`)) as { default: Catalogue }
  return messagesOf(file.default, language)
}

/** The language chosen, or else the first of the system's that the app speaks. */
export function interfaceLanguage(
  chosen: Settings['language'],
  system: readonly string[],
): InterfaceLanguage {
  if (chosen !== 'system') return chosen
  const spoken = languagesOf(system).map((tag) => INTERFACE_LANGUAGES.find((language) => language === tag))
  return spoken.find(Boolean) ?? 'en'
}
