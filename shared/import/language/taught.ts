import { remembered } from '../../letters/alphabet'
import { plain } from './language-names'

/** The languages that most lists are in or for. Each may be named in any of the others. */
const TAUGHT = 'en de fr es it pt ru la el nl pl cs sv no da fi tr ja zh ko ar uk vi hu ro id th'.split(' ')
/** Short names that are no ISO code. */
const SHORT_NAMES = { esp: 'es', jap: 'ja', frz: 'fr', engl: 'en', franz: 'fr', 英文: 'en', 日文: 'ja' }

/** The name of each of `TAUGHT` in one of them. */
const plainNamesIn = remembered((naming) => {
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
    const tag = TAUGHT[plainNamesIn(naming).indexOf(name)]
    if (tag) return tag
  }
  return undefined
}
