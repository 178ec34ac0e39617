import * as v from 'valibot'
import { AccentsSchema, CountSchema, ListIdSchema, LivesSchema } from '../../../shared/game/schemas'
import type { Session } from '../../../shared/game/session/session'
import { dateOf } from '../../../shared/results/dates'
import type { Answer, TestTag } from '../../../shared/results/events'

/** A line of the history of formats 1 and 2. */
export const RecordSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  at: v.pipe(CountSchema, v.maxValue(Date.UTC(9999, 0))),
  listId: ListIdSchema,
  listTitle: v.string(),
  mode: v.string(),
  word: v.string(),
  section: v.optional(v.string()),
  won: v.boolean(),
  misses: CountSchema,
  lives: LivesSchema,
  guessing: v.optional(
    v.object({
      language: v.string(),
      accents: AccentsSchema,
      keys: v.string(),
      secret: v.optional(v.string()),
    }),
  ),
  typed: v.optional(v.array(v.string())),
  daily: v.optional(
    v.object({
      date: v.string(),
      isPast: v.optional(v.boolean()),
      zones: v.array(v.number()),
      hints: CountSchema,
    }),
  ),
})
export type OldRecord = v.InferOutput<typeof RecordSchema>

/** The history did not say where a test began. A pause this long, or a word that comes again, is taken for that. */
const BETWEEN_TESTS_MS = 30 * 60_000

const isSpelling = ({ mode }: OldRecord): boolean => mode.startsWith('spelling')

/** Format 1 played `bark (verb)` and `big / large` whole. Their words are now `bark` and `big`. */
const wordOf = (record: OldRecord): string =>
  record.guessing || isSpelling(record)
    ? record.word
    : record.word.replace(/\s*(\([^()]*\)|\[[^[\]]*\])| \/ .*/g, '').trim() || record.word

/** The test of each answer that was part of one. A test that is still waiting keeps its own answers. */
function testsOf(records: OldRecord[], session: Session | undefined): Map<OldRecord, TestTag> {
  const tested = records.filter(({ mode }) => mode === 'spelling-test')
  const tags = new Map<OldRecord, TestTag>()
  for (const { mode } of session ? [session, ...session.waiting] : [])
    if (mode.kind === 'spelling' && mode.test)
      for (const round of mode.test.answered) {
        const { tag } = mode.test
        const typed = round.moves.flatMap((move) => (move.kind === 'word' ? move.text : [])).join()
        const isIt = (each: OldRecord): boolean => !tags.has(each) && (each.typed ?? []).join() === typed
        const record = tested.findLast(isIt)
        if (record)
          tags.set(record, Object.assign(tag, { listIds: [...new Set([...tag.listIds, record.listId])] }))
      }
  let sitting: OldRecord[] = []
  for (const record of tested.filter((each) => !tags.has(each))) {
    const isNew =
      record.at - (sitting.at(-1)?.at ?? 0) > BETWEEN_TESTS_MS ||
      sitting.some(({ word }) => word === record.word)
    sitting = isNew ? [record] : [...sitting, record]
    const listIds = [...new Set(sitting.map(({ listId }) => listId))]
    const tag: TestTag = {
      id: `test ${sitting[0]?.id}`,
      size: sitting.length,
      listIds,
      sections: [],
      direction: 'usual',
    }
    for (const each of sitting) tags.set(each, tag)
  }
  return tags
}

/** Old records as answers. Only a round of letters noted its language, so the others take that of their list. */
export function answersOf(
  records: OldRecord[],
  languageOf: (listId: string) => string | undefined,
  session?: Session,
): Answer[] {
  const played = new Map<string, string>()
  for (const { listId, guessing } of records)
    if (guessing && !guessing.secret) played.set(listId, guessing.language)
  const tests = testsOf(records, session)
  return records.map((record) => {
    const language = played.get(record.listId) ?? languageOf(record.listId)
    const test = tests.get(record)
    return {
      kind: 'answer',
      ...record,
      day: dateOf(new Date(record.at)),
      word: wordOf(record),
      roundId: record.id,
      given: isSpelling(record) ? 'unknown' : 'letters',
      ...(language && { language }),
      ...(record.mode === 'evil' && { isForStatisticsOnly: true }),
      ...(test && { test }),
    }
  })
}
