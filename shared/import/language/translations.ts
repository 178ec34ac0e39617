import { withGapsFor, type Translated } from '../../game/clue'
import { plainly } from '../../letters/inflections'
import { guessLanguage } from './guess-language'
import type { Entry, GatheredList } from '../word-list'
import { languageNamed } from './language-names'

const SAMPLED = 2000
/** Translations are mostly this short, and definitions and sentences are not. */
const MOST_WORDS = 4
const STEM_LETTERS = 3

/** Whether a clue holds its word. Few clues pass the first test, which is far quicker than the second. */
function mentionsWord(entry: Entry, language: string): boolean {
  const clue = plainly(entry.clue ?? '')
  const words = plainly(entry.word).split(/[\s'’]/)
  if (!words.some((word) => clue.includes(word.slice(0, STEM_LETTERS)))) return false
  return withGapsFor(entry.clue ?? '', entry, language) !== entry.clue
}

/** The language that a list's clues translate its words into. It is looked for only if some clue holds its word. */
export async function translationOf({ entries, language, layout }: GatheredList): Promise<Translated> {
  const count = Math.min(entries.length, SAMPLED)
  const entryAt = (step: number) => entries.at(Math.floor((step * entries.length) / count))
  const clued = Array.from({ length: count }, (_, step) => entryAt(step) ?? [])
    .flat()
    .filter(({ clue }) => clue)
  if (!clued.some((entry) => mentionsWord(entry, language))) return {}
  const short = clued
    .map(({ clue = '' }) => clue.split(/[,;(]/, 1).join())
    .filter((clue) => clue.split(' ').length <= MOST_WORDS)
  const headed =
    layout.clueColumn === null ? undefined : languageNamed(layout.columns[layout.clueColumn] ?? '')
  // The words that are alike say nothing of the language, and a single other too little.
  const words = new Set(clued.map(({ word }) => word.toLowerCase()))
  const telling = short.filter((clue) => !words.has(clue.toLowerCase()))
  const isGuessable = short.length * 2 > clued.length && telling.length > 1
  const translatedTo = headed ?? (isGuessable ? await guessLanguage(telling) : 'und')
  const isOther = translatedTo !== 'und' && translatedTo.split('-')[0] !== language.split('-')[0]
  return isOther ? { translatedTo } : {}
}
