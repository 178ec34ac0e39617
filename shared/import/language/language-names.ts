import { remembered } from '../../letters/alphabet'
import { LANGUAGES, parseLanguageTag } from '../../letters/languages'

/** A language may be named in one of these, or in itself. */
const NAMING_LANGUAGES = ['en', 'es', 'fr', 'de']
const WITHOUT_ALPHABET = 'no af sq eu gl bs mt sw tl ms mi gd ur bn ta te pa gu yi haw yue'.split(' ')
/** Where a language is taught in more than one form. */
const REGIONS = 'GB US AU CA IE NZ IN ZA ES MX AR CO CL 419 FR BE CH DE AT PT BR NL CN TW HK'.split(' ')
const OTHER_REGIONS: ReadonlyMap<string, string> = new Map([
  ['uk', 'GB'],
  ['usa', 'US'],
])

// prettier-ignore
/** What languages call themselves where Electron's `Intl` has no data for them, and names that CLDR does not give. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  Afrikaans: 'af', 'беларуская': 'be', bosanski: 'bs', Cymraeg: 'cy', Esperanto: 'eo', euskara: 'eu',
  Gaeilge: 'ga', 'Gàidhlig': 'gd', galego: 'gl', 'ʻŌlelo Hawaiʻi': 'haw', 'հայերեն': 'hy', 'íslenska': 'is',
  'ქართული': 'ka', 'ខ្មែរ': 'km', 'ລາວ': 'lo', 'Māori': 'mi', 'македонски': 'mk', Malti: 'mt',
  'မြန်မာ': 'my', 'ଓଡ଼ିଆ': 'or', 'ਪੰਜਾਬੀ': 'pa', 'සිංහල': 'si', shqip: 'sq', 'ייִדיש': 'yi',
  'te reo Māori': 'mi', Latina: 'la', Mandarin: 'zh', Farsi: 'fa', castellano: 'es', Slovene: 'sl',
  Tagalog: 'fil', '廣東話': 'yue', '粵語': 'yue', '粤语': 'yue',
}

/** A name in small letters, without accents. */
const plain = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim()

const namesIn = (language: string): Intl.DisplayNames =>
  new Intl.DisplayNames([language, 'en'], { type: 'language', fallback: 'none' })

const TAGS = [...Object.keys(LANGUAGES), ...WITHOUT_ALPHABET]

/** The name of each of `TAGS` in a language, or in itself. Asking `Intl` takes milliseconds, and any header may be one. */
const plainNamesIn = remembered((naming) => {
  const names = naming === 'itself' ? undefined : namesIn(naming)
  return TAGS.map((tag) => plain((names ?? namesIn(tag)).of(tag) ?? tag))
})

function tagNamed(name: string): string | undefined {
  for (const naming of NAMING_LANGUAGES) {
    const tag = TAGS[plainNamesIn(naming).indexOf(name)]
    if (tag) return parseLanguageTag(tag)
  }
  const other = Object.entries(OTHER_NAMES).find(([own]) => plain(own) === name)
  return other?.[1] ?? TAGS[plainNamesIn('itself').indexOf(name)]
}

/** A region by its code, or by its name in one of the naming languages or in the language that is spoken there. */
function regionNamed(name: string, language: string): string | undefined {
  const namers = [...NAMING_LANGUAGES, language].map(
    (one) => new Intl.DisplayNames([one], { type: 'region' }),
  )
  const isNamed = (region: string): boolean =>
    plain(region) === name || namers.some((names) => plain(names.of(region) ?? '') === name)
  return OTHER_REGIONS.get(name) ?? REGIONS.find(isNamed)
}

/** The tag of a language given by name: `French`, `français`, `Französisch`, `Spanish (Mexico)`. */
export function languageNamed(text: string): string | undefined {
  if (text.length < 2 || text.length > 40) return undefined
  const language = tagNamed(plain(text.replace(/\(.*\)/, '')))
  const bracketed = /\((.+)\)/.exec(text)?.[1]
  // In `French (fr)`, the brackets only repeat the language.
  const region =
    language && bracketed && plain(bracketed) !== language && regionNamed(plain(bracketed), language)
  return region ? `${language}-${region}` : language
}

/** The tag of a language given by its code or its name. */
export const parseLanguage = (text: string): string | undefined =>
  parseLanguageTag(text) ??
  languageNamed(text) ??
  languageNamed(text.split(' ').at(-1) ?? '') ??
  taughtLanguage(text)

/** The languages that most lists are in or for. Each may be named in any of the others. */
const TAUGHT = 'en de fr es it pt ru la el nl pl cs sv no da fi tr ja zh ko ar uk vi hu ro id th'.split(' ')
/** Short names that are no ISO code. */
const SHORT_NAMES = { esp: 'es', jap: 'ja', frz: 'fr', engl: 'en', franz: 'fr', 英文: 'en', 日文: 'ja' }

/** The name of each of `TAUGHT` in one of them. */
const taughtNamesIn = remembered((naming) => {
  const names = new Intl.DisplayNames([naming], { type: 'language', fallback: 'none' })
  return TAUGHT.map((tag) => plain(names.of(tag) ?? ''))
})

function languageOfCode(code: string): string | undefined {
  const [tag = ''] = Intl.getCanonicalLocales(code)
  return TAUGHT.includes(tag) ? tag : undefined
}

/** The tag of a much-taught language, from its three-letter code or its name in another: `Ger`, `Latijn`, `英语`. */
export function taughtLanguage(text: string): string | undefined {
  const name = plain(text).replace(/\.$|(?<=[cç][ea])s[iı]$/, '')
  const short = Object.entries(SHORT_NAMES).find(([other]) => other === name)?.[1]
  if (short || /^[a-z]{3}$/.test(name)) return short ?? languageOfCode(name)
  for (const naming of TAUGHT) {
    const tag = TAUGHT[taughtNamesIn(naming).indexOf(name)]
    if (tag) return tag
  }
  return undefined
}
