import { createRandom, shuffled } from '../engine/random'
import { createAlphabet, type Alphabet, type Spelling } from './alphabet'
import { isLetter, lettersOf } from './graphemes'
import { languageOf } from './languages'
import { scriptOf } from './scripts'

/** More extra letters than this do not fit beside an alphabet. */
const MOST_EXTRAS = 30
const FEWEST_MIXED_KEYS = 24
const DECOYS_BESIDE_AN_ALPHABET = 6
const FEWEST_DECOYS_OF_A_SCRIPT = 5
const DECOY_STOCK = 300
const NEIGHBOURS = 256

export interface KeyboardNeeds {
  spelling: Spelling
  /** The letters of the whole list, commonest first. Empty when the secret comes from no list. */
  listLetters: readonly string[]
  secret: string
  seed: number
}

/** The keys that these letters need and the alphabet lacks. */
function keysLacking(own: readonly string[], letters: readonly string[], alphabet: Alphabet): string[] {
  const lacking = letters.filter((letter) => !alphabet.keysFinding(letter).some((key) => own.includes(key)))
  return [...new Set(lacking.map(alphabet.keyOf))]
}

/** Whether these keys find every letter of a word. */
export const canSpell = (keys: readonly string[], word: string, spelling: Spelling): boolean =>
  keysLacking(keys, lettersOf(word), createAlphabet(spelling)).length === 0

/** Letters of the same script that lie near this one in Unicode. */
function neighboursOf(key: string): string[] {
  const first = Math.max(0, (key.codePointAt(0) ?? 0) - NEIGHBOURS / 2)
  const near = Array.from({ length: NEIGHBOURS }, (_, step) => String.fromCodePoint(first + step))
  return near.filter((letter) => isLetter(letter) && scriptOf(letter) === scriptOf(key))
}

/** Keys that the secret needs, hidden among others that it does not. */
function withDecoys(own: readonly string[], needs: KeyboardNeeds, alphabet: Alphabet): string[] {
  const random = createRandom(needs.seed)
  const needed = keysLacking(own, lettersOf(needs.secret), alphabet)
  const size =
    own.length > 0
      ? needed.length * 2 + DECOYS_BESIDE_AN_ALPHABET
      : Math.max(FEWEST_MIXED_KEYS, needed.length + 16)
  const oneOfEachScript = [...new Map(needed.map((key) => [scriptOf(key), key])).values()]
  const stocks = [
    needs.listLetters.slice(0, DECOY_STOCK),
    alphabet.keys,
    oneOfEachScript.flatMap(neighboursOf),
  ]
  const stocked = new Set(stocks.flatMap((stock) => shuffled(keysLacking(own, stock, alphabet), random)))
  const decoys = [...stocked].filter((key) => !needed.includes(key))
  // A lone kanji among kana would stand out, so each script of the secret gets some company first.
  const company = oneOfEachScript.flatMap((key) =>
    decoys.filter((decoy) => scriptOf(decoy) === scriptOf(key)).slice(0, FEWEST_DECOYS_OF_A_SCRIPT),
  )
  return [...new Set([...needed, ...company, ...decoys])].slice(0, size)
}

/** Whether the keys offered depend on the secret, because the list has too many characters to show. */
export function mixesDecoys(spelling: Spelling, listLetters: readonly string[]): boolean {
  if (languageOf(spelling.language)?.characters) return true
  const alphabet = createAlphabet(spelling)
  const lacking = keysLacking(alphabet.keys, listLetters.slice(0, DECOY_STOCK), alphabet)
  return lacking.length > MOST_EXTRAS + (alphabet.keys.length === 0 ? 26 : 0)
}

/** An unknown language written in Latin letters starts from a to z. */
function ownKeys({ spelling, listLetters, secret }: KeyboardNeeds, alphabet: Alphabet): readonly string[] {
  const language = languageOf(spelling.language)
  if (language) return language.characters ? [] : alphabet.keys
  const latin = /[a-z]/i.test(listLetters.join('') + secret)
  return latin ? [...(languageOf('en')?.letters ?? '')].map(alphabet.keyOf) : []
}

/** The on-screen keys: enough to win, in alphabetical order, and no help with the answer. */
export function keyboardFor(needs: KeyboardNeeds): string[] {
  const alphabet = createAlphabet(needs.spelling)
  const own = ownKeys(needs, alphabet)
  const mixed = mixesDecoys(needs.spelling, needs.listLetters)
  const extras = mixed ? [] : keysLacking(own, needs.listLetters, alphabet).sort(alphabet.compare)
  const fixed = [...new Set([...own, ...extras])]
  const lacking = keysLacking(fixed, lettersOf(needs.secret), alphabet)
  if (fixed.length >= 20 && lacking.length === 0 && !mixed) return fixed
  return [...own, ...withDecoys(own, needs, alphabet).sort(alphabet.compare)]
}
