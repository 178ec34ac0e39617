import { MEDIUM_KINDS } from '../../import/media/medium'
import type { Entry } from '../../import/word-list'
import { splitArticle } from '../../letters/marking/articles'
import { keyOf, overlaid, type WordMedium } from './media'

/** A word as it is matched with an emoji or a file's name: in small letters, with no article. */
export const plainWordOf = (word: string, language: string): string =>
  (splitArticle(word, language)?.rest ?? word)
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim()

/** The word that a file is named for, as `01_ice-cream.jpg` is for `ice cream`. */
export function wordNamed(fileName: string, entries: readonly Entry[], language: string): string | undefined {
  const stem = fileName.replace(/\.\w+$/, '').replaceAll('_', ' ')
  const names = [stem, stem.replace(/^\d+[\s.-]+/, '')].map((name) => plainWordOf(name, language))
  return entries.find(({ word }) => names.includes(plainWordOf(word, language)))?.word
}

/** Some entries with the pictures and sounds that they have been given or have lost. */
export function withChanges(entries: readonly Entry[], changes: readonly WordMedium[]): readonly Entry[] {
  if (changes.length === 0) return entries
  const stored = new Map(changes.map((medium) => [keyOf(medium), medium.stored]))
  return entries.map((entry) =>
    MEDIUM_KINDS.reduce((changed, kind) => {
      const name = stored.get(keyOf({ kind, word: entry.word }))
      return name === undefined ? changed : { ...changed, [kind]: name ?? undefined }
    }, entry),
  )
}

/** Whether one word is the other with a correction: more than half of the shorter is at the start or end of both. */
function isCorrected(first: string, second: string): boolean {
  const [a = '', b = ''] = [first, second].map((word) => word.toLowerCase())
  const shorter = Math.min(a.length, b.length)
  let start = 0
  let end = 0
  while (start < shorter && a[start] === b[start]) start++
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++
  return (start + end) * 2 > shorter
}

/** A draft's media once a word's spelling has been corrected, so that it keeps what it had. Nothing if none was. */
export function followCorrections(
  media: readonly WordMedium[],
  before: readonly string[],
  after: readonly string[],
): WordMedium[] | undefined {
  if (media.length === 0 || before.length !== after.length) return undefined
  const [old, present] = [before, after].map((words) => new Set(words))
  const corrected = new Map(
    before.flatMap((word, at) => {
      const now = after[at] ?? word
      return !present?.has(word) && !old?.has(now) && isCorrected(word, now) ? [[word, now] as const] : []
    }),
  )
  const moved = media.flatMap((medium) => {
    const word = corrected.get(medium.word)
    return word ? { ...medium, word } : []
  })
  return moved.length > 0 ? overlaid(media, moved) : undefined
}
