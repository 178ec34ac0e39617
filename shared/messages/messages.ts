import { INTERFACE_LANGUAGES, type InterfaceLanguage, type Settings } from '../state/settings'
import * as de from './de'
import * as en from './en'
import * as es from './es'
import * as fr from './fr'
import type { Messages } from './shape'

export type { Messages }

const CATALOGUES: Record<InterfaceLanguage, Messages> = { en, es, fr, de }

/** The messages of one language. */
export const messagesFor = (language: InterfaceLanguage): Messages => CATALOGUES[language]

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
