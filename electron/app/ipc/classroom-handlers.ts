import { shell } from 'electron'
import { makeLock, opens } from '../../storage/lock'
import type { Storage } from '../../storage/storage'
import type { Handlers } from './serve'

/** Requests about the teams, the saved mixes and the lock. */
export function classroomHandlers({ teaching, lock, folder }: Storage) {
  return {
    savePlan: (plan) => teaching.set({ ...teaching.value, plan }),
    saveMixes: (mixes) => teaching.set({ ...teaching.value, mixes }),
    startTeaching: () => teaching.set({ ...teaching.value, isChosen: true }),
    async setLock(listIds, pin) {
      lock.set(pin ? makeLock(listIds, pin) : lock.value && { ...lock.value, listIds })
      await lock.isStored()
    },
    removeLock: () => lock.set(null),
    checkPin: (pin) => !lock.value || opens(pin, lock.value),
    revealDataFolder: () => void shell.openPath(folder),
  } satisfies Partial<Handlers>
}
