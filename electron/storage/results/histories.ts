import { activePlayers } from '../../../shared/players/roster'
import type { Pupil } from '../../../shared/results/report/scope'
import type { Storage } from '../storage'

/** Each gives way to the window's events as it is read, so this many are read between two of their turns. */
const READ_AT_ONCE = 6

/** The history of every player who has not been removed. */
export async function readHistories(storage: Storage): Promise<Pupil[]> {
  const pupils = activePlayers(storage.roster).map((player): Pupil => ({ player, records: [] }))
  const waiting = pupils.values()
  const readOn = async (): Promise<void> => {
    for (const pupil of waiting) pupil.records = await storage.player(pupil.player.id).history.read()
  }
  await Promise.all(Array.from({ length: READ_AT_ONCE }, readOn))
  return pupils
}
