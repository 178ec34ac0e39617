import { defineStore } from 'pinia'
import { bridge } from '../../bridge'
import { useLog } from '../../game/log'
import { useUnfinished } from '../../game/unfinished'
import { useNotices, type Action } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'

/** Resetting the statistics, and undoing that from the dialog or from a notice that outlives it. */
export const useResets = defineStore('resets', () => {
  const log = useLog()
  const notices = useNotices()
  const { track } = useUnfinished()
  const t = useMessages()
  const offers = new Map<string, Action>()

  async function undo(id: string): Promise<void> {
    const offer = offers.get(id)
    if (offer) notices.withdraw(offer)
    await bridge.undoReset(id)
    await log.reread()
  }

  async function reset(): Promise<void> {
    const id = await bridge.resetStatistics()
    await log.reread()
    const offer = { label: t.value.modes.undo, run: () => void track(undo(id)) }
    offers.set(id, offer)
    notices.offerUndo(t.value.statistics.wasReset, offer)
  }

  return { reset: () => track(reset()), undo: (id: string) => track(undo(id)) }
})
