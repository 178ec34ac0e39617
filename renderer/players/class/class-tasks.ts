import type { Player } from '../../../shared/players/roster'
import type { Task } from '../../../shared/players/tasks/task'
import { bridge } from '../../bridge'

/** Changes every task that was set for a class. It stays the same version, since no pupil has anything else to do. */
async function changeTasksOf(className: string, change: (task: Task) => Partial<Task>): Promise<void> {
  for (const task of await bridge.readTasks())
    if (className && task.className === className) await bridge.saveTask({ ...task, ...change(task) })
}

/** A class's work follows it to its new name. */
export const renameInTasks = (from: string, className: string): Promise<void> =>
  changeTasksOf(from, () => ({ className }))

/** The work of a class that is put away stays with its pupils, and does not go to the next class of that name. */
export const keepTasksWith = (className: string, members: readonly Player[]): Promise<void> =>
  changeTasksOf(className, ({ pupilIds }) => ({
    className: '',
    pupilIds: [...new Set([...pupilIds, ...members.map(({ id }) => id)])],
  }))
