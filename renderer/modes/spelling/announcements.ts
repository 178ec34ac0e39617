import type { ShownClue } from '../../../shared/game/clue'
import { statusOf } from '../../../shared/game/rounds/rounds'
import { capitalOf } from '../../../shared/letters/alphabet'
import { graphemesOf } from '../../../shared/letters/graphemes'
import type { Messages } from '../../../shared/locales/messages'
import { formsOf, isRight, triesOf, type TypedRound } from '../../../shared/game/rounds/typed'
import { lineUp } from '../../../shared/letters/line-up'
import {
  sentences,
  commaList,
  nameOfSign,
  sayClue,
  type Announcements,
  type Phrase,
} from '../../play/screen-reader/phrases'

/** The word and then its letters, which is what looking at it gives. Capitals are named where they count. */
function spellOut({ secret, rules }: TypedRound, t: Messages): Phrase[] {
  const lang = rules.language
  const letters = graphemesOf(secret).map((letter): Phrase => {
    const sign = nameOfSign(letter, t)
    if (sign) return { text: sign }
    const isNamed = rules.capitals && letter !== letter.toLocaleLowerCase(lang)
    return isNamed
      ? { text: `${t.spelling.keys.capital} ${letter}` }
      : { text: capitalOf(letter, lang), lang }
  })
  return sentences([{ text: secret, lang }], commaList(letters))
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

interface Shown {
  round: TypedRound
  clue: ShownClue
  remark: string
  /** How far a test has come. Outside one it is empty. */
  place: string
  isShown: boolean
}

/** What a screen reader is told of a word to spell. A word that is only heard is left to the voice. */
export function announceSpelling(shown: Shown, t: Messages): Announcements {
  const { round, remark, place, isShown } = shown
  const isCovered = round.askedBy === 'shown' && !isShown
  const { outcome, livesLeft } = statusOf(round)
  const isOver = outcome !== 'playing'
  const word = isShown || isOver ? spellOut(round, t) : []
  const clue = sayClue(shown.clue, !isOver, t)
  const wrongTry = triesOf(round).findLast((text) => !isRight(round, text))
  const slip = wrongTry ? sayTry(round, wrongTry, isOver, t) : ''

  function sayNews(): Phrase[] {
    if (outcome === 'won') return sentences(remark, t.screenReader.goOn)
    if (round.moves.length > 0) return sentences(isShown ? '' : slip, remark, word)
    // The first key covers the word, and a long speech would run over the typing.
    return isCovered ? sentences(remark) : sentences(place, remark, word, clue)
  }

  const news = sayNews()
  return {
    news,
    status: news,
    word:
      word.length > 0 || round.askedBy === 'sound' ? word : sentences(isCovered ? t.spelling.covered : clue),
    clue: sentences(clue),
    misses: sentences(slip),
    lives: sentences(place || t.play.livesLeft({ lives: livesLeft })),
  }
}
