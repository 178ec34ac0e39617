import { defineStore } from 'pinia'
import { ref } from 'vue'

/** A file read sooner than this needs no progress bar. */
const QUICK_MS = 150

/** How far main is through a file that is slow to read. */
export const useImportProgress = defineStore('import-progress', () => {
  const slowReads = ref(0)
  const fraction = ref(0)

  function during<Value>(work: Promise<Value>): Promise<Value> {
    let isSlow = false
    fraction.value = 0
    const timer = setTimeout(() => {
      isSlow = true
      slowReads.value++
    }, QUICK_MS)
    return work.finally(() => {
      clearTimeout(timer)
      if (isSlow) slowReads.value--
    })
  }

  return { slowReads, fraction, during }
})
