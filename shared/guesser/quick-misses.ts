import type { Board } from '../game/fitting'
import { createAlphabet, type Alphabet } from '../letters/alphabet'
import { graphemesOf, isLetter } from '../letters/graphemes'
import { likeliestFirst } from './evidence'
import { countKeys, createLexicon, type Fit } from './lexicon'

/** The misses that a word draws, counted no further than `most`. */
export type MissesOn = (word: string, most?: number) => number

/** A guess, and those that follow it by where its key stands. */
interface Guess {
  key: string | undefined
  fit: Fit
  board: Board
  after: Map<string, Guess>
}

function guessAt(fit: Fit, board: Board): Guess {
  return { key: likeliestFirst(countKeys(fit, board))[0]?.[0], fit, board, after: new Map() }
}

/** The guess after one whose key has found these cells. */
function guessAfter({ key = '', fit, board }: Guess, isFound: readonly boolean[]): Guess {
  const { cells, width } = fit.table
  const finds = fit.keys.map((keys) => keys.includes(key))
  const rows = fit.rows.filter((row) =>
    isFound.every((found, place) => found === finds[cells[row * width + place] ?? 0]),
  )
  const shown = board.shown.map((cell, place) => (isFound[place] ? key : cell))
  return guessAt({ ...fit, rows }, { ...board, shown })
}

/** The keys that find each cell of the longest word of a phrase. */
function longestWordOf(cells: readonly string[], alphabet: Alphabet): (readonly string[])[] {
  const words: (readonly string[])[][] = [[]]
  for (const cell of cells)
    if (isLetter(cell)) words.at(-1)?.push(alphabet.keysFinding(cell))
    else words.push([])
  return words.reduce((longest, word) => (word.length > longest.length ? word : longest))
}

/**
 * The guesser at its quickest, for rating a whole list while a word is dealt. It asks for the likeliest letter
 * among the dictionary's words, until none is left to take the word for. A phrase is played by its longest word.
 */
export function createQuickMisses(language: string, dictionary: readonly string[]): MissesOn {
  const spelling = { language, accents: 'relaxed' } as const
  const alphabet = createAlphabet(spelling)
  const lexicon = createLexicon(dictionary, spelling)
  const openings = new Map<number, Guess>()

  function openingFor(length: number): Guess {
    const board = {
      shown: Array.from({ length }, () => null),
      tried: new Set<string>(),
      wrongWords: [],
      spelling,
    }
    return guessAt(lexicon(board), board)
  }

  return (word, most = Infinity) => {
    const cells = graphemesOf(word)
    const longest = longestWordOf(cells, alphabet)
    let guess = openings.get(longest.length) ?? openingFor(longest.length)
    openings.set(longest.length, guess)
    let misses = 0
    while (guess.key !== undefined && misses < most) {
      const { key } = guess
      const isFound = longest.map((keys) => keys.includes(key))
      const answer = isFound.map(Number).join('')
      const next: Guess = guess.after.get(answer) ?? guessAfter(guess, isFound)
      guess.after.set(answer, next)
      if (!cells.some((cell) => alphabet.keysFinding(cell).includes(key))) misses++
      guess = next
    }
    return misses
  }
}
