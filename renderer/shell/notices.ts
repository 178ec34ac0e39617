import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

const BRIEF_MS = 9000
const MOST_SHOWN = 3

export interface Action {
  label: string
  run: () => void
}

export interface Notice {
  text: string
  /** A warning stays until it is dismissed or a list opens. Stored-data warnings outlast that too. */
  kind: 'news' | 'warning' | 'storage'
  action?: Action
  otherAction?: Action
  /** What it sums up, shown when asked for. */
  details?: { text: string; action?: Action }[]
}

/** Short messages that never interrupt play. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<Notice[]>([])

  function dismiss(notice: Notice): void {
    shown.value = shown.value.filter((other) => other !== notice)
  }

  function add(notice: Notice): void {
    const others = shown.value.filter(({ text, kind }) => text !== notice.text && kind !== 'news')
    shown.value = [...others, notice].filter(
      ({ kind }, index, all) => kind === 'storage' || index >= all.length - MOST_SHOWN,
    )
    if (notice.kind === 'news') setTimeout(() => dismiss(notice), BRIEF_MS)
  }

  return {
    shown,
    add,
    dismiss,
    tell: (text: string, action?: Notice['action']) => add({ text, kind: 'news', action }),
    warn: (text: string, action?: Notice['action']) => add({ text, kind: 'warning', action }),
    clearNews: () => void (shown.value = shown.value.filter(({ kind }) => kind !== 'news')),
    clear: () => void (shown.value = shown.value.filter(({ kind }) => kind === 'storage')),
  }
})
