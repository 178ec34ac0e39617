import * as v from 'valibot'
import { randomBelow, type Random } from '../game/random'
import { AccentsSchema, ASKED_BY, CountSchema, ListIdSchema, LivesSchema } from '../game/schemas'
import { DIRECTIONS } from '../lists/direction'
import { dateOf } from './dates'

/**
 * How a word was put to the player. `letters` is Hangman. The others were typed whole: after the word had been
 * `shown`, or from one of three cues. Formats 1 and 2 did not note which, and that is `unknown`.
 */
export const GIVEN = ['letters', ...ASKED_BY, 'unknown'] as const
export type Given = (typeof GIVEN)[number]

export const EventIdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))

export const TaskIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,40}$/))

/** A calendar date, as `2027-01-31`. */
export const DaySchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => !Number.isNaN(Date.parse(day))),
)

const WHEN = {
  /** It is unique across computers. */
  id: EventIdSchema,
  /** Milliseconds since 1970, and the player's own calendar date, as the computer's clock had them. */
  at: v.pipe(CountSchema, v.maxValue(8.64e15)),
  day: DaySchema,
}

const WORD = {
  listId: ListIdSchema,
  /** As its list spells it, whichever way round it was played. */
  word: v.string(),
  /** Without one, the event counts only in its own list. */
  language: v.optional(v.string()),
}

/** One sitting of a test. Its words are fixed as it begins. */
export const TestTagSchema = v.object({
  id: EventIdSchema,
  size: CountSchema,
  listIds: v.array(ListIdSchema),
  /** Empty if whole lists were tested. */
  sections: v.array(v.string()),
  direction: v.picklist(DIRECTIONS),
})
export type TestTag = v.InferOutput<typeof TestTagSchema>

/** A finished round. */
export const AnswerSchema = v.object({
  kind: v.literal('answer'),
  ...WHEN,
  ...WORD,
  roundId: v.string(),
  listTitle: v.string(),
  section: v.optional(v.string()),
  /** What had to be found, when the list was played from word to clue. */
  reversed: v.optional(v.string()),
  mode: v.string(),
  /** It counts for the statistics, and says nothing of what the player knows. */
  isForStatisticsOnly: v.optional(v.literal(true)),
  given: v.picklist(GIVEN),
  won: v.boolean(),
  misses: CountSchema,
  lives: LivesSchema,
  /** Of a round of letters: its keys in order, as in `e a +t` with a hint, and the secret if that is not `word`. */
  guessing: v.optional(
    v.object({
      language: v.string(),
      accents: AccentsSchema,
      keys: v.string(),
      secret: v.optional(v.string()),
    }),
  ),
  /** Each whole word that was tried, as it was typed. */
  typed: v.optional(v.array(v.string())),
  /** The kind of its last move, unless that was a letter. */
  ending: v.optional(v.picklist(['hint', 'word', 'give-up', 'time-up'])),
  test: v.optional(TestTagSchema),
  setId: v.optional(v.string()),
  /** The work that it was set in. */
  taskId: v.optional(TaskIdSchema),
  /** Of a daily word: its date, whether that had passed, and the time zones in which it was dealt and finished. */
  daily: v.optional(
    v.object({
      date: v.string(),
      isPast: v.optional(v.boolean()),
      zones: v.array(v.number()),
      hints: CountSchema,
    }),
  ),
})

/** A set has earned stars for a list. */
const StarsSchema = v.object({ kind: v.literal('stars'), ...WHEN, listId: ListIdSchema, stars: CountSchema })

/** A list starts again. The words that are `kept` stay played, as those of another difficulty do. */
const NewPassSchema = v.object({
  kind: v.literal('new-pass'),
  ...WHEN,
  listId: ListIdSchema,
  kept: v.array(v.string()),
})

/** The player says "I know this", or takes that back. */
const ClaimSchema = v.object({ kind: v.literal('claim'), ...WHEN, ...WORD, isKnown: v.boolean() })

/** An answer is marked otherwise than the game marked it. Of several, the last counts. */
const OverruleSchema = v.object({
  kind: v.literal('overrule'),
  ...WHEN,
  answerId: EventIdSchema,
  isRight: v.boolean(),
  by: v.picklist(['teacher', 'player']),
})

/** The data folder that first logged an event, and its place among that folder's. No clock can upset this order. */
const ORIGIN = { computer: EventIdSchema, order: CountSchema }

/** What the log held is set aside, until this is undone. `seen` has the last event that it held of each data folder. */
const ResetSchema = v.object({
  kind: v.literal('reset'),
  ...WHEN,
  seen: v.optional(v.array(v.object(ORIGIN))),
})
const UndoResetSchema = v.object({ kind: v.literal('undo-reset'), ...WHEN, resetId: EventIdSchema })

/** The events that come of playing, which need no PIN. */
export const PlayEventSchema = v.variant('kind', [AnswerSchema, StarsSchema, NewPassSchema, ClaimSchema])
export type PlayEvent = v.InferOutput<typeof PlayEventSchema>

const NewEventSchema = v.variant('kind', [
  ...PlayEventSchema.options,
  OverruleSchema,
  ResetSchema,
  UndoResetSchema,
])

/** Something that has happened, before it is in a log. */
export type NewEvent = v.InferOutput<typeof NewEventSchema>

/** One line of a player's log. */
export const LogEventSchema = v.variant(
  'kind',
  NewEventSchema.options.map(({ entries }) => v.object({ ...entries, ...ORIGIN })),
) as unknown as v.GenericSchema<unknown, LogEvent>
export type LogEvent = NewEvent & { computer: string; order: number }

export type Claim = v.InferOutput<typeof ClaimSchema>

/** A finished round. If its mark was overruled, `won` is the mark that stands. */
export type Answer = v.InferOutput<typeof AnswerSchema> & { overruledBy?: 'teacher' | 'player' }

/** An id that no other computer will make. */
export const newId = (random: Random): string =>
  [0, 1]
    .map(() =>
      randomBelow(2 ** 48, random)
        .toString(36)
        .padStart(10, '0'),
    )
    .join('')

/** What every event that happens now begins with. */
export const happening = ({ now, today, random }: { now: number; today: string; random: Random }) => ({
  id: newId(random),
  at: now,
  day: today,
})

/** The same, by the real clock. */
export const happeningNow = () =>
  happening({ now: Date.now(), today: dateOf(new Date()), random: Math.random })

/** How many hints a round took. */
export const hintsOf = ({ guessing }: Pick<Answer, 'guessing'>): number =>
  guessing?.keys.includes('+') ? guessing.keys.split('+').length - 1 : 0
