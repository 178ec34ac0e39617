import { ALPHABETS, LOANS } from './cldr/alphabets'
import { rowFor } from './languages'
import { isOneLetter, withoutMarks } from './small-form'

/** A language's letters as CLDR gives them. No answer depends on which collations a system has for it. */
export interface OwnLetters {
  /** Its small letters and signs in alphabetical order. Empty for a language that is not in the table. */
  all: readonly string[]
  /** The letter that the language itself takes a small letter for, if it has a view. */
  listedAs(small: string): string | undefined
  /** The plainest letter that counts as the same as a small letter. */
  plainOf(small: string): string
  /** Unicode's general rules, which every system has: whether two texts differ only in accents, and their order. */
  areAlike(a: string, b: string): boolean
  compare(a: string, b: string): number
}

const A_TO_Z = [...'abcdefghijklmnopqrstuvwxyz']

/** A letter, and then the same with one mark fewer each time. */
function plainerForms(letter: string): string[] {
  const parts = [...letter.normalize('NFD')]
  return parts.map((_, cut) =>
    parts
      .slice(0, parts.length - cut)
      .join('')
      .normalize(),
  )
}

/** The letters of the language of a tag. */
export function ownLettersOf(language: string): OwnLetters {
  const groups = rowFor(ALPHABETS, language)?.match(/.(\(.*?\))?/gu) ?? []
  const own = new Map<string, string>()
  for (const [key = '', ...alike] of groups)
    for (const letter of [key, ...alike.slice(1, -1)]) own.set(letter, key)
  const pairs = rowFor(LOANS, language)?.split(' ') ?? []
  const loans = new Map(pairs.map(([letter = '', key = '']) => [letter, key]))
  let byBase: Intl.Collator | undefined
  let byAll: Intl.Collator | undefined
  const areAlike = (a: string, b: string): boolean =>
    a === b || (byBase ??= new Intl.Collator('en', { sensitivity: 'base' })).compare(a, b) === 0
  const listedAs = (small: string): string | undefined => own.get(small) ?? loans.get(small)
  const plainOfForeign = (small: string): string => {
    const candidates = [
      ...plainerForms(small).filter(listedAs),
      ...own.keys(),
      ...A_TO_Z,
      withoutMarks(small),
    ]
    const plain = candidates.find((letter) => areAlike(letter, small) && isOneLetter(letter)) ?? small
    return listedAs(plain) ?? plain
  }
  return {
    all: [...own.keys()],
    listedAs,
    plainOf: (small) => listedAs(small) ?? plainOfForeign(small),
    areAlike,
    compare: (a, b) => (byAll ??= new Intl.Collator('en')).compare(a, b),
  }
}
