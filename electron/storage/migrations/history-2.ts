import * as v from 'valibot'
import { ListIdSchema } from '../../../shared/game/schemas'
import type { Session } from '../../../shared/game/session/session'
import { dateOf } from '../../../shared/results/dates'
import type { NewEvent } from '../../../shared/results/events'
import type { Format, Migration } from '../stored-text'
import type { OldFiles } from './old-files'
import { answersOf, RecordSchema, type OldRecord } from './records-2'

const same: Migration = (data) => data
const formatOf = <Value>(schema: v.GenericSchema<unknown, Value>, versions: number): Format<Value> => ({
  schema,
  migrations: Array<Migration>(versions - 1).fill(same),
})

/** The rest of a list's progress can be derived from its rounds. */
const ProgressSchema = v.object({
  lastRound: v.string(),
  counted: v.optional(v.array(v.string()), []),
  played: v.array(v.string()),
  stars: v.optional(v.number(), 0),
})
type OldProgress = Record<string, v.InferOutput<typeof ProgressSchema>>

const LINE = formatOf(RecordSchema, 1)
const PROGRESS = formatOf(ProgressSchema, 2)
const RESETS = formatOf(
  v.array(
    v.object({
      id: v.pipe(v.string(), v.hexadecimal()),
      at: RecordSchema.entries.at,
      progress: v.record(ListIdSchema, ProgressSchema),
    }),
  ),
  1,
)

/** A finished round waited in the session until the history and the progress had it. */
const AwardSchema = v.object({ id: v.string(), listId: ListIdSchema, stars: v.number() })
const UNRECORDED = formatOf(
  v.object({
    unrecorded: v.optional(v.array(v.object({ record: RecordSchema, award: v.optional(AwardSchema) })), []),
  }),
  2,
)

/** Where the library knew a list's language. Its later versions keep these parts. */
const LANGUAGES = formatOf(
  v.object({
    choices: v.optional(v.record(v.string(), v.object({ language: v.optional(v.string()) })), {}),
    sides: v.optional(v.record(v.string(), v.object({ wordLanguage: v.string() })), {}),
  }),
  3,
)

const when = (id: string, at: number) => ({ id, at, day: dateOf(new Date(at)) })

function progressOf(old: OldFiles, from: string[]): OldProgress {
  const ids = old
    .namesIn([...from, 'progress'])
    .flatMap((name) => /^([a-z0-9-]{1,80})\.json(\.bak)?$/.exec(name)?.[1] ?? [])
  return Object.fromEntries(
    [...new Set(ids)].flatMap((id) => {
      const progress = old.document([...from, 'progress', `${id}.json`], PROGRESS)
      return progress ? [[id, progress]] : []
    }),
  )
}

/** The stars that each list had, and the words that its pass had played. */
const eventsOfProgress = (all: OldProgress, at: number): NewEvent[] =>
  Object.entries(all).flatMap(([listId, { lastRound, stars, played }]): NewEvent[] => [
    ...(stars > 0
      ? [{ kind: 'stars' as const, ...when(`stars ${listId} ${lastRound}`, at), listId, stars }]
      : []),
    ...(lastRound
      ? [{ kind: 'new-pass' as const, ...when(`pass ${listId} ${lastRound}`, at), listId, kept: played }]
      : []),
  ])

/** All that one player of format 1 or 2 had done, as events, oldest first. `from` is the path of their folder. */
export function eventsOfPlayer(old: OldFiles, from: string[], session: Session | undefined): NewEvent[] {
  const { unrecorded = [] } = old.document([...from, 'game.json'], UNRECORDED) ?? {}
  const { choices = {}, sides = {} } = old.document(['library.json'], LANGUAGES) ?? {}
  const languageOf = (id: string): string | undefined => choices[id]?.language ?? sides[id]?.wordLanguage
  const progress = progressOf(old, from)
  const stored = old.lines([...from, 'history.jsonl'], LINE)
  const records = new Map<string, OldRecord>(
    [...stored, ...unrecorded.map(({ record }) => record)].map((each) => [each.id, each]),
  )
  const events: NewEvent[] = []
  for (const reset of old.document([...from, 'resets.json'], RESETS) ?? []) {
    // A reset that was cut short left some things in both places. They count once, as not reset.
    const aside = old
      .lines([...from, 'resets', `${reset.id}.jsonl`], LINE)
      .filter(({ id }) => !records.has(id))
    const cleared = Object.entries(reset.progress).filter(
      ([id, { lastRound }]) => progress[id]?.lastRound !== lastRound,
    )
    for (const answer of answersOf(aside, languageOf)) events.push(answer)
    const at = Math.max(reset.at, events.at(-1)?.at ?? 0)
    events.push(...eventsOfProgress(Object.fromEntries(cleared), at), {
      kind: 'reset',
      ...when(reset.id, at),
    })
  }
  const answers = answersOf([...records.values()], languageOf, session)
  const at = answers.at(-1)?.at ?? events.at(-1)?.at ?? Date.now()
  const owed = unrecorded.flatMap(({ award }): NewEvent[] =>
    award && !progress[award.listId]?.counted.includes(award.id)
      ? [{ kind: 'stars', ...award, ...when(award.id, at) }]
      : [],
  )
  return [...events, ...answers, ...eventsOfProgress(progress, at), ...owed]
}
