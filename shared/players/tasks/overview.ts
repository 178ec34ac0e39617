import type { Answer } from '../../results/events'
import { markOf, type Mark } from '../../results/marks'
import type { Player } from '../roster'
import { isSetFor, type Task } from './task'
import { countLearned, hasTestLeft, isFinished, workOn } from './work'

/** A pupil with their answers to all tasks. */
export interface Worker {
  player: Player
  answers: readonly Answer[]
  /** The tasks to which they have answers from another computer. */
  handedIn: ReadonlySet<string>
}

/** How one pupil stands with a task. */
export interface PupilRow {
  playerId: string
  /** `begun` is on this computer. `unfinished` has been handed in as far as it went. */
  state: 'nothing' | 'begun' | 'unfinished' | 'finished'
  learned: number
  words: number
  /** Every sitting, even one that was left half done. */
  marks: Mark[]
  hasTestLeft: boolean
}

/** A task with everyone whom it is for, or who has answered it. */
export interface TaskOverview {
  task: Task
  rows: PupilRow[]
}

function rowOf(task: Task, { player, answers, handedIn }: Worker): PupilRow {
  const work = workOn(task, player.id, answers)
  const partly = handedIn.has(task.id) ? 'unfinished' : 'begun'
  return {
    playerId: player.id,
    state: isFinished(work) ? 'finished' : answers.length > 0 ? partly : 'nothing',
    learned: countLearned(work),
    words: work.assignment.words.length,
    marks: work.begun ? [...work.marks, markOf(work.begun)] : work.marks,
    hasTestLeft: hasTestLeft(work),
  }
}

/** Whether a pupil's answers are in. */
export const isIn = ({ state }: Pick<PupilRow, 'state'>): boolean =>
  state === 'finished' || state === 'unfinished'

/** Every task, the latest first. The player with no name is in one only once they have answered it. */
export function overviewOfTasks(tasks: readonly Task[], workers: readonly Worker[]): TaskOverview[] {
  const rows = new Map(tasks.map(({ id }): [string, PupilRow[]] => [id, []]))
  for (const worker of workers) {
    const byTask = new Map<string | undefined, Answer[]>()
    for (const answer of worker.answers)
      if (!byTask.get(answer.taskId)?.push(answer)) byTask.set(answer.taskId, [answer])
    for (const task of tasks) {
      const answers = byTask.get(task.id) ?? []
      if (answers.length > 0 || (worker.player.name && isSetFor(task, worker.player)))
        rows.get(task.id)?.push(rowOf(task, { ...worker, answers }))
    }
  }
  return tasks.toSorted((a, b) => b.setAt - a.setAt).map((task) => ({ task, rows: rows.get(task.id) ?? [] }))
}
