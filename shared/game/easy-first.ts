import { playedOf } from '../letters/reading'
import { isPictureList } from '../lists/bundled-languages'
import { entryAt, findEntry } from '../lists/packed-list'
import type { DealContext } from '../modes/definition'
import { standingOf } from '../results/standing'
import type { Card, Deck } from './deck'
import { FEWEST_WORDS_TO_FILTER } from './difficulty'
import { randomBelow } from './random'
import type { WordSet } from './sets/word-set'

/** The next word is one of this many, so that two children do not get the same ones in the same order. */
const CHOICE = 4

/** A longer list is dealt at random to everyone. */
const MOST_WORDS = 1000

const lengthOf = ({ entry }: Card): number => playedOf(entry).length

/** The easiest of a list's words that are still to play. There are none once all of those have been met. */
function easiestOf({ list, progress }: Deck, isOpen: (word: string) => boolean): Card[] {
  const all = Array.from({ length: list.count }, (_, index) => ({ list, entry: entryAt(list, index) }))
  const open = all.filter(({ entry }) => isOpen(entry.word))
  if (open.every(({ entry }) => progress.words.has(entry.word))) return []
  if (isPictureList(list.id)) return open.slice(0, CHOICE)
  const lengths = open.map(lengthOf).sort((a, b) => a - b)
  return open.filter((card) => lengthOf(card) <= (lengths[CHOICE - 1] ?? Infinity))
}

/** The words last played on an earlier day that are not yet known. Those that one more recall would make so come first. */
function toMeetAgain({ list, progress }: Deck, today: string, avoid: readonly string[]): Card[] {
  const waiting = [...progress.words].filter(
    ([word, { knowledge, schedule }]) =>
      standingOf(knowledge) !== 'known' && schedule && schedule.lastDay < today && !avoid.includes(word),
  )
  const nearly = waiting.filter(([, { knowledge }]) => knowledge.recalledOn)
  return (nearly.length > 0 ? nearly : waiting).flatMap(([word]) => {
    const entry = findEntry(list, word)
    return entry ? { list, entry } : []
  })
}

/**
 * The next word, where the easy ones come first: in the picture lists, and in any list for a young reader. Every
 * second place of a young reader's set goes to a word from an earlier day, since a word is known only after two.
 */
export function easyCard(dealing: DealContext, notNow: readonly string[], set?: WordSet): Card | undefined {
  const had = set?.words.map(({ entry }) => entry.word) ?? []
  const avoid = [...notNow, ...had]
  const { decks, settings, today, random } = dealing
  const isYoung = settings.audience === 'young'
  const most = settings.difficulty ? FEWEST_WORDS_TO_FILTER - 1 : MOST_WORDS
  if (!decks.every(({ list }) => list.count <= most && (isYoung || isPictureList(list.id)))) return undefined
  const played = new Set(
    [...avoid, ...decks.flatMap(({ progress }) => [...progress.pass.keys()])].map((word) =>
      word.toLowerCase(),
    ),
  )
  const again =
    isYoung && had.length % 2 === 1 ? decks.flatMap((deck) => toMeetAgain(deck, today, avoid)) : []
  const cards =
    again.length > 0
      ? again
      : decks.flatMap((deck) => easiestOf(deck, (word) => !played.has(word.toLowerCase())))
  return cards.length > 0 ? cards[randomBelow(cards.length, random)] : undefined
}
