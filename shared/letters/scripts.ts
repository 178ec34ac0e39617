import { graphemesOf } from './graphemes'
import { ARABIC, HEBREW } from './writing/abjads'
import { ABUGIDAS } from './writing/abugidas'
import { alphabetic } from './writing/alphabetic'
import { HAN } from './writing/characters'
import { HANGUL } from './writing/hangul'
import { KANA } from './writing/kana'
import type { Script } from './writing/script'

/** Every script that has rules or a keyboard of its own. */
export const SCRIPTS: readonly Script[] = [
  alphabetic('latin', /^\p{Script=Latin}/u, 'en'),
  alphabetic('cyrillic', /^\p{Script=Cyrillic}/u, 'ru'),
  alphabetic('greek', /^\p{Script=Greek}/u, 'el'),
  alphabetic('armenian', /^\p{Script=Armenian}/u, 'hy'),
  alphabetic('georgian', /^\p{Script=Georgian}/u, 'ka'),
  HEBREW,
  ARABIC,
  HAN,
  KANA,
  HANGUL,
  ...ABUGIDAS,
]
const OTHER = alphabetic('other', /^/)

/** The rules for a letter. */
export const scriptFor = (letter: string): Script =>
  SCRIPTS.find(({ pattern }) => pattern.test(letter)) ?? OTHER

/** The name of a letter's writing system, or `other`. */
export const scriptOf = (letter: string): string => scriptFor(letter).name

/** Only here are there scripts whose cells can be more than a grapheme. */
const MAY_JOIN = /[\u0900-\u17ff]/

/** Splits a word into the cells of its board. */
export function cellsIn(text: string): string[] {
  if (!MAY_JOIN.test(text)) return graphemesOf(text)
  const cells: string[] = []
  for (const grapheme of graphemesOf(text)) {
    const before = cells.at(-1) ?? ''
    if (scriptFor(before).joins?.(before, grapheme)) cells[cells.length - 1] += grapheme
    else cells.push(grapheme)
  }
  return cells
}

const RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u

/** The direction in which a text runs, going by its first letter. */
export const directionOf = (text: string): 'ltr' | 'rtl' => (RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr')
