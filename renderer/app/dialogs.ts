import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { ListSummary } from '../../shared/library/library'
import { useNotices } from './notices'

export type PlainDialog =
  | 'library'
  | 'editor'
  | 'modes'
  | 'duel'
  | 'classroom'
  | 'settings'
  | 'statistics'
  | 'guessWord'
  | 'help'
  | 'about'

/** A list to preview, and what Play then opens. */
export interface PreviewRequest {
  listId: string
  mix: string[]
  way?: 'solo' | 'practice'
  /** The player came to choose sections. */
  atSections?: boolean
}

export type Dialog =
  | { name: PlainDialog; props?: undefined }
  | { name: 'rename'; props: { list: ListSummary } }
  | { name: 'preview'; props: PreviewRequest }

/** The open dialogs. Only the last shows, and closing it goes back to the one before, as it was left. */
export const useDialogs = defineStore('dialogs', () => {
  const notices = useNotices()
  const stack = shallowRef<(Dialog & { id: number })[]>([])
  const waits = ref(0)
  const top = computed(() => stack.value.at(-1))

  let opened = 0

  function open(dialog: Dialog): void {
    notices.clearNews()
    stack.value = [...stack.value.filter(({ name }) => name !== dialog.name), { ...dialog, id: ++opened }]
  }

  /** Holds play while a native dialog is open or a file is being read. */
  function holding<Value>(work: Promise<Value>): Promise<Value> {
    waits.value++
    return work.finally(() => waits.value--)
  }

  return {
    stack,
    top,
    holdsPlay: computed(() => stack.value.length > 0 || waits.value > 0),
    isEditing: computed(() => stack.value.some(({ name }) => name === 'editor')),
    open,
    holding,
    close: () => void (stack.value = stack.value.slice(0, -1)),
    /** The editor closes only by itself, since it may have to ask first. */
    closeAll: () => void (stack.value = stack.value.filter(({ name }) => name === 'editor')),
  }
})
