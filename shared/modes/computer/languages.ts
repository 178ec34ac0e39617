import { createAlphabet } from '../../letters/alphabet'
import { languageOf } from '../../letters/languages'

const ONE_TO_A_BLANK =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Hebrew}\p{sc=Arabic}]/u

/** Whether the computer can ask in a language: it knows the alphabet, and each letter has a blank of its own. */
export const canAskIn = (language: string): boolean =>
  ONE_TO_A_BLANK.test(languageOf(language)?.letters ?? '')

/** The other letters of a language that count as a key, as `é` and `è` do for `e` in French. */
export function countedAs(key: string, language: string): string[] {
  const { keysFinding } = createAlphabet({ language, accents: 'relaxed' })
  const letters = [...(languageOf(language)?.letters ?? '')]
  return letters.filter((letter) => letter !== key && keysFinding(letter).includes(key))
}
