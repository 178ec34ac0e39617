import { cellOf, cellText, partsIn, writtenCells, type Cell } from '../../shared/game/round'
import { capitalOf, createAlphabet, drawnKey, type Spelling } from '../../shared/letters/alphabet'

const ENGLISH: Spelling = { language: 'en', accents: 'relaxed' }

function cellsAfter(letters: Iterable<string>, secret: string, spelling: Spelling): Cell[] {
  const alphabet = createAlphabet(spelling)
  const guessed = new Set([...letters].map(alphabet.keyOf).flatMap(alphabet.keysPressed))
  return alphabet.cellsOf(secret.normalize()).map((text) => cellOf(text, guessed, alphabet))
}

/** The secret with a blank for each letter that the guesses have not found. */
export const partialWord = (secret: string, guesses: Iterable<string>, spelling = ENGLISH): string =>
  cellsAfter(guesses, secret, spelling).map(cellText).join('')

/** What was shown of a hidden cell stays, unless more of its parts now show. */
const isKept = (before: string | undefined, { text, parts }: Cell): boolean =>
  before !== undefined && (before === text || !parts)

/** What is shown once a letter is filled in: `insertLetter('a', '__n_n_', 'banana')` is `'_anana'`. */
export function insertLetter(letter: string, shown: string, secret: string, spelling = ENGLISH): string {
  const alphabet = createAlphabet(spelling)
  const before = writtenCells(shown, alphabet)
  const known = before.flatMap((cell) => [...(partsIn(cell) ?? '')].filter(alphabet.isGuess))
  return cellsAfter([letter, ...known], secret, spelling)
    .map((cell, place) =>
      cell.state === 'hidden' && isKept(before[place], cell) ? before[place] : cellText(cell),
    )
    .join('')
}

/** Letters in the alphabetical order of their language. */
export const alphabetical = (letters: Iterable<string>, language = 'en'): string[] =>
  [...letters].sort(createAlphabet({ language, accents: 'strict' }).compare)

/** A set of letters in alphabetical order, in capitals, separated by spaces. */
export const setToString = (letters: Iterable<string>, language = 'en'): string =>
  alphabetical(letters, language)
    .map((letter) => drawnKey(capitalOf(letter, language)))
    .join(' ')
