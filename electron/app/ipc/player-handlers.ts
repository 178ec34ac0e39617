import { withListIdsResolved } from '../../../shared/lists/identity'
import type { Storage } from '../../storage/storage'
import type { Handlers } from './serve'

/** Requests about who the players are. */
export function playerHandlers({ players, library }: Storage) {
  return {
    readPlayer(id) {
      if (!players.roster.players.some((player) => player.id === id)) throw new Error('No such player')
      const session = withListIdsResolved(library.value.sameAs, players.data(id).session.value)
      return { settings: players.settingsOf(id), session }
    },
    saveRoster: (roster) => players.save(roster),
    erasePlayer: (id) => players.erase(id),
  } satisfies Partial<Handlers>
}
