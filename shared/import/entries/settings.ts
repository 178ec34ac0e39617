import { isValidLives } from '../../game/round'
import { ACCENTS, type Accents } from '../../letters/alphabet'
import { shortened } from '../entry'
import { parseLanguage } from '../language/language-names'
import type { Row } from '../row'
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

/** Looking a language up by name is slow, so a file gets no more than this many tries. */
const MOST_LANGUAGE_TRIES = 50

/** Gathers a file's settings. The first value that is understood holds. */
export class StatedSettings {
  readonly settings: Settings = {}
  #languageTries = 0

  /** Takes a setting's row, or says why not. */
  take({ isLine, text, cells }: Row): SkipReason | undefined {
    const line = isLine ? text : cells.filter((cell) => cell.trim()).join(', ')
    const name = SETTING.exec(line)?.[1]?.toLowerCase() as keyof Settings | undefined
    if (!name) return 'bad-setting'
    if (this.settings[name] !== undefined) return 'duplicate'
    if (name === 'language' && ++this.#languageTries > MOST_LANGUAGE_TRIES) return 'bad-setting'
    const value = PARSERS[name](valueOfSetting(line))
    if (value === undefined) return 'bad-setting'
    Object.assign(this.settings, { [name]: value })
    return undefined
  }
}
