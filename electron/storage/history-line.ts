import { isValidLives } from '../../shared/game/round'
import { ACCENTS } from '../../shared/letters/alphabet'
import type { RoundRecord } from '../../shared/results/progress'
import { HISTORY_LINE } from './formats'
import { parseStored, versionOf, type Stored } from './stored-text'

const LIST_ID = /^[a-z0-9-]{1,80}$/
const LATEST_TIME = 8.64e15

/** Its version, and the fields that every record has. */
const USUAL_FIELDS = 10
const GUESSING_FIELDS = 3

const isText = (value: unknown): value is string => typeof value === 'string'
const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0

function isUsualGuessing(value: unknown): value is RoundRecord['guessing'] {
  if (typeof value !== 'object' || value === null) return false
  const { language, accents, keys, secret } = value as Record<string, unknown>
  const isWhole = isText(language) && isText(keys) && ACCENTS.some((known) => known === accents)
  return isWhole && Object.keys(value).length === GUESSING_FIELDS + (isText(secret) ? 1 : 0)
}

/** The record of a line that is of today's version, sound, and has no fields but these. */
function usualRecord(line: Record<string, unknown>): RoundRecord | undefined {
  const { version, id, at, listId, listTitle, mode, word, section, won, misses, lives, guessing } = line
  const hasGuessing = isUsualGuessing(guessing)
  const fields = USUAL_FIELDS + (isText(section) ? 1 : 0) + (hasGuessing ? 1 : 0)
  if (version !== versionOf(HISTORY_LINE) || Object.keys(line).length !== fields) return undefined
  if (!isText(id) || !isText(listId) || !isText(listTitle) || !isText(mode) || !isText(word)) return undefined
  if (!isCount(at) || !isCount(misses) || !isCount(lives) || typeof won !== 'boolean') return undefined
  if (at > LATEST_TIME || !isValidLives(lives) || !LIST_ID.test(listId)) return undefined
  const record: RoundRecord = { id, at, listId, listTitle, mode, word, won, misses, lives }
  if (isText(section)) record.section = section
  if (hasGuessing) record.guessing = guessing
  return record
}

/**
 * Reads a line of a history as `parseStored` does. A report reads the lines of a whole school, and the schema takes
 * three times as long over each, so it is asked only about the unusual ones.
 */
export function parseHistoryLine(text: string): Stored<RoundRecord> {
  try {
    const value = usualRecord(JSON.parse(text) as Record<string, unknown>)
    if (value) return { state: 'good', value }
  } catch {
    // `parseStored` says what is wrong with it.
  }
  return parseStored(HISTORY_LINE, text)
}
