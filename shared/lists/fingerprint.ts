import * as v from 'valibot'
import { CountSchema } from '../game/schemas'
import { entriesOf, type PackedList } from './packed-list'

/** Of a longer list only the start is looked at, so that recognising it costs no more than a short one. */
const MOST_COMPARED = 5000
const SAMPLE_SIZE = 32

/** An entry of a sample is eight hexadecimal digits for its word, and two for its clue. */
const WORD_DIGITS = 8
const SAMPLED_ENTRY = /.{10}/g

/** The shares of two lists that must agree for them to be one, and for the player to be asked. */
const MOSTLY = 0.8
const PARTLY = 0.5

/** A few words of a long list say nothing about it. */
const SMALLEST_PART = 0.2
const FEWEST_TELLING_WORDS = 5

/** Enough of a list's entries to know it again. The words cannot be read back from it. */
export const FingerprintSchema = v.object({
  /** The same for the same words and clues, in any order. Absent if only some words are known, without clues. */
  digest: v.optional(v.pipe(v.string(), v.maxLength(60))),
  count: CountSchema,
  sample: v.pipe(v.string(), v.regex(/^(?:[0-9a-f]{10}){0,32}$/)),
})
export type Fingerprint = v.InferOutput<typeof FingerprintSchema>

/** A list that has just been read, ready to be compared with any number of fingerprints. */
export interface Comparable {
  title: string
  fingerprint: Fingerprint
  clueOfWord: Map<string, string>
}

/** FNV-1a, stirred at the end so that sums of hashes differ as the texts do. */
function hash(text: string): number {
  let value = 0x811c9dc5
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193)
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  return (value ^ (value >>> 13)) >>> 0
}

const wordKey = (word: string): string => hash(word.toLowerCase()).toString(16).padStart(WORD_DIGITS, '0')
const clueKey = (clue: string): string => (hash(clue) & 0xff).toString(16).padStart(2, '0')

function sampleOf(keys: readonly string[]): string {
  const size = Math.min(SAMPLE_SIZE, keys.length)
  return Array.from({ length: size }, (_, at) => keys[Math.floor((at * keys.length) / size)]).join('')
}

/** What a list is recognised by. */
export function comparable(list: PackedList): Comparable {
  const entries = entriesOf(list, MOST_COMPARED)
  const keys = entries.map(({ word, clue = '' }) => [wordKey(word), clueKey(clue)] as const)
  const sum = entries.reduce((total, { word, clue = '' }) => total + hash(`${word}\t${clue}`), 0)
  const digest = [list.count, sum, ...(list.count > MOST_COMPARED ? [list.text.length] : [])].join('-')
  const sample = sampleOf(keys.map((key) => key.join('')))
  return { title: list.title, fingerprint: { digest, count: list.count, sample }, clueOfWord: new Map(keys) }
}

/** The fingerprint of a list of which nothing is left but the words that were played. */
export function fingerprintOfWords(words: readonly string[]): Fingerprint {
  const keys = [...new Set(words.map((word) => wordKey(word) + clueKey('')))]
  return { count: keys.length, sample: sampleOf(keys) }
}

/** `same` words and clues, `mostly` the same, or `partly`, which only the player can settle. */
export type Likeness = 'same' | 'mostly' | 'partly' | 'other'

/** The shares of a sample whose words, and whose words with their clues, a list has. */
function sharesIn({ clueOfWord }: Comparable, { sample }: Fingerprint): { words: number; entries: number } {
  const keys = sample.match(SAMPLED_ENTRY) ?? []
  const clueOf = (key: string): string | undefined => clueOfWord.get(key.slice(0, WORD_DIGITS))
  const share = (isFound: (key: string) => boolean): number =>
    keys.filter(isFound).length / (keys.length || 1)
  return {
    words: share((key) => clueOf(key) !== undefined),
    entries: share((key) => clueOf(key) === key.slice(WORD_DIGITS)),
  }
}

/** Where only the words played are known, the name of the file or the list has to speak too. */
function likenessOfPlayed({ count }: Fingerprint, share: number, isNamesake: boolean): Likeness {
  if (!isNamesake) return count >= FEWEST_TELLING_WORDS && share >= MOSTLY ? 'partly' : 'other'
  if (share >= MOSTLY) return 'mostly'
  return share >= PARTLY || count === 0 ? 'partly' : 'other'
}

/** How like a known list another is. */
export function likenessOf(known: Fingerprint, list: Comparable, isNamesake = false): Likeness {
  const { digest, count } = list.fingerprint
  if (known.digest === digest) return 'same'
  const shares = sharesIn(list, known)
  if (!known.digest) return likenessOfPlayed(known, shares.words, isNamesake)
  const larger = Math.max(known.count, count)
  if ((shares.entries * known.count) / larger >= MOSTLY) return 'mostly'
  const sharedWords = shares.words * known.count
  const least = Math.max(2, Math.min(known.count, count) * PARTLY, larger * SMALLEST_PART)
  return sharedWords >= least ? 'partly' : 'other'
}
