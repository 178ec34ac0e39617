import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { OpenList } from '../../shared/library/library'
import { carriedOver } from '../../shared/progress/carry-over'
import type { Deck } from '../../shared/progress/deck'
import type { Progress } from '../../shared/state/progress'
import { bridge } from '../bridge'
import { useReading } from './reading'

/** The lists in play, each with the player's progress through it. */
export const useDecks = defineStore('decks', () => {
  const reading = useReading()
  const all = shallowRef<Deck[]>([])
  const lists = shallowRef<OpenList[]>([])
  const first = computed(() => lists.value[0])

  /** The stamp at which each list was last read again, so that a failed or cancelled reading is not repeated. */
  const tried = new WeakMap<OpenList, string>()

  async function take(next: OpenList[]): Promise<void> {
    const withProgress = async (list: OpenList) => ({
      list,
      progress: carriedOver(await bridge.readProgress(list.id), list),
    })
    all.value = await Promise.all(next.map(withProgress))
    lists.value = next
  }

  /** Stores the progress of the decks that differ from the present ones. */
  function keep(next: Deck[]): void {
    for (const deck of next)
      if (!all.value.includes(deck)) void bridge.saveProgress(deck.list.id, deck.progress)
    all.value = next
  }

  /** Changes the progress through a list, even one that is out of reach. */
  function advance(id: string, change: (progress: Progress) => Progress): void {
    if (all.value.some(({ list }) => list.id === id))
      keep(
        all.value.map((deck) => (deck.list.id === id ? { ...deck, progress: change(deck.progress) } : deck)),
      )
    else void bridge.readProgress(id).then((progress) => bridge.saveProgress(id, change(progress)))
  }

  /** A list whose file has gone or no longer reads goes on as it was. */
  async function latest(list: OpenList): Promise<OpenList> {
    const stamp = list.origin === 'bundled' ? null : await bridge.stampOf(list.id)
    if (stamp === null || stamp === list.stamp || stamp === tried.get(list)) return list
    tried.set(list, stamp)
    const read = await reading.read(list.id)
    return read.ok ? read.value : list
  }

  /** Reads again the lists that have changed on disk, and returns them. */
  async function refresh(): Promise<OpenList[]> {
    const before = lists.value
    const after = await Promise.all(before.map(latest))
    const changed = lists.value === before ? after.filter((list) => !before.includes(list)) : []
    if (changed.length > 0) await take(after)
    return changed
  }

  return { all, lists, first, take, keep, advance, refresh }
})
