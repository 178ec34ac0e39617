import { graphemesOf, isLetter } from '../../letters/graphemes'
import { playedOf } from '../../letters/reading'
import type { Entries, Entry } from '../word-list'

/** Anything but the common characters that are always a whole grapheme in one code unit. */
const MAY_JOIN = /[^ -˿Ͱ-҂Ҋ-ԯא-תء-ي‐-‧ぁ-ゖァ-ヿ一-鿿가-힣]/

/** A run that no grapheme reaches out of: a character with its marks, and whatever a virama or jamo joins on. */
const LINKS = String.raw`\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u0d4e\u1039\u17d2\u200d\u1100-\u115f`
const TAILS = String.raw`\p{M}\p{Grapheme_Extend}\u200d\u0e33\u0eb3\u1160-\u11ff\p{Emoji_Modifier}`
// eslint-disable-next-line no-misleading-character-class -- the marks are meant one by one
const RUN = new RegExp(`.(?:[${TAILS}]|(?<=[${LINKS}]).)*`, 'gu')

function add(counts: Map<string, number>, text: string, count: number): void {
  counts.set(text, (counts.get(text) ?? 0) + count)
}

/** The distinct letters of the words, commonest first. The slow segmenter sees each distinct run only once. */
export function lettersByFrequency(entries: Entries): string[] {
  const units = new Uint32Array(0x10000)
  const runs = new Map<string, number>()
  for (let place = 0; place < entries.length; place++) {
    const word = playedOf(entries.at(place) as Entry)
    if (MAY_JOIN.test(word)) for (const run of word.match(RUN) ?? []) add(runs, run, 1)
    else for (let at = 0; at < word.length; at++) (units[word.charCodeAt(at)] as number)++
  }
  const counts = new Map<string, number>()
  for (let unit = 0; unit < units.length; unit++)
    if (units[unit]) counts.set(String.fromCharCode(unit), units[unit] ?? 0)
  for (const [run, count] of runs) for (const grapheme of graphemesOf(run)) add(counts, grapheme, count)
  return [...counts]
    .filter(([grapheme]) => isLetter(grapheme))
    .sort((a, b) => b[1] - a[1])
    .map(([letter]) => letter)
}
