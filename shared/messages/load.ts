import type { InterfaceLanguage } from '../players/settings'
import * as en from './en'
import type { Messages } from './shape'

/** What shows until another language has been loaded. */
export const ENGLISH: Messages = en

const LOADERS: Record<InterfaceLanguage, () => Messages | Promise<Messages>> = {
  en: () => ENGLISH,
  es: () => import('./es'),
  fr: () => import('./fr'),
  de: () => import('./de'),
}

/** Fetches the messages of one language. */
export const loadMessages = async (language: InterfaceLanguage): Promise<Messages> => LOADERS[language]()
