import { isValidLives } from '../../engine/round'
import { ACCENTS } from '../../letters/alphabet'
import { parseLanguage } from '../language/language-names'
import type { Notes, Settings } from '../table/table'
import { shortened, skippedLine } from './skipped'

const SETTING = /^#\s*(title|language|lives|accents)\s*:(.*)$/is

/** Looking a language up by name is slow, so a file gets no more than this many wrong tries. */
const MOST_BAD_SETTINGS = 50

const PARSERS: { [Name in keyof Settings]-?: (value: string) => Settings[Name] } = {
  title: (value) => value || undefined,
  language: parseLanguage,
  lives: (value) => (/^\d+$/.test(value) && isValidLives(Number(value)) ? Number(value) : undefined),
  accents: (value) => ACCENTS.find((accents) => accents === value.toLowerCase()),
}

/** Notes a `#` line if it is a setting, and says whether it was. The first value that is understood holds. */
export function noteSetting(text: string, line: number, notes: Notes): boolean {
  const [, key, value = ''] = SETTING.exec(text) ?? []
  if (key === undefined) return false
  const name = key.toLowerCase() as keyof Settings
  const isSet = notes.settings[name] !== undefined
  const isGivenUp = name === 'language' && notes.skipped.length >= MOST_BAD_SETTINGS
  const parsed = isSet || isGivenUp ? undefined : PARSERS[name](shortened(value))
  if (parsed !== undefined) Object.assign(notes.settings, { [name]: parsed })
  else notes.skipped.push(skippedLine(line, text, isSet ? 'duplicate' : 'bad-setting'))
  return true
}
