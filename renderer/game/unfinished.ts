import { defineStore } from 'pinia'

/** Work for the current player that is still under way. Another player cannot take over until it has ended. */
export const useUnfinished = defineStore('unfinished', () => {
  const pending = new Set<Promise<unknown>>()

  function track<Value>(work: Promise<Value>): Promise<Value> {
    const forget = (): void => void pending.delete(work)
    pending.add(work)
    work.then(forget, forget)
    return work
  }

  /** Calls a function at the first moment when nothing is under way. */
  async function whenNone<Value>(act: () => Value): Promise<Awaited<Value>> {
    while (pending.size > 0) await Promise.allSettled(pending)
    return await act()
  }

  return { track, whenNone }
})
