/** A bad argument or an unreadable file. Its message is written for the player. */
export class UsageError extends Error {
  override name = 'UsageError'
}
