import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Deck } from '../../shared/progress/deck'
import { NO_PROGRESS } from '../../shared/state/progress'
import { useDecks } from './decks'
import { useListReader } from './list-reader'

/** The lists that a way to play brings with it. They are read without the player's corrections, so all have the same. */
export const useFixedLists = defineStore('fixed-lists', () => {
  const reader = useListReader()
  const decks = useDecks()
  /** `undefined` for a list that could not be read, which is not tried again. */
  const byId = shallowRef<ReadonlyMap<string, Deck['list'] | undefined>>(new Map())
  const isMissing = (id: string): boolean => !byId.value.has(id)

  async function load(ids: readonly string[]): Promise<void> {
    for (const id of ids.filter(isMissing)) {
      const [list] = await reader.readAll([id], { readChoices: {} })
      byId.value = new Map(byId.value).set(id, list)
    }
  }

  /** The decks that are held, with these lists in place of any other reading of them. */
  function decksWith(ids: readonly string[]): ReadonlyMap<string, Deck> {
    const all = new Map(decks.byId)
    for (const list of ids.flatMap((id) => byId.value.get(id) ?? []))
      all.set(list.id, { list, progress: all.get(list.id)?.progress ?? NO_PROGRESS })
    return all
  }

  return { isMissing, load, decksWith }
})
