import { daysFrom } from '../../results/dates'
import type { Answer, LogEvent } from '../../results/events'
import { markOf, testsIn, type Mark, type TakenTest } from '../../results/marks'
import { answersIn, timelineOf, type LogContext } from '../../results/timeline'
import type { Player } from '../roster'
import { assignmentOf, isSetFor, type Assignment, type Task, type TaskWord } from './task'

/** A word that will not go in counts as done after this many rounds, so that nobody is stuck on it. */
const MOST_TRIES = 3

/** A task leaves its pupils' sight this many days after it was due. */
const DAYS_SHOWN = 28

/** A round that was played to learn a word. */
export interface Try {
  word: string
  won: boolean
}

/** A task as one pupil has it, and how far they are. */
export interface Work {
  assignment: Assignment
  /** Its answers are to be handed in. */
  isReceived: boolean
  /** They have been, up to the last. */
  isHandedIn: boolean
  tries: Try[]
  /** Of the sittings of its test that are over. */
  marks: Mark[]
  /** A sitting that was left half done. */
  begun?: TakenTest | undefined
}

/** For each task that a player has handed in, how many answers it had then. */
export type Sent = Readonly<Record<string, number>>

type Progress = Pick<Work, 'assignment' | 'tries'> & { marks: readonly unknown[] }

/** A log's answers to tasks. A reset sets none of them aside, or it would allow another test. */
export function taskAnswersIn(log: readonly LogEvent[], context: LogContext): Answer[] {
  const isOfTask = (event: LogEvent) => (event.kind === 'answer' ? event.taskId : event.kind === 'overrule')
  return answersIn(timelineOf(log.filter(isOfTask), context))
}

/** The words that a sitting has yet to ask. A task that was corrected meanwhile makes it no longer. */
export const wordsLeftIn = ({ test, answers }: TakenTest, { words }: Assignment): TaskWord[] =>
  words
    .filter(({ entry }) => !answers.some(({ word }) => word === entry.word))
    .slice(0, Math.max(0, test.size - answers.length))

/** How far a player is with a task, given their answers to all tasks. */
export function workOn(task: Task, playerId: string, taskAnswers: readonly Answer[], sent: Sent = {}): Work {
  const assignment = assignmentOf(task, playerId)
  const answers = taskAnswers.filter(({ taskId }) => taskId === task.id)
  const sittings = testsIn(answers)
  const last = sittings.at(-1)
  const begun = last && assignment.test && wordsLeftIn(last, assignment).length > 0 ? last : undefined
  return {
    assignment,
    isReceived: task.isReceived,
    isHandedIn: sent[task.id] === answers.length,
    tries: answers.flatMap(({ word, won, test }) => (test ? [] : { word, won })),
    marks: sittings.filter((sitting) => sitting !== begun).map(markOf),
    begun,
  }
}

/** The words that are still to be learned: each until it has been won once. */
export function wordsToLearn({ assignment, tries }: Pick<Work, 'assignment' | 'tries'>): TaskWord[] {
  const isLeft = ({ entry }: TaskWord): boolean => {
    const own = tries.filter(({ word }) => word === entry.word)
    return own.length < MOST_TRIES && !own.some(({ won }) => won)
  }
  return assignment.learn ? assignment.words.filter(isLeft) : []
}

/** How many of the words have been learned. */
export const countLearned = (work: Pick<Work, 'assignment' | 'tries'>): number =>
  work.assignment.words.length - wordsToLearn(work).length

/** Whether the test has been taken, or, where there is none, every word learned. */
export const isFinished = (work: Progress): boolean =>
  work.assignment.test ? work.marks.length > 0 : wordsToLearn(work).length === 0

/** Whether the test may be taken, or taken again. */
export const hasTestLeft = ({ assignment, marks }: Progress): boolean =>
  assignment.test !== null && marks.length < assignment.sittings

/** Whether finished work has still to go to the teacher. */
export const isToHandIn = (work: Work): boolean => work.isReceived && isFinished(work) && !work.isHandedIn

/** Whether anything is left to do. */
export const isWaiting = (work: Work): boolean => !isFinished(work) || hasTestLeft(work) || isToHandIn(work)

/** A player's work, finished or not: first what waits, and then by the day that it is due. */
export function workFor(
  tasks: readonly Task[],
  player: Player,
  taskAnswers: readonly Answer[],
  today: string,
  sent: Sent = {},
): Work[] {
  return tasks
    .filter((task) => isSetFor(task, player) && daysFrom(task.due, today) <= DAYS_SHOWN)
    .map((task) => workOn(task, player.id, taskAnswers, sent))
    .sort(
      (a, b) => Number(isWaiting(b)) - Number(isWaiting(a)) || daysFrom(b.assignment.due, a.assignment.due),
    )
}
