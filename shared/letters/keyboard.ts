import { createRandom } from '../game/random'
import { createAlphabet, type Alphabet, type Spelling } from './alphabet'
import { amongDecoys } from './decoys'
import { isLetter } from './graphemes'
import { rowFor } from './languages'
import { scriptFor, scriptOf } from './scripts'

/** From this many words on, that a list has some letter says next to nothing of its secret. */
const LONG_LIST = 50
/** More of a list's extra keys than this do not fit beside an alphabet. */
const MOST_EXTRAS = 30
/** How many are offered of Chinese characters, or of any keys that have no alphabet beside them. */
const CHARACTER_KEYS = 30
/** A needed key is one of at least this many, while there is room for `MOST_MIXED`. */
const ONE_IN = 6
const MOST_MIXED = 48

/** What pinyin and romaji have beyond a to z. */
const ROMANISED: Readonly<Record<string, string>> = { zh: 'āáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜ', ja: 'āīūēō' }

export interface KeyboardNeeds {
  spelling: Spelling
  /** The letters of the whole list, commonest first. Empty when the secret comes from no list. */
  listLetters: readonly string[]
  /** How many words the list has. Without it, the list is taken to be long. */
  listSize?: number
  secret: string
  seed: number
}

const distinct = (keys: readonly string[]): string[] => [...new Set(keys)]
const lettersIn = (word: string, alphabet: Alphabet): string[] => alphabet.cellsOf(word).filter(isLetter)

/** Whether these keys find every letter of a word. */
export function canSpell(keys: readonly string[], word: string, spelling: Spelling): boolean {
  const alphabet = createAlphabet(spelling)
  const offered = new Set(keys)
  return lettersIn(word, alphabet).every((letter) => alphabet.sightOf(letter, offered) === 'all')
}

/** The whole alphabet of a key's script: the language's own, or else the usual one. */
function alphabetWith(key: string, spelling: Spelling, alphabet: Alphabet): readonly string[] {
  const { name, usualLanguage } = scriptFor(key)
  if (scriptOf(alphabet.keys[0] ?? '') === name) return alphabet.keys
  const usual = usualLanguage ? createAlphabet({ ...spelling, language: usualLanguage }).keys : []
  const romanised = name === 'latin' ? (rowFor(ROMANISED, spelling.language) ?? '') : ''
  return distinct([...usual, ...romanised].flatMap(alphabet.keysWriting)).sort(alphabet.compare)
}

/** The keys of the list that bear on this round. A reading, such as pinyin, is no word of the list. */
function listKeysFor(
  needed: string[],
  { spelling, listLetters }: KeyboardNeeds,
  alphabet: Alphabet,
): string[] {
  const keys = distinct(listLetters.flatMap(alphabet.keysWriting))
  const scripts = new Set(needed.map(scriptOf))
  const listScripts = new Set(keys.map(scriptOf))
  if (![...scripts].every((script) => listScripts.has(script))) return []
  const mixesScripts = listScripts.has('han') || /^(zh|ja)\b/.test(spelling.language)
  return mixesScripts && needed.length > 0 ? keys.filter((key) => scripts.has(scriptOf(key))) : keys
}

/** The keys that do not depend on the secret: whole alphabets, the language's own first. */
function fixedKeys(wanted: string[], isLong: boolean, spelling: Spelling, alphabet: Alphabet): string[] {
  const own = scriptOf(alphabet.keys[0] ?? '')
  const ofEachScript = distinct(wanted.map(scriptOf)).map((name) =>
    wanted.filter((key) => scriptOf(key) === name),
  )
  const isOwnUsed = wanted.some((key) => scriptOf(key) === own || (own === 'kana' && scriptOf(key) === 'han'))
  const first = isOwnUsed || wanted.length === 0 ? alphabet.keys : []
  // A few foreign letters in a long list are only extras.
  const isStray = (keys: string[]): boolean => isLong && first.length > 0 && keys.length <= MOST_EXTRAS / 2
  const others = ofEachScript.flatMap((keys) =>
    isStray(keys) ? [] : alphabetWith(keys[0] ?? '', spelling, alphabet),
  )
  return distinct([...first, ...others])
}

/** A number that only these keys decide, so that a short list has one keyboard for all its words. */
const seedOf = (keys: readonly string[]): number =>
  keys.reduce((seed, key) => (seed * 31 + (key.codePointAt(0) ?? 0)) % 2 ** 32, 0)

function mixedSize(hidden: readonly string[], fixed: readonly string[], isWholeList: boolean): number {
  const hasCharacters = hidden.some((key) => scriptOf(key) === 'han')
  const least = fixed.length === 0 || hasCharacters ? CHARACTER_KEYS : ONE_IN * 2
  if (isWholeList) return Math.max(least, hidden.length + ONE_IN)
  return Math.max(least, Math.min(hidden.length * ONE_IN, MOST_MIXED), hidden.length * 2)
}

/** Characters go by the language's own order, such as pinyin. */
function orderFor(keys: readonly string[], language: string, alphabet: Alphabet): Alphabet['compare'] {
  if (!keys.some((key) => scriptOf(key) === 'han')) return alphabet.compare
  return new Intl.Collator(/^ja\b/.test(language) ? 'ja' : 'zh').compare
}

/** The on-screen keys: enough to win and to spell the secret, in alphabetical order, and no help with it. */
export function keyboardFor(needs: KeyboardNeeds): string[] {
  const { spelling, listSize = LONG_LIST } = needs
  const alphabet = createAlphabet(spelling)
  const needed = distinct(lettersIn(needs.secret, alphabet).flatMap(alphabet.keysWriting))
  const listKeys = listKeysFor(needed, needs, alphabet)
  const isLong = listKeys.length > 0 && listSize >= LONG_LIST
  const wanted = distinct([...listKeys, ...needed])
  const fixed = fixedKeys(wanted, isLong, spelling, alphabet)
  const extras = wanted.filter((key) => !fixed.includes(key))
  const isWholeList = listKeys.length === wanted.length && extras.length <= MOST_EXTRAS
  const order = orderFor(extras, spelling.language, alphabet)
  const hasCharacters = extras.some((key) => scriptOf(key) === 'han')
  if (isLong && isWholeList && fixed.length > 0 && !hasCharacters) return [...fixed, ...extras.sort(order)]
  const hidden = isWholeList ? extras : extras.filter((key) => needed.includes(key))
  const stock = { language: spelling.language, alphabet, fixed, listKeys: isWholeList ? [] : extras }
  const random = createRandom(isWholeList ? seedOf(hidden) : needs.seed)
  return [...fixed, ...amongDecoys(hidden, mixedSize(hidden, fixed, isWholeList), stock, random).sort(order)]
}
