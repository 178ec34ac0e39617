import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { ARCHIVE_ENDING } from '../../../shared/archive/summary'
import { fail, ok } from '../../../shared/result'
import { dateOf } from '../../../shared/results/dates'
import type { DataFolder } from '../../archive/back-up'
import { applyChanges, wordsFor } from '../appearance'
import type { LibraryParts } from './library-handlers'
import type { Handlers } from './serve'

/** The ending is how the file is known again, and some dialogs let it be left off. Nobody agreed to replace that name. */
function withEnding(path: string): string {
  if (path.toLowerCase().endsWith(`.${ARCHIVE_ENDING}`)) return path
  let named = `${path}.${ARCHIVE_ENDING}`
  for (let number = 2; existsSync(named); number++) named = `${path} (${number}).${ARCHIVE_ENDING}`
  return named
}

/** Requests that write and open `.hangman` files. Their code is loaded when the first is made. */
export function archiveHandlers({ page, storage, registry, keeping, dialogs }: LibraryParts) {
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
  return {
    async backUp() {
      const { fileTitle } = (await wordsFor(storage.settings)).archive
      const path = await dialogs.chooseTarget(fileTitle({ date: dateOf(new Date()) }), ARCHIVE_ENDING)
      if (!path) return ok('cancelled')
      const { backUp } = await import('../../archive/back-up')
      return inTurn(async () => backUp(withEnding(path), await data())).then(
        (leftOut) => ok({ leftOut }),
        () => fail('cannot-write'),
      )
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
      const guestName = (await wordsFor(before)).players.nameless
      const added = await inTurn(async () => addArchive(path, await data(), { answers, guestName }))
      applyChanges(page, storage.settings, before)
      return added
    },
  } satisfies Partial<Handlers>
}
