import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { OpenList } from '../../shared/lists/library'
import type { Deck } from '../../shared/game/deck'
import type { PlayEvent } from '../../shared/results/events'
import { progressAfter, wordsMet, type Progress } from '../../shared/results/progress'
import { bridge } from '../bridge'
import { useListLoader } from './list-loader'
import { useUnfinished } from './unfinished'

/** A player's progress with a list, or else the current player's. Only words that have been met cross the bridge. */
export async function readProgress(list: OpenList, playerId: string | null = null): Promise<Progress> {
  const met = wordsMet(list, await bridge.readWordsMet(playerId))
  return bridge.readProgress(playerId, { id: list.id, language: list.language }, met)
}

/** The lists that have been read, each with the player's progress through it. */
export const useDecks = defineStore('decks', () => {
  const reader = useListLoader()
  const byId = shallowRef<ReadonlyMap<string, Deck>>(new Map())
  /** The stamp of each file whose last reading failed or was cancelled. It is left alone until that changes. */
  const failedAt = new Map<string, string | null>()
  const loading = new Map<string, Promise<void>>()
  /** How many times events have been counted. */
  let counts = 0
  let lastTask: Promise<unknown> = Promise.resolve()

  /** Progress is read by one task at a time, so that an earlier reading cannot overtake a later one. */
  function inTurn(task: () => Promise<void>): Promise<void> {
    const done = useUnfinished().track(lastTask.then(task))
    lastTask = done.catch(() => undefined)
    return done
  }

  function hold(list: OpenList, progress: Progress): void {
    byId.value = new Map(byId.value).set(list.id, { list, progress })
  }

  /** It is read again if a round has ended meanwhile. */
  async function freshProgress(list: OpenList): Promise<Progress> {
    const before = counts
    const progress = await readProgress(list)
    return counts === before ? progress : freshProgress(list)
  }

  async function takeOne(list: OpenList): Promise<void> {
    hold(list, await freshProgress(list))
    failedAt.delete(list.id)
  }

  /** Holds lists that have just been read, in place of any earlier reading. */
  async function take(lists: readonly OpenList[]): Promise<void> {
    await Promise.all(lists.map((list) => inTurn(() => takeOne(list))))
  }

  const isMissing = (id: string): boolean => !byId.value.has(id) && !failedAt.has(id)

  async function readMissing(ids: string[]): Promise<void> {
    await take(await reader.readAll(ids))
    for (const id of ids.filter(isMissing)) failedAt.set(id, await bridge.stampOf(id))
  }

  /** Reads those of the lists that are neither held nor known to be out of reach. */
  async function load(ids: readonly string[]): Promise<void> {
    const unasked = ids.filter((id) => isMissing(id) && !loading.has(id))
    if (unasked.length > 0) {
      const done = readMissing(unasked).finally(() => unasked.forEach((id) => loading.delete(id)))
      for (const id of unasked) loading.set(id, done)
    }
    await Promise.all(ids.map((id) => loading.get(id)))
  }

  /** Lets go of every other list, since one can be large. */
  function keepOnly(ids: readonly string[]): void {
    byId.value = new Map([...byId.value].filter(([id]) => ids.includes(id)))
    for (const id of failedAt.keys()) if (!ids.includes(id)) failedAt.delete(id)
  }

  /** Drops the last player's progress at once, and holds some lists with the next player's. */
  function startOver(ids: readonly string[]): Promise<void> {
    const lists = ids.flatMap((id) => byId.value.get(id)?.list ?? [])
    keepOnly([])
    for (const list of lists)
      loading.set(
        list.id,
        take([list]).finally(() => loading.delete(list.id)),
      )
    return load(ids)
  }

  /** Counts events that have just been sent to the log. */
  function count(events: readonly PlayEvent[]): void {
    counts++
    for (const { list, progress } of byId.value.values())
      hold(
        list,
        events.reduce((before, event) => progressAfter(before, list, event), progress),
      )
  }

  /** Derives the progress from the log again, as after a reset or a change of date. */
  const rereadProgress = (): Promise<void> =>
    inTurn(async () => {
      for (const { list } of byId.value.values()) {
        const progress = await freshProgress(list)
        if (byId.value.get(list.id)?.list === list) hold(list, progress)
      }
    })

  /** The list as it is now, if its file has changed. One that has gone or no longer reads goes on as it was. */
  async function changed(id: string): Promise<OpenList[]> {
    const list = byId.value.get(id)?.list
    const stamp = list?.origin === 'bundled' ? null : await bridge.stampOf(id)
    if (stamp === null || stamp === list?.stamp || stamp === failedAt.get(id)) return []
    failedAt.set(id, stamp)
    const read = await reader.read(id)
    return read.ok && byId.value.get(id)?.list === list ? [read.value] : []
  }

  /** Reads again the lists that have changed on disk or are back in reach, and returns them. */
  async function refresh(): Promise<OpenList[]> {
    const ids = new Set([...byId.value.keys(), ...failedAt.keys()])
    const lists = (await Promise.all([...ids].map(changed))).flat()
    await take(lists)
    return lists
  }

  /** Reads a list that is held again, though its file has not changed. */
  async function reread(id: string): Promise<void> {
    const read = byId.value.has(id) && (await reader.read(id))
    if (read && read.ok && byId.value.has(id)) await take([read.value])
  }

  return { reread, byId, isMissing, take, load, keepOnly, startOver, count, rereadProgress, refresh }
})
