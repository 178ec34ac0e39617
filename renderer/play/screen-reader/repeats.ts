import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Reading } from '../../../shared/ipc/commands'

/** The part of the round that the player last asked to hear again. Each request is a new value. */
export const useReadings = defineStore('readings', () => {
  const asked = shallowRef<{ reading: Reading }>()
  return { asked, ask: (reading: Reading) => void (asked.value = { reading }) }
})
