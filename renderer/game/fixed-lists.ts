import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Deck } from '../../shared/game/deck'
import { NO_PROGRESS } from '../../shared/results/progress'
import { useDecks } from './decks'
import { useListLoader } from './list-loader'

/** The lists that a mode brings with it. They are read without the player's corrections, so all have the same. */
export const useFixedLists = defineStore('fixed-lists', () => {
  const reader = useListLoader()
  const decks = useDecks()
  /** `undefined` for a list that could not be read, which is not tried again. */
  const byId = shallowRef<ReadonlyMap<string, Deck['list'] | undefined>>(new Map())
  const readings = new Map<string, Promise<Deck['list'] | undefined>>()
  const isMissing = (id: string): boolean => !byId.value.has(id)

  /** One list, which is read once however many ask for it meanwhile. */
  function read(id: string): Promise<Deck['list'] | undefined> {
    const reading =
      readings.get(id) ??
      reader.readAll([id], { readChoices: {} }).then(([list]) => {
        byId.value = new Map(byId.value).set(id, list)
        return list
      })
    readings.set(id, reading)
    return reading
  }

  async function load(ids: readonly string[]): Promise<void> {
    for (const id of ids) await read(id)
  }

  /** The decks that are held, with these lists in place of any other reading of them. */
  function decksWith(ids: readonly string[]): ReadonlyMap<string, Deck> {
    const all = new Map(decks.byId)
    for (const list of ids.flatMap((id) => byId.value.get(id) ?? []))
      all.set(list.id, { list, progress: all.get(list.id)?.progress ?? NO_PROGRESS })
    return all
  }

  return { byId, isMissing, read, load, decksWith }
})
