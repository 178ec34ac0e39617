import { defineStore } from 'pinia'
import { FEWEST_WORDS_TO_FILTER } from '../../shared/game/difficulty'
import { wordsOf } from '../../shared/game/word-index'
import { createQuickMisses, type MissesOn } from '../../shared/guesser/quick-misses'
import { dictionaryOf } from '../../shared/lists/bundled'
import type { Deck } from '../../shared/game/deck'
import { useSettings } from '../ui/shell/settings'
import { useDecks } from './decks'
import { useFixedLists } from './fixed-lists'

/** Gives the decks the guesser that their difficulty goes by. With no difficulty chosen, nothing is read. */
export const useRatings = defineStore('ratings', () => {
  const decks = useDecks()
  const fixedLists = useFixedLists()
  const settings = useSettings()
  const byDictionary = new Map<string, MissesOn>()

  function dictionaryFor(deck: Deck | undefined): string | undefined {
    const isFiltered = deck && settings.chosen.difficulty && deck.list.count >= FEWEST_WORDS_TO_FILTER
    return isFiltered ? dictionaryOf(deck.list.language) : undefined
  }

  /** The dictionaries that must be read before these lists are dealt from. */
  const dictionariesFor = (ids: readonly string[]): string[] =>
    ids.flatMap((id) => dictionaryFor(decks.byId.get(id)) ?? [])

  function rated(deck: Deck): Deck {
    const dictionary = fixedLists.byId.get(dictionaryFor(deck) ?? '')
    if (!dictionary) return deck
    const missesOn =
      byDictionary.get(dictionary.id) ?? createQuickMisses(dictionary.language, wordsOf([dictionary]))
    byDictionary.set(dictionary.id, missesOn)
    return { ...deck, missesOn }
  }

  const given = (all: ReadonlyMap<string, Deck>): ReadonlyMap<string, Deck> =>
    new Map([...all].map(([id, deck]) => [id, rated(deck)]))

  return { dictionariesFor, given }
})
