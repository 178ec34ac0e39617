import type { Deck } from '../game/deck'
import type { Entry } from '../import/word-list'
import { isEmojiClue } from '../letters/speech/spoken'
import { entryAt } from '../lists/packed-list'
import { standingOf } from './standing'

/** A word that has been met and has a picture. It is in colour once the word is known. */
export interface Sticker {
  entry: Entry
  isKnown: boolean
}

/** What a player has collected of one list. */
export interface AlbumPage {
  /** The known ones first, and otherwise in the list's order. */
  stickers: Sticker[]
  known: number
  /** How many of the list's words have a picture. */
  count: number
}

/** The page of a list. `hidden` has the words that are being asked, which it would give away. */
export function albumPageOf({ list, progress }: Deck, hidden: readonly string[]): AlbumPage {
  const stickers: Sticker[] = []
  let count = 0
  for (let index = 0; index < list.count; index++) {
    const entry = entryAt(list, index)
    if (!entry.picture && !isEmojiClue(entry.clue ?? '')) continue
    count++
    const standing = standingOf(progress.words.get(entry.word)?.knowledge)
    if (standing !== 'notMet') stickers.push({ entry, isKnown: standing === 'known' })
  }
  return {
    stickers: stickers
      .filter(({ entry }) => !hidden.includes(entry.word))
      .sort((a, b) => Number(b.isKnown) - Number(a.isKnown)),
    known: stickers.filter(({ isKnown }) => isKnown).length,
    count,
  }
}
