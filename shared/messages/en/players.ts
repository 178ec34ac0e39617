/** Named players. */
export const players = {
  title: 'Players',
  nameless: 'Guest',
}
