import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { actionToLockedLists, isTeachersAction } from '../../shared/players/lock'
import { dateOf, zoneOf } from '../../shared/results/dates'
import { WordIndex } from '../../shared/game/word-index'
import { statusOf } from '../../shared/game/rounds/rounds'
import type { Action, Step } from '../../shared/game/session/actions'
import type { Context } from '../../shared/game/session/context'
import type { Feedback } from '../../shared/game/session/effects'
import { dealContextFor } from '../../shared/game/session/games'
import { fallbackFor, listsWanted } from '../../shared/game/session/open-lists'
import { isPlaying, NEW_SESSION, type Session } from '../../shared/game/session/session'
import { step } from '../../shared/game/session/step'
import { bridge } from '../bridge'
import { useLock } from '../ui/shell/lock'
import { useNotices } from '../ui/shell/notices'
import { useSettings } from '../ui/shell/settings'
import { useVoice } from './voice/store'
import { useDecks } from './decks'
import { createEffectRunner } from './effects'
import { useFixedLists } from './fixed-lists'
import { useRatings } from './ratings'
import { useUnfinished } from './unfinished'
import { useLog } from './log'

function contextNow(words: WordIndex, fixed: readonly string[] = []): Context {
  const now = new Date()
  return {
    now: now.getTime(),
    today: dateOf(now),
    zone: zoneOf(now),
    random: Math.random,
    settings: useSettings().chosen,
    decks: useRatings().given(useFixedLists().decksWith(fixed)),
    hasVoice: (language, sound) => useVoice().maySpeak(language, sound),
    words,
  }
}

/** Whether a step has lost the round that was in hand. */
const isLoss = (before: Session, { play }: Session): boolean =>
  isPlaying(before) && play !== null && play.id === before.play?.id && statusOf(play.round).outcome === 'lost'

/** Holds the session, and takes it through `step` one action at a time. */
export const useSession = defineStore('session', () => {
  const decks = useDecks()
  const lock = useLock()
  const fixedLists = useFixedLists()
  const ratings = useRatings()
  const value = shallowRef<Session>(NEW_SESSION)
  const feedback = shallowRef<Feedback>()
  const words = new WordIndex()
  /** A session with a loss that is being saved, and is not shown yet. */
  let unshown: Session | undefined
  const save = (): void => void bridge.saveSession(unshown ?? value.value)
  const run = createEffectRunner({ save, show: (latest) => (feedback.value = latest), dispatch })
  /** The last of the actions that wait for a list or the disk, or behind one that does. */
  let lastQueued: Promise<void> | undefined

  const fallback = (action: Action) => fallbackFor(value.value, action, (id) => decks.byId.has(id))

  function isReadyFor(action: Action): boolean {
    const { fixed, chosen } = listsWanted(value.value, action)
    const wanted = [...fixed, ...ratings.dictionariesFor(chosen)]
    return !wanted.some(fixedLists.isMissing) && !chosen.some(decks.isMissing) && !fallback(action)
  }

  function show({ session, effects }: Step): void {
    const { listIds } = value.value
    unshown = undefined
    value.value = session
    effects.forEach(run)
    if (session.listIds.join() === listIds.join()) return
    decks.keepOnly(session.listIds)
    void decks.load(session.listIds)
  }

  /** A loss gives the word away, so it is on disk before it is shown. Any other step shows at once. */
  function apply(action: Action): Promise<void> | undefined {
    const next = step(value.value, action, contextNow(words, listsWanted(value.value, action).fixed))
    if (isLoss(value.value, next.session)) {
      const [first, ...effects] = next.effects
      unshown = next.session
      const stored = first?.kind === 'log' ? useLog().add(first.events) : bridge.saveSession(unshown)
      return stored.finally(() => show({ session: next.session, effects }))
    }
    show(next)
    return undefined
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
      useNotices().tell(useSettings().messages.files.fallback({ title: lists.value[0]?.title ?? '' }))
    }
    await fixedLists.load(ratings.dictionariesFor(moved?.listIds ?? chosen))
    await apply(action)
  }

  /** Steps an action: at once, unless it wants a list that is not held or an earlier action still waits. */
  async function enqueue(action: Action): Promise<void> {
    const isReady = !lastQueued && isReadyFor(action)
    const inTurn = (): Promise<void> => loadAndApply(action)
    const queued = isReady ? apply(action) : (lastQueued?.then(inTurn, inTurn) ?? inTurn())
    if (!queued) return
    lastQueued = queued
    await useUnfinished().track(queued.finally(() => lastQueued === queued && (lastQueued = undefined)))
  }

  /** Moves onto the locked lists, if there is a lock and the game is elsewhere. */
  async function confine(): Promise<void> {
    const action = lock.listIds && actionToLockedLists(lock.listIds, value.value)
    if (action) await enqueue(action)
  }

  /** Takes an action, after the PIN if it leaves the locked lists. */
  async function dispatch(action: Action): Promise<void> {
    const wantsPin = lock.listIds && isTeachersAction(lock.listIds, value.value, action)
    if (wantsPin && !(await lock.permit())) return
    await enqueue(action)
    if (action.kind === 'launch') await confine()
  }

  watch(() => value.value.play?.id, useVoice().stop, { flush: 'sync' })

  /** Those of the open lists that have been read. */
  const lists = computed(() => value.value.listIds.flatMap((id) => decks.byId.get(id)?.list ?? []))

  watch(lists, (now, before) => {
    if (now.some((list) => !before.includes(list))) void enqueue({ kind: 'lists-changed' })
  })

  // The end of a pass is drawn with no action, so it cannot wait for a dictionary as they do.
  watch(
    () => ratings.dictionariesFor(value.value.listIds),
    (ids) => fixedLists.load(ids),
  )

  return {
    value,
    feedback,
    lists,
    isPlaying: computed(() => isPlaying(value.value)),
    /** What the mode in hand deals from. */
    dealContext: () => dealContextFor(value.value, contextNow(words)),
    dispatch,
    confine,
    save,
  }
})
