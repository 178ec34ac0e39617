import { capitalOf } from '../../../shared/letters/alphabet'
import { graphemesOf } from '../../../shared/letters/graphemes'
import type { Messages } from '../../../shared/locales/messages'
import { formsOf, type TypedRound } from '../../../shared/game/rounds/typed'
import { lineUp } from '../../../shared/letters/line-up'
import { inTurn, listed, nameOfSign, type Phrase } from '../../play/screen-reader/phrases'

/** The word and then its letters, which is what looking at it gives. Capitals are named where they count. */
export function spellOut({ secret, rules }: TypedRound, t: Messages): Phrase[] {
  const lang = rules.language
  const letters = graphemesOf(secret).map((letter): Phrase => {
    const sign = nameOfSign(letter, t)
    if (sign) return { text: sign }
    const isNamed = rules.capitals && letter !== letter.toLocaleLowerCase(lang)
    return isNamed
      ? { text: `${t.spelling.keys.capital} ${letter}` }
      : { text: capitalOf(letter, lang), lang }
  })
  return inTurn([{ text: secret, lang }], listed(letters))
}

/** A try, letter by letter, with each one's mark. A missing letter is named only once the word shows. */
export function sayTry(round: TypedRound, text: string, showsWord: boolean, t: Messages): string {
  const { marks, youTyped, aLetter } = t.spelling
  const letters = lineUp(text, formsOf(round), round.rules).map(({ typed, wanted, mark }) => {
    const letter = typed || (showsWord ? wanted : aLetter)
    return `${nameOfSign(letter, t) ?? letter} ${marks[mark]}`
  })
  return `${youTyped} ${text}: ${letters.join(', ')}.`
}
