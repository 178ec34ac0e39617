import type { Messages } from '../messages'

/** Named players. */
export const players: Messages['players'] = {
  title: 'Spieler',
  nameless: 'Gast',
}
