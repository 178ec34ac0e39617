import { existsSync } from 'node:fs'
import { join, parse } from 'node:path'
import { isSameName } from '../../shared/archive/hand-ins'
import { emptyManifest, makeManifest, MANIFEST, type ArchivedWork } from '../../shared/archive/manifest'
import type { TaskOffer, Terms } from '../../shared/archive/summary'
import { cleanText } from '../../shared/import/entry'
import { activePlayers, type Player } from '../../shared/players/roster'
import { isSetFor, withPupilIds, withTask, type Task } from '../../shared/players/tasks/task'
import { namesInTasks } from '../../shared/lists/media/media'
import type { MediaKeeper } from '../lists/media/keeper'
import { newId } from '../../shared/results/events'
import type { Storage } from '../storage/storage'
import { withArchive } from './archive'
import type { DataFolder } from './back-up'
import { MediaPacker } from './media'
import { Refusal, writeZipFile, type Part } from './zip-file'

async function* partsOf(work: ArchivedWork, media: MediaKeeper): AsyncGenerator<Part> {
  yield* new MediaPacker(media).files(namesInTasks([work.task]))
  yield [MANIFEST, makeManifest({ ...emptyManifest(Date.now()), work })]
}

/** Nobody has agreed to replace a file of this name, so only one of the same task is replaced. */
async function secondPath(first: string, taskId: string, number = 1): Promise<string> {
  const { dir, name, ext } = parse(first)
  const path = join(dir, `${name} (B${number > 1 ? number : ''})${ext}`)
  if (!existsSync(path)) return path
  const there = await withArchive(path, async ({ manifest }) => manifest.work?.task.id)
  return there.ok && there.value === taskId ? path : secondPath(first, taskId, number + 1)
}

/**
 * Writes a task with its words and their pictures and sounds, no results, and nothing of any pupil unless they are to be named. A file without names
 * cannot tell who has the task in its easier form, so those pupils get a second. Gives the paths.
 */
export async function writeTaskFiles(
  path: string,
  { storage, keeping }: DataFolder,
  whole: Task,
  isNamed: boolean,
) {
  const write = (to: string, work: ArchivedWork) => writeZipFile(to, partsOf(work, keeping.media))
  const pupils = activePlayers(storage.roster).filter((one) => isNamed && one.name && isSetFor(whole, one))
  const task = withPupilIds(whole, (id) => pupils.find((pupil) => pupil.id === id)?.id)
  await write(path, { task, pupils, isEasier: false })
  if (isNamed || whole.easierIds.length === 0) return [path]
  const second = await secondPath(path, task.id)
  await write(second, { task, pupils, isEasier: true })
  return [path, second]
}

/** The task once a pupil has it on these terms. A retake that they were allowed is never taken back. */
function withTerms(task: Task, player: Player, { isEasier, retakes }: Terms): Task {
  const others = (ids: string[]): string[] => ids.filter((id) => id !== player.id)
  const allowed = Math.max(retakes, task.retakeIds.length - others(task.retakeIds).length)
  return {
    ...task,
    pupilIds: isSetFor(task, player) ? task.pupilIds : [...task.pupilIds, player.id],
    easierIds: [...others(task.easierIds), ...(isEasier ? [player.id] : [])],
    retakeIds: [...others(task.retakeIds), ...Array<string>(allowed).fill(player.id)],
  }
}

/** Gives a received task to a player. On the computer where it was set, the teacher's terms stay as they are. */
export function takeTask(storage: Storage, taskId: string, player: Player, terms: Terms | null) {
  const task = storage.tasks.find(({ id }) => id === taskId)
  if (!task) return Promise.resolve(false)
  const own = { isEasier: task.easierIds.includes(player.id), retakes: 0 }
  const taken = withTerms(task, player, task.isReceived && terms ? terms : own)
  return storage.saveTasks(withTask(storage.tasks, taken))
}

/** A file's task as this computer is to have it. It replaces an earlier version, for the same pupils. */
function versionToKeep(theirs: Task, ours: Task | undefined): Task {
  if (!ours) return { ...withPupilIds(theirs, () => undefined), isReceived: true }
  if (ours.changedAt >= theirs.changedAt) return ours
  const { pupilIds, easierIds, retakeIds, isReceived } = ours
  return { ...theirs, pupilIds, easierIds, retakeIds, isReceived }
}

/** The pupils that a file names. One who has a player here, by id or by name, is that player. */
function pupilsOf({ task, pupils }: ArchivedWork, storage: Storage): TaskOffer['pupils'] {
  const here = activePlayers(storage.roster)
  const taken = new Set(pupils.map(({ id }) => id))
  return pupils.map((pupil) => {
    const name = cleanText(pupil.name)
    const isOnlyOne = pupils.filter((other) => isSameName(other.name, pupil.name)).length === 1
    const namesakes = here.filter(
      (other) => isOnlyOne && !taken.has(other.id) && isSameName(other.name, name),
    )
    const known =
      here.find(({ id }) => id === pupil.id) ?? (namesakes.length === 1 ? namesakes[0] : undefined)
    const id = storage.players.wasErased(pupil.id) ? newId(Math.random) : pupil.id
    const retakes = task.retakeIds.filter((other) => other === pupil.id).length
    return {
      player: known ?? { ...pupil, id, name, className: '', isRemoved: false },
      terms: { isEasier: task.easierIds.includes(pupil.id), retakes },
    }
  })
}

/** Stores a file's task, and nothing else of it. Gives what is needed to ask who is playing. */
export async function receiveTask(work: ArchivedWork, storage: Storage): Promise<TaskOffer> {
  const ours = storage.tasks.find(({ id }) => id === work.task.id)
  const pupils = pupilsOf(work, storage)
  let task = versionToKeep(work.task, ours)
  const isCurrent = task.changedAt === work.task.changedAt
  for (const { player, terms } of task.isReceived && isCurrent ? pupils : [])
    if (storage.roster.players.includes(player)) task = withTerms(task, player, terms)
  if (!(await storage.saveTasks(withTask(storage.tasks, task)))) throw new Refusal('cannot-write')
  return {
    task,
    isCorrected: ours !== undefined && ours.changedAt < task.changedAt,
    pupils,
    terms: pupils.length > 0 ? null : { isEasier: work.isEasier, retakes: 0 },
  }
}
