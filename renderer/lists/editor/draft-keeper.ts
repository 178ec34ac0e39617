import type { Draft } from '../../../shared/lists/draft'
import { bridge } from '../../bridge'

/** Sending more than this to be stored would make each key wait. */
const LONG_CHARACTERS = 30_000
const LONG_WAIT_MS = 1500

/** Gives the way to store the draft: at once, or for a long one a moment later and when the window closes. */
export function createDraftKeeper(): (draft: Draft | null) => void {
  let waiting: Draft | null | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function store(): void {
    clearTimeout(timer)
    if (waiting !== undefined) void bridge.saveDraft(waiting)
    waiting = timer = undefined
  }

  window.addEventListener('beforeunload', store)
  return (draft) => {
    waiting = draft
    if (draft && draft.text.length > LONG_CHARACTERS) timer ??= setTimeout(store, LONG_WAIT_MS)
    else store()
  }
}
