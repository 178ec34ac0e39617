import { isValidLives } from '../../engine/round'
import { ACCENTS, type Accents } from '../../letters/alphabet'
import { shortened } from '../entry'
import { parseLanguage } from '../language/language-names'
import type { SkipReason } from '../verdict'

/** What a file says about itself. */
export interface Settings {
  title?: string
  language?: string
  lives?: number
  accents?: Accents
  format?: 'hangman'
}

const SETTING = /^#\s*(title|language|lives|accents|section|format(?=\s*:\s*hangman\s*$))\s*:(.*)$/is

const PARSERS: { [Name in keyof Settings]-?: (value: string) => Settings[Name] } = {
  title: (value) => value || undefined,
  language: parseLanguage,
  lives: (value) => (/^\d+$/.test(value) && isValidLives(Number(value)) ? Number(value) : undefined),
  accents: (value) => ACCENTS.find((accents) => accents === value.toLowerCase()),
  format: () => 'hangman',
}

/** Whether a `#` line is a setting. */
export const isSetting = (text: string): boolean => SETTING.test(text)

/** What follows the name of a setting. */
export const valueOfSetting = (text: string): string => shortened(SETTING.exec(text)?.[2] ?? '')

/** Adds a setting's line to the settings, or says why not. The first value that is understood holds. */
export function noteSetting(text: string, settings: Settings): SkipReason | undefined {
  const name = SETTING.exec(text)?.[1]?.toLowerCase() as keyof Settings
  if (settings[name] !== undefined) return 'duplicate'
  const value = PARSERS[name](valueOfSetting(text))
  if (value === undefined) return 'bad-setting'
  Object.assign(settings, { [name]: value })
  return undefined
}
