import { INTERFACE_LANGUAGES, type InterfaceLanguage, type Settings } from '../players/settings'
import type { Messages } from './shape'

export type { Messages }

/** The language chosen, or else the first of the system's that the app speaks. */
export function interfaceLanguage(
  chosen: Settings['language'],
  system: readonly string[],
): InterfaceLanguage {
  if (chosen !== 'system') return chosen
  const spoken = system.map((tag) =>
    INTERFACE_LANGUAGES.find((language) => tag.split(/[-_.]/)[0] === language),
  )
  return spoken.find(Boolean) ?? 'en'
}
