import { randomBytes, scryptSync } from 'node:crypto'
import * as v from 'valibot'
import { LockedListsSchema } from '../../shared/players/lock'

/** The lock has a folder to itself, so that deleting one thing clears a forgotten PIN. */
export const LOCK_FOLDER = 'lock'

/** The PIN is not stored as typed, since a teacher may use it for other things too. */
export const StoredLockSchema = v.object({ listIds: LockedListsSchema, salt: v.string(), hash: v.string() })
export type StoredLock = v.InferOutput<typeof StoredLockSchema>

const hashOf = (pin: string, salt: string): string => scryptSync(pin, salt, 16).toString('hex')

/** A lock with a new PIN. */
export function makeLock(listIds: string[], pin: string): StoredLock {
  const salt = randomBytes(8).toString('hex')
  return { listIds, salt, hash: hashOf(pin, salt) }
}

/** Whether a PIN is the lock's. */
export const opens = (pin: string, { salt, hash }: StoredLock): boolean => hashOf(pin, salt) === hash
