import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'

/** The teacher's lock. Dialogs, requests and the session each pass through it, so no button needs to. */
export const useLock = defineStore('lock', () => {
  /** The lists that pupils may play, or `null` if there is no lock. */
  const listIds = shallowRef<readonly string[] | null>(null)
  /** The PIN has been given, and the teacher is not yet back at the game. */
  const isTeacherIn = ref(false)
  const isLocked = computed(() => listIds.value !== null && !isTeacherIn.value)
  const waiting = shallowRef<((isTeacher: boolean) => void)[]>([])

  /** Whether a teacher is here. If the app is locked, this waits for the PIN. */
  function permit(): Promise<boolean> {
    if (!isLocked.value) return Promise.resolve(true)
    return new Promise((resolve) => (waiting.value = [...waiting.value, resolve]))
  }

  /** Ends the asking for the PIN. */
  function answer(isRight: boolean): void {
    if (isRight) isTeacherIn.value = true
    waiting.value.forEach((resolve) => resolve(isRight))
    waiting.value = []
  }

  /** Does something at once, or after the PIN if the app is locked. */
  function asTeacher(action: () => unknown): void {
    if (isLocked.value) void permit().then((isTeacher) => isTeacher && action())
    else action()
  }

  return {
    listIds,
    isTeacherIn,
    isLocked,
    isAsking: computed(() => waiting.value.length > 0),
    /** Whether a list is on offer to whoever is at the computer. */
    offers: (id: string): boolean => !isLocked.value || (listIds.value?.includes(id) ?? true),
    permit,
    answer,
    asTeacher,
  }
})
