import { firstNewWords, type Card, type Deck } from '../../game/deck'
import { findEntry } from '../../lists/packed-list'
import { dueDayOf, dueWords } from '../../results/progress'
import type { DealContext } from '../definition'

export type Planning = Pick<DealContext, 'decks' | 'today' | 'settings' | 'avoid'>

/** A word of a list, whose entry is looked for only when it is dealt. */
export interface PlannedWord {
  deck: Deck
  word: string
}

/** What is left of a day's practice. */
export interface Plan {
  /** Those that were missed today first, and then by how long they have waited. */
  due: PlannedWord[]
  /** In the lists' order. */
  fresh: PlannedWord[]
}

/** Of a word that several lists have, the first. */
function onceEach(words: readonly PlannedWord[]): PlannedWord[] {
  const seen = new Set<string>()
  return words.filter(({ word }) => seen.size < seen.add(word.toLowerCase()).size)
}

function newWords({ decks, settings, avoid }: Planning, most: number): PlannedWord[] {
  return firstNewWords(decks, { difficulty: settings.difficulty, avoid, most }).flatMap(({ list, entry }) =>
    decks.filter((deck) => deck.list === list).map((deck) => ({ deck, word: entry.word })),
  )
}

/** The words that are due, and as many new ones as the day still has room for. */
export function planFor(planning: Planning): Plan {
  const { decks, today, settings, avoid } = planning
  const due = decks.flatMap((deck) => dueWords(deck.progress, today).map((word) => ({ deck, word })))
  const metToday = decks.flatMap((deck) =>
    [...deck.progress.words].flatMap(([word, { newOn }]) => (newOn === today ? { deck, word } : [])),
  )
  return {
    due: onceEach(due).filter(({ word }) => !avoid.includes(word)),
    fresh: newWords(planning, settings.newWords - onceEach(metToday).length),
  }
}

/** How many words a plan has. */
export const sizeOf = ({ due, fresh }: Plan): number => due.length + fresh.length

/** For a player who wants to go on: another day's new words or, with none left, the words that are due soonest. */
export function planForMore(planning: Planning): Plan {
  const { decks, settings, avoid } = planning
  const fresh = newWords(planning, settings.newWords)
  if (fresh.length > 0) return { due: [], fresh }
  const met = decks.flatMap((deck) =>
    [...deck.progress.words].map(([word, progress]) => ({
      deck,
      word,
      // What has been played today comes last, so that going on and on brings other words.
      order: `${Number(progress.schedule?.lastDay === planning.today)} ${dueDayOf(progress)}`,
    })),
  )
  met.sort((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)))
  const due = onceEach(met).filter(({ word }) => !avoid.includes(word))
  return { due: due.slice(0, settings.newWords), fresh }
}

/** A planned word with its entry, if its list still has it. */
export function cardOf({ deck: { list }, word }: PlannedWord): Card | undefined {
  const entry = findEntry(list, word)
  return entry && { list, entry }
}
