import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Repeat } from '../../../shared/ipc/commands'

/** The part of the round that the player last asked to hear again. Each request is a new value. */
export const useRepeats = defineStore('repeats', () => {
  const asked = shallowRef<{ repeat: Repeat }>()
  return { asked, ask: (repeat: Repeat) => void (asked.value = { repeat }) }
})
