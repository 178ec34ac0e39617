import * as v from 'valibot'
import type { Board } from '../engine/fitting'
import { ACCENTS, createAlphabet, type Alphabet } from '../letters/alphabet'
import { graphemesOf, isLetter } from '../letters/graphemes'
import { parseLanguageTag } from '../letters/languages'
import { fail, ok, type Result } from '../result'

const MOST_CELLS = 200
const BLANK = '_'

const WRONG = "wrong must be the letters that missed, as in ['e', 'o']."
const LANGUAGE = "language must be a language tag, such as 'en' or 'pt-BR'."
const LIVES = 'lives must be a whole number of 1 or more.'
const WORDS = 'words must be an array of strings.'
const SHOWN = "shown must be the word with _ for each hidden letter, as in '_a__a_'."

const QuestionSchema = v.object(
  {
    shown: v.string(SHOWN),
    wrong: v.optional(v.union([v.string(), v.array(v.string()), v.set(v.string())], WRONG), []),
    language: v.optional(v.pipe(v.string(LANGUAGE), v.transform(parseLanguageTag), v.string(LANGUAGE)), 'en'),
    accents: v.optional(v.picklist(ACCENTS, "accents must be 'relaxed' or 'strict'."), 'relaxed'),
    lives: v.optional(v.pipe(v.number(LIVES), v.integer(LIVES), v.minValue(1, LIVES))),
    words: v.optional(v.array(v.string(WORDS), WORDS)),
  },
  "A board is an object such as { shown: '_a__a_', wrong: ['e', 'o'] }.",
)

/** A board as a program writes it. */
export type WrittenBoard = v.InferInput<typeof QuestionSchema>

/** A board, with the lives left and the list if the program named them. */
export interface ReadBoard {
  board: Board
  livesLeft: number | undefined
  list: string[] | undefined
}

function faultIn(cells: readonly string[], wrong: readonly string[], alphabet: Alphabet): string | undefined {
  if (!cells.includes(BLANK)) return `There is no letter to guess: ${SHOWN}`
  if (cells.length > MOST_CELLS) return `shown is longer than ${MOST_CELLS} characters.`
  const odd = wrong.find((letter) => !isLetter(letter) || graphemesOf(letter).length !== 1)
  if (odd !== undefined) return `${JSON.stringify(odd)} is not one letter: ${WRONG}`
  const found = new Set(cells.filter(isLetter).flatMap(alphabet.keysFinding))
  const both = wrong.find((letter) => found.has(alphabet.keyOf(letter)))
  return both && `${JSON.stringify(both)} is both shown and wrong.`
}

/** Checks what a program gave as a board. The problem is a sentence for its programmer. */
export function readBoard(given: unknown): Result<ReadBoard, string> {
  const parsed = v.safeParse(QuestionSchema, given)
  if (!parsed.success) return fail(parsed.issues[0].message)
  const { language, accents, lives, words, ...written } = parsed.output
  const spelling = { language, accents }
  const alphabet = createAlphabet(spelling)
  const cells = graphemesOf(written.shown.normalize())
  const letters = typeof written.wrong === 'string' ? graphemesOf(written.wrong) : [...written.wrong]
  const wrong = letters.map((letter) => letter.normalize())
  const fault = faultIn(cells, wrong, alphabet)
  if (fault) return fail(fault)
  const missed = new Set(wrong.map(alphabet.keyOf))
  const tried = new Set([...cells.filter(isLetter).map(alphabet.keyOf), ...missed])
  const shown = cells.map((cell) => (cell === BLANK ? null : cell))
  return ok({
    board: { shown, showsKeys: true, tried, wrongWords: [], spelling },
    livesLeft: lives && lives - missed.size,
    list: words,
  })
}
