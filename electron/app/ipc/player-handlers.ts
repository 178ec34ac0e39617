import { withListIdsResolved } from '../../../shared/lists/identity'
import type { Storage } from '../../storage/storage'
import type { Handlers } from './serve'

/** Requests about who the players are. */
export function playerHandlers(storage: Storage) {
  const { players, library } = storage
  return {
    readPlayer(id) {
      const { session, ending } = storage.player(id)
      return {
        settings: players.settingsOf(id),
        session: withListIdsResolved(library.value.sameAs, session.value),
        ending,
      }
    },
    saveRoster: (roster) => players.save(roster),
    applySettings(ids, changes) {
      const chosen = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined))
      for (const { settings } of ids.map((id) => storage.player(id)))
        settings.set({ ...settings.value, ...chosen })
    },
    erasePlayer: async (id) => (await import('../../storage/erase')).erasePlayer(storage, id),
  } satisfies Partial<Handlers>
}
