import { readdir, readFile, rm } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { isSameName } from '../../shared/archive/hand-ins'
import { withoutName } from '../../shared/game/session/session'
import { blankName, type Player } from '../../shared/players/roster'
import { tasksWithout } from '../../shared/players/tasks/task'
import { planWithout } from '../../shared/players/teaching'
import { FIRST_PLAYERS_OWN, OLD_FILES } from './migrations/folder-2'
import type { Storage } from './storage'
import { writeAtomically } from './writer'

/** Files that the app no longer reads: damaged ones, the remains of a write that was cut short, and older formats. */
const isDead = (path: string): boolean => /\.(damaged|tmp)-\d/.test(path) || path.startsWith(OLD_FILES)

/** Chromium's caches hold nothing of a player, and a list is its owner's text. */
const NOT_SEARCHED = ['browser', 'lists', 'deleted']

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 5 })

async function removeOldFiles(folder: string, id: string, wasFirst: boolean): Promise<void> {
  for (const old of (await readdir(folder)).filter((name) => name.startsWith(OLD_FILES))) {
    const own = wasFirst
      ? (await readdir(join(folder, old))).filter((name) => FIRST_PLAYERS_OWN.test(name))
      : []
    for (const name of [join('players', id), ...own]) await remove(join(folder, old, name))
  }
}

async function blankInDeadFiles(folder: string, name: string, path = ''): Promise<void> {
  for (const entry of await readdir(join(folder, path), { withFileTypes: true })) {
    const inner = join(path, entry.name)
    if (entry.isDirectory() && !NOT_SEARCHED.includes(inner)) await blankInDeadFiles(folder, name, inner)
    if (!entry.isFile() || !isDead(inner)) continue
    const text = await readFile(join(folder, inner), 'utf8')
    const blanked = blankName(text, JSON.stringify(name).slice(1, -1))
    if (blanked !== text) await writeAtomically(join(folder, inner), blanked)
  }
}

/** Takes a name out of the teams, the tasks, and everyone's games and other names. Tells whether all of that reached the disk. */
async function blankInLiveFiles(storage: Storage, player: Player): Promise<boolean> {
  const { players, teaching, work, library } = storage
  const { plan } = teaching.value
  if (plan) teaching.set({ ...teaching.value, plan: planWithout(plan, player) })
  const isNamed = (text: string | null): boolean => text !== null && blankName(text, player.name) !== text
  if (isNamed(work.value.handInFolder)) work.set({ ...work.value, handInFolder: null })
  if (isNamed(library.value.lastFolder)) library.set({ ...library.value, lastFolder: null })
  void storage.saveTasks(tasksWithout(storage.tasks, player))
  const others = players.roster.players.flatMap(({ id }) => (id === player.id ? [] : players.data(id)))
  for (const { session, profile } of others) {
    const otherNames = profile.value?.otherNames?.filter((name) => !isSameName(name, player.name))
    if (profile.value && otherNames?.length !== profile.value.otherNames?.length)
      profile.set({ ...profile.value, otherNames })
    const blanked = withoutName(session.value, player.name)
    if (blanked !== session.value) session.set(blanked)
  }
  const documents = [teaching, work, library, ...others.flatMap(({ session, profile }) => [session, profile])]
  return (await Promise.all(documents.map((document) => document.isStored()))).every(Boolean)
}

/**
 * Erases a removed player from the whole data folder, and tells whether it did. They leave the roster last, so an
 * erasure that is cut short can be asked for again.
 */
export async function erasePlayer(storage: Storage, id: string): Promise<boolean> {
  const { players, writer, folder } = storage
  const player = players.roster.players.find((other) => other.id === id && other.isRemoved)
  if (!player || !(await blankInLiveFiles(storage, player))) return false
  const data = players.data(id)
  const wasFirst = data.profile.value?.wasFirst ?? false
  const isGone = await writer.attempt(async () => {
    writer.abandon((path) => path.startsWith(join(data.folder, sep)))
    await removeOldFiles(folder, id, wasFirst)
    await remove(data.folder)
    await blankInDeadFiles(folder, player.name)
  })
  return isGone && players.drop(id)
}
