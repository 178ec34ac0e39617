import * as v from 'valibot'
import type { Board } from '../game/fitting'
import { partsIn, writtenCells } from '../game/round'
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

const isHidden = (cell: string): boolean => cell === BLANK || partsIn(cell) !== undefined

/** The keys without which a cell would not show as it does. */
function keysBehind(cell: string, { isGuess, keyOf, keysWriting, sightOf }: Alphabet): string[] {
  if (!isLetter(cell)) return [...(partsIn(cell) ?? '')].filter(isGuess)
  const keys = keysWriting(cell)
  const isNeeded = (key: string): boolean =>
    sightOf(cell, new Set(keys.filter((other) => other !== key))) !== 'all'
  return [keyOf(cell), ...keys.filter(isNeeded)]
}

function faultIn(cells: readonly string[], wrong: readonly string[], alphabet: Alphabet): string | undefined {
  if (!cells.some(isHidden)) return `There is no letter to guess: ${SHOWN}`
  if (cells.length > MOST_CELLS) return `shown is longer than ${MOST_CELLS} characters.`
  const odd = wrong.find((letter) => !alphabet.isGuess(letter) || alphabet.cellsOf(letter).length !== 1)
  if (odd !== undefined) return `${JSON.stringify(odd)} is not one letter: ${WRONG}`
  const found = new Set(
    cells.flatMap((cell) => (isLetter(cell) ? alphabet.keysFinding(cell) : keysBehind(cell, alphabet))),
  )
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
  const cells = writtenCells(written.shown.normalize(), alphabet)
  const letters = typeof written.wrong === 'string' ? graphemesOf(written.wrong) : [...written.wrong]
  const wrong = letters.map((letter) => letter.normalize())
  const fault = faultIn(cells, wrong, alphabet)
  if (fault) return fail(fault)
  const missed = new Set(wrong.map(alphabet.keyOf))
  const tried = new Set([...cells.flatMap((cell) => keysBehind(cell, alphabet)), ...missed])
  const shown = cells.map((cell) => (isHidden(cell) ? null : cell))
  const parts = cells.map(partsIn).map((text) => (text === undefined ? undefined : [text]))
  return ok({
    board: { shown, parts, showsKeys: true, tried, wrongWords: [], spelling },
    livesLeft: lives && lives - missed.size,
    list: words,
  })
}
