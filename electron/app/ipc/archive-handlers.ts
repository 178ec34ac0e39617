import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { ARCHIVE_ENDING } from '../../../shared/archive/summary'
import { withListIdsResolved } from '../../../shared/lists/identity'
import { currentPlayer } from '../../../shared/players/roster'
import { fail, ok } from '../../../shared/result'
import { dateOf } from '../../../shared/results/dates'
import type { DataFolder } from '../../archive/back-up'
import type { ChosenFile } from '../../archive/hand-ins'
import { applyChanges, wordsFor } from '../appearance'
import type { LibraryParts } from './library-handlers'
import { whileGathering } from './media-handlers'
import type { Handlers } from './serve'

const PROGRESS_STEP = 0.02

/** The ending is how the file is known again, and some dialogs let it be left off. Nobody agreed to replace that name. */
function withEnding(path: string): string {
  if (path.toLowerCase().endsWith(`.${ARCHIVE_ENDING}`)) return path
  let named = `${path}.${ARCHIVE_ENDING}`
  for (let number = 2; existsSync(named); number++) named = `${path} (${number}).${ARCHIVE_ENDING}`
  return named
}

/** Requests that write and open `.hangman` files. Their code is loaded when the first is made. */
export function archiveHandlers(parts: LibraryParts) {
  const { page, storage, registry, keeping, dialogs } = parts
  const data = async (): Promise<DataFolder> => ({
    storage,
    registry,
    keeping,
    ownLists: await keeping.ownLists(),
  })
  let last: Promise<unknown> = Promise.resolve()
  /** One at a time, so that none sees half of what another adds. */
  function inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = last.then(task)
    last = done.catch(() => undefined)
    return done
  }
  const guestName = async (): Promise<string> => (await wordsFor(storage.settings)).players.nameless
  const chosen = (ids: string[]): ChosenFile[] =>
    ids.map((id) => ({ id, path: registry.archivePath(id) ?? '' }))
  /** Asks where to save, and gives the names of the files that were written. */
  async function saveAs(title: string, folder: string | null, write: (path: string) => Promise<string[]>) {
    const path = await dialogs.chooseTarget(title, ARCHIVE_ENDING, folder)
    if (!path) return ok([])
    return inTurn(() => write(withEnding(path))).then(
      (paths) => ok(paths.map((one) => basename(one))),
      () => fail('cannot-write' as const),
    )
  }
  return {
    async backUp() {
      const { fileTitle } = (await wordsFor(storage.settings)).archive
      const path = await dialogs.chooseTarget(fileTitle({ date: dateOf(new Date()) }), ARCHIVE_ENDING)
      if (!path) return ok('cancelled')
      const { backUp } = await import('../../archive/back-up')
      const saved = inTurn(async () => backUp(withEnding(path), await data()))
      return whileGathering(parts, saved).then(ok, () => fail('cannot-write'))
    },
    async openArchives(ids) {
      const { openArchives } = await import('../../archive/opening')
      return inTurn(async () => openArchives(chosen(ids), await data()))
    },
    async exportTask(taskId, isNamed) {
      const task = withListIdsResolved(registry.record.sameAs, storage.tasks).find(({ id }) => id === taskId)
      if (!task) return fail('cannot-read')
      const { writeTaskFiles } = await import('../../archive/task-file')
      return saveAs(task.title, null, async (path) => writeTaskFiles(path, await data(), task, isNamed))
    },
    async takeTask(taskId, playerId, terms) {
      const { takeTask } = await import('../../archive/task-file')
      const player = storage.roster.players.find(({ id }) => id === playerId)
      return player !== undefined && takeTask(storage, taskId, player, terms)
    },
    async handIn(taskId) {
      const player = currentPlayer(storage.roster)
      const task = storage.tasks.find(({ id }) => id === taskId)
      if (!task) return fail('cannot-read')
      const { writeHandIn } = await import('../../archive/hand-ins')
      const title = `${player.name || (await guestName())} - ${task.title}`
      return saveAs(title, storage.work.value.handInFolder, async (path) => {
        await writeHandIn(path, storage, player, taskId)
        storage.work.set({ ...storage.work.value, handInFolder: dirname(path) })
        return [path]
      })
    },
    async addHandIns(ids, answers) {
      const { addHandIns } = await import('../../archive/hand-ins')
      let shown = 0
      function onProgress(fraction: number): void {
        if (fraction - shown >= PROGRESS_STEP)
          page.send({ kind: 'import-progress', fraction: (shown = fraction) })
      }
      const options = { answers, guestName: await guestName(), onProgress }
      return inTurn(() => addHandIns(chosen(ids), storage, options))
    },
    async readArchive(id) {
      const path = registry.archivePath(id)
      if (!path) return fail({ code: 'unreadable', name: '' })
      const { describeArchive } = await import('../../archive/restore')
      const read = await inTurn(async () => describeArchive(path, await data()))
      return read.ok ? read : fail({ code: read.problem, name: basename(path) })
    },
    async addArchive(id, answers) {
      const path = registry.archivePath(id)
      if (!path) return fail('unreadable')
      const { addArchive } = await import('../../archive/restore')
      const before = storage.settings
      const added = await inTurn(async () =>
        addArchive(path, await data(), { answers, guestName: await guestName() }),
      )
      applyChanges(page, storage.settings, before)
      return added
    },
  } satisfies Partial<Handlers>
}
