/** Games that were left, and can be taken up again. */
export const waiting = {
  takeUp: 'Take up a match again',
}
