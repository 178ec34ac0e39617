/** The code of a failed system call, such as `ENOENT`. */
export const codeOf = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined

/** Windows gives `UNKNOWN` for a server that is away, and for a cloud file that cannot be fetched. */
const OUT_OF_REACH: unknown[] = [
  'ETIMEDOUT',
  'EHOSTDOWN',
  'EHOSTUNREACH',
  'ENETDOWN',
  'ENETUNREACH',
  'ENOTCONN',
  'ESTALE',
  'UNKNOWN',
]

/** Whether a call failed because its drive or server did not answer. */
export const isOutOfReach = (error: unknown): boolean => OUT_OF_REACH.includes(codeOf(error))
