import type { Storage } from '../../storage/storage'
import type { Handlers } from './serve'

/** Requests about who the players are. */
export function playerHandlers({ players }: Storage) {
  return {
    readPlayer(id) {
      if (!players.roster.players.some((player) => player.id === id)) throw new Error('No such player')
      return { settings: players.settingsOf(id), session: players.data(id).session.value }
    },
    saveRoster: (roster) => players.save(roster),
    erasePlayer: (id) => players.erase(id),
  } satisfies Partial<Handlers>
}
