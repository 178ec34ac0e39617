import { defineStore } from 'pinia'
import { ref } from 'vue'
import { NO_SCORE, type Score } from '../../../shared/game/session/session'
import { bridge } from '../../bridge'
import { useDecks } from '../../game/decks'
import { useSession } from '../../game/store'
import { useUnfinished } from '../../game/unfinished'
import { useNotices, type Action } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'

/** Resetting the statistics, and undoing that from the dialog or from a notice that outlives it. */
export const useResets = defineStore('resets', () => {
  const session = useSession()
  const decks = useDecks()
  const notices = useNotices()
  const { track } = useUnfinished()
  const t = useMessages()
  /** Goes up whenever the statistics are reset or restored. */
  const changes = ref(0)
  const offers = new Map<string, Action>()

  async function follow(score: Score): Promise<void> {
    await Promise.all([session.dispatch({ kind: 'set-score', score }), decks.rereadProgress()])
    changes.value++
  }

  async function undo(id: string): Promise<void> {
    const offer = offers.get(id)
    if (offer) notices.withdraw(offer)
    const score = await bridge.undoReset(id)
    if (score) await follow(score)
    else notices.warn(t.value.statistics.notRestored)
  }

  async function reset(): Promise<void> {
    const done = await bridge.resetStatistics()
    if (!done) return notices.warn(t.value.statistics.notReset)
    await follow(NO_SCORE)
    const offer = { label: t.value.modes.undo, run: () => void track(undo(done.id)) }
    offers.set(done.id, offer)
    notices.offerUndo(t.value.statistics.wasReset, offer)
  }

  return { changes, reset: () => track(reset()), undo: (id: string) => track(undo(id)) }
})
