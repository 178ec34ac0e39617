// How release 1.0 counted letters. Its stored rounds are only moves, so they replay by these rules, which must not change.
import { isLetter } from './graphemes'
import { languageOf, rowFor } from './languages'
import { isOneLetter, smallFormOf, withoutMarks } from './small-form'
import { wholeLetter, type Letter } from './writing/script'

const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ĳ: 'ij' }
const KEYS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  lt: { ą: 'ą', ę: 'ę', ė: 'ė', į: 'į', ų: 'ų', ū: 'ū' },
  ar: { آ: 'ا' },
  fa: { آ: 'ا' },
}
/** Where that release had other letters than CLDR, or another order, in a way that decides a key. */
const LETTERS: Readonly<Record<string, string>> = {
  ar: 'ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي',
  fa: 'آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی',
  hi: 'अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह',
  km: '',
  ml: '',
  my: '',
  th: 'กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลวศษสหฬอฮะาเแโใไ',
}

type Sameness = (a: string, b: string) => boolean

const byMarks = (a: string, b: string): number => a.normalize('NFD').length - b.normalize('NFD').length

/** The letters that the release knew a language to have. */
export const firstLettersOf = (language: string): string[] => [
  ...(rowFor(LETTERS, language) ?? languageOf(language)?.letters ?? ''),
]

function relaxedKeyOf(small: string, language: string, same: Sameness): string {
  const letters = firstLettersOf(language)
  const keys = rowFor(KEYS, language) ?? {}
  const bare = smallFormOf(withoutMarks(small), language)
  if (Object.hasOwn(keys, small)) return keys[small] ?? small
  if (letters.includes(bare) && same(bare, small)) return bare
  const [own] = letters.filter((letter) => same(letter, small)).sort(byMarks)
  return own ?? (same(bare, small) && isOneLetter(bare) ? bare : small)
}

function partsOf(key: string, same: Sameness): string[] {
  const parts = LIGATURES[key]
  if (parts) return same(key, parts) ? [...parts] : []
  return [...key].length > 1 ? [...key].filter(isLetter) : []
}

/** Makes the reader of graphemes: each is found whole, by a key that the system's collator chooses. */
export function firstReader(language: string, isStrict: boolean): (text: string) => Letter {
  const base = new Intl.Collator([language, 'en'], { sensitivity: 'base' })
  const same: Sameness = (a, b) => base.compare(a, b) === 0
  const keyOf = (letter: string): string => {
    const small = smallFormOf(letter, language)
    return isStrict ? small : relaxedKeyOf(small, language, same)
  }
  return (text) => {
    const key = keyOf(text)
    const parts = isStrict ? [] : partsOf(key, same).map(keyOf)
    const written = key.length === 1 && parts.length > 0 ? parts.join('') : key
    return { ...wholeLetter(key, parts.length > 0 ? parts : [key], written), presses: [key] }
  }
}
