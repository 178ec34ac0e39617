import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { WordIndex } from '../../shared/engine/word-index'
import type { Action } from '../../shared/session/actions'
import type { Context } from '../../shared/session/context'
import type { Feedback } from '../../shared/session/effects'
import { tableFor } from '../../shared/session/games'
import { fallbackFor, listsWanted } from '../../shared/session/open-lists'
import { isPlaying, NEW_SESSION, type Session } from '../../shared/session/session'
import { step } from '../../shared/session/step'
import { dateOf } from '../../shared/ways/daily'
import { bridge } from '../bridge'
import { useNotices } from '../shell/notices'
import { useSettings } from '../shell/settings'
import { useSystem } from '../shell/system'
import { useDecks } from './decks'
import { createEffectRunner } from './effects'
import { useFixedLists } from './fixed-lists'

function contextNow(words: WordIndex, fixed: readonly string[] = []): Context {
  const now = new Date()
  const today = dateOf(now)
  return {
    now: now.getTime(),
    today,
    occasion: `${today} ${useSystem().launchedAt}`,
    random: Math.random,
    settings: useSettings().chosen,
    decks: useFixedLists().decksWith(fixed),
    words,
  }
}

/** Holds the session, and takes it through `step` one action at a time. */
export const useSession = defineStore('session', () => {
  const decks = useDecks()
  const fixedLists = useFixedLists()
  const value = shallowRef<Session>(NEW_SESSION)
  const feedback = shallowRef<Feedback>()
  const words = new WordIndex()
  const save = (): void => void bridge.saveSession(value.value)
  const run = createEffectRunner({ save, show: (latest) => (feedback.value = latest), dispatch })
  /** The last of the actions that wait for a list, or behind one that does. */
  let lastQueued: Promise<void> | undefined

  const fallback = (action: Action) => fallbackFor(value.value, action, (id) => decks.byId.has(id))

  function isReadyFor(action: Action): boolean {
    const { fixed, chosen } = listsWanted(value.value, action)
    return !fixed.some(fixedLists.isMissing) && !chosen.some(decks.isMissing) && !fallback(action)
  }

  function apply(action: Action): void {
    const { listIds } = value.value
    const { session, effects } = step(
      value.value,
      action,
      contextNow(words, listsWanted(value.value, action).fixed),
    )
    value.value = session
    effects.forEach(run)
    if (session.listIds.join() === listIds.join()) return
    decks.keepOnly(session.listIds)
    void decks.load(session.listIds)
  }

  async function loadAndApply(action: Action): Promise<void> {
    const { fixed, chosen } = listsWanted(value.value, action)
    await fixedLists.load(fixed)
    await decks.load(chosen)
    const moved = fallback(action)
    if (moved) {
      await decks.load(moved.listIds)
      decks.keepOnly(moved.listIds)
      value.value = moved
      useNotices().tell(useSettings().messages.files.fallback(lists.value[0]?.title ?? ''))
    }
    apply(action)
  }

  /** Steps an action: at once, unless it wants a list that is not held or an earlier action still waits. */
  async function dispatch(action: Action): Promise<void> {
    if (!lastQueued && isReadyFor(action)) return apply(action)
    const inTurn = (): Promise<void> => loadAndApply(action)
    const queued = lastQueued ? lastQueued.then(inTurn, inTurn) : inTurn()
    lastQueued = queued
    await queued.finally(() => lastQueued === queued && (lastQueued = undefined))
  }

  /** Those of the open lists that have been read. */
  const lists = computed(() => value.value.listIds.flatMap((id) => decks.byId.get(id)?.list ?? []))

  return {
    value,
    feedback,
    lists,
    isPlaying: computed(() => isPlaying(value.value)),
    /** What the way in hand deals from. */
    table: () => tableFor(value.value, contextNow(words)),
    dispatch,
    save,
  }
})
