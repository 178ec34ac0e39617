import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Messages } from '../../../shared/locales/messages'

const BRIEF_MS = 9000
const UNDO_MS = 30_000
const MOST_SHOWN = 3
const MOST_NAMED = 8

export interface Action {
  label: string
  run: () => void
}

export interface Notice {
  text: string
  /**
   * News passes, and gives way to anything else. A warning stays until it is dismissed or a list opens.
   * Nothing displaces an offer to undo, or a warning about stored data.
   */
  kind: 'news' | 'undo' | 'warning' | 'storage'
  action?: Action
  otherAction?: Action
  /** What it sums up, shown when asked for. */
  details?: { text: string; action?: Action }[]
}

export type ShownNotice = Notice & { id: number }

/** The first few of some names, for a notice. */
export const firstNames = (names: readonly string[], { listed }: Messages): string =>
  listed([...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ['…'] : [])])

const isLasting = ({ kind }: Notice): boolean => kind === 'undo' || kind === 'storage'

/** Short messages that never interrupt play. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<ShownNotice[]>([])
  const timers = new Map<number, ReturnType<typeof setTimeout>>()
  let added = 0
  let isUndoHeld = false

  function keep(isKept: (notice: ShownNotice) => boolean): void {
    shown.value = shown.value.filter(isKept)
  }

  function dismiss({ id }: ShownNotice): void {
    timers.delete(id)
    keep((other) => other.id !== id)
  }

  function restartTimer(notice: ShownNotice): void {
    clearTimeout(timers.get(notice.id))
    const lifetime = notice.kind === 'news' ? BRIEF_MS : notice.kind === 'undo' && !isUndoHeld && UNDO_MS
    if (lifetime) timers.set(notice.id, setTimeout(dismiss, lifetime, notice))
  }

  function add(notice: Notice): void {
    const latest = { ...notice, id: ++added }
    keep(({ text, kind }) => kind === 'undo' || (kind !== 'news' && text !== notice.text))
    const all = [...shown.value, latest]
    const tooMany = all.filter(({ kind }) => kind !== 'undo').slice(0, -MOST_SHOWN)
    shown.value = all.filter((other) => isLasting(other) || !tooMany.includes(other))
    restartTimer(latest)
  }

  /** While held, as when a dialog is open, no offer to undo runs out. Afterwards each has its whole time again. */
  function holdUndo(isHeld: boolean): void {
    isUndoHeld = isHeld
    shown.value.filter(({ kind }) => kind === 'undo').forEach(restartTimer)
  }

  return {
    shown,
    add,
    dismiss,
    holdUndo,
    tell: (text: string, action?: Action) => add({ text, kind: 'news', action }),
    warn: (text: string, action?: Action) => add({ text, kind: 'warning', action }),
    offerUndo: (text: string, action: Action) => add({ text, kind: 'undo', action }),
    /** Takes back the offer of something that has been done in another way. */
    withdraw: (action: Action) => keep((notice) => notice.action !== action),
    clearNews: () => keep(({ kind }) => kind !== 'news'),
    /** What was said or offered to one player is not for the next. */
    clearPersonal: () => keep(({ kind }) => kind === 'storage'),
    clear: () => keep(isLasting),
  }
})
