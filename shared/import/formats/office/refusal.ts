import { fail, ok, type Result } from '../../../result'
import type { Document, ReadDocument } from '../../document'
import type { FileProblem } from '../../word-list'

/** A file that cannot be read without its password. */
export const LOCKED: FileProblem = { code: 'foreign', kind: 'encrypted' }

/** A variety of a format that is not read, and that its program can save as one that is. */
export const UNREAD: FileProblem = { code: 'foreign', kind: 'document' }

/** Ends a reading from deep within a parser's callbacks, with a cause that is known. */
export class Refusal extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem.code)
  }
}

/** The value of a result. A failure ends the reading. */
export function valueOf<Value>(result: Result<Value, FileProblem>): Value {
  if (!result.ok) throw new Refusal(result.problem)
  return result.value
}

/** What a reading that threw has failed of. Whatever a parser cannot make sense of is damage. */
export const failureOf = (error: unknown): ReadDocument =>
  fail(error instanceof Refusal ? error.problem : { code: 'damaged' })

/** Runs a reading that may throw. */
export function attempt(read: () => Document): ReadDocument {
  try {
    return ok(read())
  } catch (error) {
    return failureOf(error)
  }
}
