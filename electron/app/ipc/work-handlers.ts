import { setImmediate as pause } from 'node:timers/promises'
import { withListIdsResolved } from '../../../shared/lists/identity'
import { activePlayers, currentPlayer } from '../../../shared/players/roster'
import { overviewOfTasks, type Worker } from '../../../shared/players/tasks/overview'
import { isSetFor, withTask, type Task } from '../../../shared/players/tasks/task'
import { workFor, workOn } from '../../../shared/players/tasks/work'
import { dateOf } from '../../../shared/results/dates'
import type { Storage } from '../../storage/storage'
import type { LibraryParts } from './library-handlers'
import type { Handlers } from './serve'

/** Key presses pass through the main process, so it gives way after each log. */
async function workersOf(storage: Storage): Promise<Worker[]> {
  const workers: Worker[] = []
  for (const player of storage.tasks.length > 0 ? activePlayers(storage.roster) : []) {
    const data = storage.players.data(player.id)
    workers.push({ player, answers: await data.taskAnswers(), handedIn: await data.tasksHandedIn() })
    await pause()
  }
  return workers
}

/** Requests about the work that has been set. */
export function workHandlers({ storage, keeping: { media, taker } }: LibraryParts) {
  const tasks = () => withListIdsResolved(storage.library.value.sameAs, storage.tasks)
  return {
    async readWork(playerId) {
      const { players, currentId } = storage.roster
      const player = players.find(({ id }) => id === (playerId ?? currentId))
      if (!player || !storage.tasks.some((task) => isSetFor(task, player))) return []
      const data = storage.player(player.id)
      return workFor(tasks(), player, await data.taskAnswers(), dateOf(new Date()), data.profile.value?.sent)
    },
    async readWorkOn(taskId) {
      const player = currentPlayer(storage.roster)
      const task = tasks().find(({ id }) => id === taskId)
      if (!task || !isSetFor(task, player)) return null
      const data = storage.player()
      return workOn(task, player.id, await data.taskAnswers(), data.profile.value?.sent)
    },
    readTasks: tasks,
    async readTaskOverview() {
      const workers = await workersOf(storage)
      return overviewOfTasks(tasks(), workers)
    },
    saveTask: (task) =>
      media
        .storing(async (put) => {
          const words: Task['words'] = []
          for (const word of task.words) words.push({ ...word, entry: await taker.detached(word.entry, put) })
          return storage.saveTasks(withTask(storage.tasks, { ...task, words }))
        })
        .catch(() => false),
    deleteTask: (taskId) =>
      storage.saveTasks(storage.tasks.filter(({ id }) => id !== taskId)).finally(() => media.sweep()),
  } satisfies Partial<Handlers>
}
