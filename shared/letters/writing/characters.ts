import { CHARACTERS } from '../cldr/characters'
import { smallFormOf, withoutMarks } from '../small-form'
import { wholeLetter, type Script } from './script'

/** Each sign is the step to the next character, counted from `(`. A `~` only moves on by 50. */
function unpacked(band: string): string {
  let code = 0x4e00
  return band.replace(/./g, (sign) => {
    code += sign === '~' ? 50 : sign.charCodeAt(0) - 40
    return sign === '~' ? '' : String.fromCharCode(code)
  })
}

/** Everyday characters in bands of like frequency, in the way of writing that has most of those given. */
export function bandsFor(language: string, characters: readonly string[]): string[] {
  const usual = /^ja\b/.test(language)
    ? 'japanese'
    : /^(yue|zh-(Hant|TW|HK|MO))\b/i.test(language)
      ? 'traditional'
      : 'simplified'
  const names = usual === 'japanese' ? [usual] : [usual, 'simplified', 'traditional']
  const stocks = names.map((name) => (CHARACTERS[name] ?? '').split(' ').map(unpacked))
  const counts = stocks.map(
    (bands) => characters.filter((each) => bands.some((band) => band.includes(each))).length,
  )
  return stocks[counts.indexOf(Math.max(...counts))] ?? []
}

/** Chinese characters and kanji. There are too many for a keyboard, so a round offers some. */
export const HAN: Script = {
  name: 'han',
  pattern: /^\p{Script=Han}/u,
  read: (text, { language }) => wholeLetter(withoutMarks(smallFormOf(text, language))),
}
