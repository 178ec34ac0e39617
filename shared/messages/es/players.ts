import type { Messages } from '../messages'

/** Named players. */
export const players: Messages['players'] = {
  title: 'Jugadores',
  nameless: 'Invitado',
}
