import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js'
import { parseLanguageTag } from '../../shared/letters/languages'
import { ENCODINGS, type Encoding } from '../../shared/import/word-list'
import { UsageError } from './usage-error'

/** Turns an option's text into its value, or throws a `UsageError` that says what the option takes. */
export type ValueParser<Value> = (text: string, option: string) => Value

function refuse(option: string, wanted: string, text: string): never {
  throw new UsageError(`${option} must be ${wanted}, not "${text}".`)
}

const either = (names: readonly string[]): string => `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`

/** Takes one of a few names, in any case. */
export const oneOf =
  <Name extends string>(names: readonly Name[]): ValueParser<Name> =>
  (text, option) =>
    names.find((name) => name === text.toLowerCase()) ?? refuse(option, either(names), text)

/** Takes a whole number that passes a test; `wanted` puts that test into words. */
export const wholeNumber =
  (wanted: string, accepts: (value: number) => boolean): ValueParser<number> =>
  (text, option) =>
    /^-?\d+$/.test(text) && accepts(Number(text)) ? Number(text) : refuse(option, wanted, text)

/** Takes a language tag. */
export const languageTag: ValueParser<string> = (text, option) =>
  parseLanguageTag(text) ?? refuse(option, 'a language tag such as fr or pt-BR', text)

const ENCODING_ALIASES = new Map([
  ['utf16', 'utf16le'],
  ['latin1', 'windows1252'],
  ['iso88591', 'windows1252'],
  ['macroman', 'macintosh'],
  ['maccyrillic', 'xmaccyrillic'],
  ['windows932', 'shiftjis'],
  ['windows936', 'gbk'],
  ['windows950', 'big5'],
])

/** Takes an encoding under any of its usual names: `UTF8`, `cp1252`, `latin1`, `mac-roman`. */
export const encodingName: ValueParser<Encoding> = (text, option) => {
  const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '')
  const typed = plain(text).replace(/^(cp|win)(?=\d)/, 'windows')
  const label = normalizeEncoding(text) ?? normalizeEncoding(typed.replace(/^windows/, 'windows-'))
  const wanted = ENCODING_ALIASES.get(typed) ?? plain(label ?? typed)
  return ENCODINGS.find((name) => plain(name) === wanted) ?? refuse(option, either(ENCODINGS), text)
}
