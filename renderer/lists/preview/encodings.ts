import { ENCODINGS } from '../../../shared/import/word-list'
import { languageName, type Option } from '../../ui/options'

/** Few people know an encoding by its name, so each comes with some of the languages that it is for. */
const LANGUAGES_OF: [name: RegExp, tags: string[]][] = [
  [/1252|8859-15?$|^macintosh|850/, ['fr', 'de', 'es']],
  [/1250|8859-2$|852/, ['pl', 'cs', 'hu']],
  [/1251|8859-5$|koi8-r|866|cyrillic/, ['ru', 'bg']],
  [/koi8-u/, ['uk']],
  [/1253|8859-7$/, ['el']],
  [/1254|8859-9$/, ['tr']],
  [/1255|8859-8/, ['he']],
  [/1256|8859-6$/, ['ar']],
  [/1257|8859-(4|13)$/, ['lt', 'lv', 'et']],
  [/1258/, ['vi']],
  [/8859-16/, ['ro']],
  [/874/, ['th']],
  [/jis|-jp/, ['ja']],
  [/-kr/, ['ko']],
  [/^gb/, ['zh-Hans']],
  [/big5/, ['zh-Hant']],
]

function labelOf(encoding: string, interfaceLanguage: string): string {
  const name = encoding.toUpperCase().replace('WINDOWS', 'Windows').replace('MACINTOSH', 'Mac Roman')
  const tags = LANGUAGES_OF.find(([pattern]) => pattern.test(encoding))?.[1]
  return tags ? `${name} (${tags.map((tag) => languageName(tag, interfaceLanguage)).join(', ')})` : name
}

/** Every encoding, and the present one. */
export const encodingOptions = (present: string, interfaceLanguage: string): Option<string>[] =>
  [...new Set([...ENCODINGS, present])].map((encoding) => [encoding, labelOf(encoding, interfaceLanguage)])
