import type { InterfaceLanguage } from '../players/settings'
import * as de from './de'
import * as en from './en'
import * as es from './es'
import * as fr from './fr'
import type { Messages } from './shape'

const CATALOGUES: Record<InterfaceLanguage, Messages> = { en, es, fr, de }

/** The messages of one language, at once. It brings every language along, so the page uses `loadMessages`. */
export const messagesFor = (language: InterfaceLanguage): Messages => CATALOGUES[language]
