import { DEFAULT_LIVES, startRound, viewOf, withMove, type Cell } from '../../shared/engine/round'
import { capitalOf, createAlphabet, type Spelling } from '../../shared/letters/alphabet'
import { graphemesOf } from '../../shared/letters/graphemes'

const ENGLISH: Spelling = { language: 'en', accents: 'relaxed' }
const BLANK = '_'

function cellsAfter(letters: Iterable<string>, secret: string, spelling: Spelling): Cell[] {
  const { keyOf } = createAlphabet(spelling)
  let round = startRound({ word: secret }, { ...spelling, lives: DEFAULT_LIVES })
  for (const letter of letters) round = withMove(round, { kind: 'letter', key: keyOf(letter) })
  return viewOf(round).cells
}

/** The secret with a blank for each letter that the guesses have not found. */
export function partialWord(secret: string, guesses: Iterable<string>, spelling = ENGLISH): string {
  const cells = cellsAfter(guesses, secret, spelling)
  return cells.map(({ text, state }) => (state === 'hidden' ? BLANK : text)).join('')
}

/** What is shown once a letter is filled in: `insertLetter('a', '__n_n_', 'banana')` is `'_anana'`. */
export function insertLetter(letter: string, shown: string, secret: string, spelling = ENGLISH): string {
  const before = graphemesOf(shown)
  const cells = cellsAfter([letter], secret, spelling)
  return cells
    .map(({ text, state }, place) => (state === 'hidden' ? (before[place] ?? BLANK) : text))
    .join('')
}

/** Letters in the alphabetical order of their language. */
export const alphabetical = (letters: Iterable<string>, language = 'en'): string[] =>
  [...letters].sort(createAlphabet({ language, accents: 'strict' }).compare)

/** A set of letters in alphabetical order, in capitals, separated by spaces. */
export const setToString = (letters: Iterable<string>, language = 'en'): string =>
  alphabetical(letters, language)
    .map((letter) => capitalOf(letter, language))
    .join(' ')
