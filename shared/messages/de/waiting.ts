import type { Messages } from '../messages'

/** Games that were left, and can be taken up again. */
export const waiting: Messages['waiting'] = {
  takeUp: 'Eine Partie fortsetzen',
}
