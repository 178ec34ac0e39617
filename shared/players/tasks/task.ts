import * as v from 'valibot'
import { MOST_LIVES } from '../../game/round'
import {
  AccentsSchema,
  AskBySchema,
  CountSchema,
  EntrySchema,
  LanguageSchema,
  ListIdSchema,
  LivesSchema,
} from '../../game/schemas'
import { SidesSchema } from '../../lists/direction'
import { DaySchema, TaskIdSchema } from '../../results/events'
import { blankName, PlayerIdSchema, type Player } from '../roster'

export const MOST_TASK_WORDS = 100
export const LONGEST_TITLE = 200

/** The ways in which a task's words can be learned. */
export const WAYS_TO_LEARN = ['hangman', 'spelling'] as const

/** What a round needs to know of the list that its word came from. */
const TaskListSchema = v.object({
  id: ListIdSchema,
  title: v.string(),
  language: LanguageSchema,
  accents: AccentsSchema,
  lives: v.optional(LivesSchema),
  translatedTo: v.optional(v.string()),
  sides: v.optional(SidesSchema),
  /** Empty if the whole list was taken. */
  sections: v.array(v.string()),
})
export type TaskList = v.InferOutput<typeof TaskListSchema>

const TaskWordSchema = v.object({ listId: ListIdSchema, entry: EntrySchema })
export type TaskWord = v.InferOutput<typeof TaskWordSchema>

const TimeSchema = v.pipe(CountSchema, v.maxValue(8.64e15))

/** What one pupil is to do. It has its own words, so it plays on any computer and no edit of a list changes it. */
export const AssignmentSchema = v.object({
  id: TaskIdSchema,
  setAt: TimeSchema,
  /** Of two versions of a task, the later holds. */
  changedAt: TimeSchema,
  title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
  due: DaySchema,
  lists: v.pipe(v.array(TaskListSchema), v.nonEmpty(), v.maxLength(MOST_TASK_WORDS)),
  words: v.pipe(v.array(TaskWordSchema), v.nonEmpty(), v.maxLength(MOST_TASK_WORDS)),
  /** `null` for a test alone. */
  learn: v.nullable(v.picklist(WAYS_TO_LEARN)),
  /** `null` for no test. */
  test: AskBySchema,
  /** How often the test may be taken. */
  sittings: v.pipe(CountSchema, v.minValue(1)),
  /** What counts in a typed answer, whatever the pupil's own settings. */
  marking: v.object({ accents: AccentsSchema, capitals: v.boolean() }),
  /** While learning. */
  extraLives: v.pipe(CountSchema, v.maxValue(MOST_LIVES)),
})
export type Assignment = v.InferOutput<typeof AssignmentSchema>

const IdsSchema = v.array(PlayerIdSchema)

/** Work that has been set. It names pupils only by their ids. */
export const TaskSchema = v.pipe(
  v.object({
    ...v.omit(AssignmentSchema, ['extraLives']).entries,
    /** How many words of its lists were asked for, if not all. */
    mostWords: v.nullable(CountSchema),
    /** It is for everyone, for whoever is in a class, and for these pupils besides. */
    isForAll: v.boolean(),
    className: v.string(),
    pupilIds: IdsSchema,
    /** The pupils who have only the first so many words, or more lives. */
    easierIds: IdsSchema,
    easier: v.object({
      words: v.nullable(v.pipe(CountSchema, v.minValue(1))),
      extraLives: AssignmentSchema.entries.extraLives,
    }),
    /** A pupil is here once for each further test that they have been allowed. */
    retakeIds: IdsSchema,
    /** It came in a file, so its answers are to be handed in. */
    isReceived: v.boolean(),
  }),
  v.check(({ lists, words }) => words.every(({ listId }) => lists.some(({ id }) => id === listId))),
  v.check(({ learn, test }) => learn !== null || test !== null),
)
export type Task = v.InferOutput<typeof TaskSchema>

/** Whether a task has been set for a player. */
export const isSetFor = ({ isForAll, className, pupilIds }: Task, player: Player): boolean =>
  isForAll || (className !== '' && className === player.className) || pupilIds.includes(player.id)

/** A task as one pupil has it. */
export function assignmentOf(task: Task, playerId: string): Assignment {
  const easier = task.easierIds.includes(playerId) ? task.easier : undefined
  const { id, setAt, changedAt, title, due, lists, learn, test, marking } = task
  return {
    ...{ id, setAt, changedAt, title, due, lists, learn, test, marking },
    words: task.words.slice(0, easier?.words ?? MOST_TASK_WORDS),
    sittings: task.sittings + task.retakeIds.filter((other) => other === playerId).length,
    extraLives: easier?.extraLives ?? 0,
  }
}

/** The `changedAt` of a task's next version, which is later even if the clock has been put back. */
export const nextVersion = ({ changedAt }: Task, now: number): number => Math.max(now, changedAt + 1)

/** A task with other ids for its pupils. Those who are given none leave it. */
export function withPupilIds(task: Task, idOf: (id: string) => string | undefined): Task {
  const mapped = (ids: string[]): string[] => ids.flatMap((id) => idOf(id) ?? [])
  return {
    ...task,
    pupilIds: mapped(task.pupilIds),
    easierIds: mapped(task.easierIds),
    retakeIds: mapped(task.retakeIds),
  }
}

/** The tasks with one in place of the task that has its id, or else at their end. */
export function withTask(tasks: readonly Task[], task: Task): Task[] {
  const at = tasks.findIndex(({ id }) => id === task.id)
  return at < 0 ? [...tasks, task] : tasks.with(at, task)
}

/** The tasks of two computers. Of one that both have, the later version holds, and one that was set here stays so. */
export function mergeTasks(ours: readonly Task[], theirs: readonly Task[]): Task[] {
  const merged = new Map(ours.map((task) => [task.id, task]))
  for (const task of theirs) {
    const own = merged.get(task.id) ?? task
    const later = task.changedAt > own.changedAt ? task : own
    const pupilIds = [...new Set([...own.pupilIds, ...task.pupilIds])]
    const isReceived = own.isReceived && task.isReceived
    merged.set(task.id, { ...later, isReceived, ...(isReceived && { pupilIds }) })
  }
  return [...merged.values()]
}

/** The tasks with no trace of a player who is being erased. One that was left for them alone goes with them. */
export function tasksWithout(tasks: readonly Task[], { id, name }: Player): Task[] {
  const isTheirsAlone = ({ isForAll, className, pupilIds }: Task): boolean =>
    !isForAll && !className && pupilIds.length > 0 && pupilIds.every((other) => other === id)
  return tasks
    .filter((task) => !isTheirsAlone(task))
    .map((task) => withPupilIds(task, (other) => (other === id ? undefined : other)))
    .map((task) => ({ ...task, title: blankName(task.title, name) }))
}
