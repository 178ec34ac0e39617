import { shell } from 'electron'
import { mkdir } from 'node:fs/promises'
import type { WriteProblem } from '../../../shared/lists/library'
import { fail, ok, type Result } from '../../../shared/result'
import { scoreLanguagesWith } from '../../../shared/import/language/scores'
import { Catalogue } from '../../lists/catalogue'
import { bundledFactsIn } from '../../lists/facts'
import { ListPieces } from '../../lists/list-pieces'
import type { ListKeeping } from '../../lists/keep-lists'
import { lookUp } from '../../lists/library-record'
import { openAsRemembered, openList, type Opened } from '../../lists/open-list'
import { Previews } from '../../lists/previews'
import { Importer } from '../../lists/importer'
import type { Registry } from '../../lists/registry'
import type { Storage } from '../../storage/storage'
import type { Page } from '../window/page'
import type { FileDialogs } from './file-dialogs'
import { whileGathering } from './media-handlers'
import type { Handlers } from './serve'

export interface LibraryParts {
  page: Page
  storage: Storage
  registry: Registry
  keeping: ListKeeping
  dialogs: FileDialogs
  workerPath: string
  bundledFactsPath: string
}

/** Requests that choose and read word files. */
export function importHandlers({ page, registry, dialogs, workerPath, keeping }: LibraryParts) {
  const importer = new Importer(workerPath, (fraction) => page.send({ kind: 'import-progress', fraction }))
  const scorer = new Importer(workerPath)
  scoreLanguagesWith((text) => scorer.scoreLanguages(text))
  const { recogniser, taker } = keeping
  const previews = new Previews(registry, importer)
  const pieces = new ListPieces()
  const forPage = (read: Opened) =>
    read.ok
      ? ok(
          pieces.begin({
            ...taker.opened(read.value),
            sides: lookUp(registry.record.sides, registry.resolve(read.value.id)),
          }),
        )
      : read
  return {
    chooseFiles: async () => registry.adoptAll(await dialogs.chooseFiles()),
    async adoptDropped(paths) {
      const { archivesIn } = await import('../../archive/opening')
      const found = await Promise.all(paths.map(archivesIn))
      return registry.adoptAll(paths.flatMap((path, at) => (found[at]?.length ? found[at] : path)))
    },
    openList: (id) => recogniser.open(id, importer).then(forPage),
    settleLookAlike: (id, knownId) => recogniser.settle(id, knownId),
    readList: (id, choices) =>
      (choices ? openList(id, choices, registry, importer) : recogniser.read(id, importer)).then(forPage),
    readClassFile: (file) => importer.readClassFile(file),
    readPiece: (ticket) => pieces.next(ticket),
    cancelImport: () => importer.cancel(),
    async stampOf(id) {
      const file = await registry.find(id)
      return (file && (await registry.stampOf(file))) ?? null
    },
    markUsed(ids) {
      recogniser.markUsed(ids)
      for (const id of ids) taker.completeSoon(id)
    },
    readPreview: (id, choices, query) => previews.look(id, choices, query),
    closePreview: () => importer.release(),
    rememberChoices: (id, choices) => previews.remember(id, choices),
    guessLanguage: async (words) =>
      (await import('../../../shared/import/language/guess-language')).guessLanguage(words),
  } satisfies Partial<Handlers>
}

/** Requests about what the library shows, and how its lists are played. */
export function catalogueHandlers(parts: LibraryParts) {
  const { page, storage, registry, dialogs, keeping } = parts
  const catalogue = new Catalogue(
    registry,
    storage,
    new Importer(parts.workerPath),
    keeping.recogniser,
    (library) => page.send({ kind: 'library', library }),
    bundledFactsIn(parts.bundledFactsPath),
    keeping.media,
  )
  return {
    rememberSides(id, sides) {
      registry.store(id)
      registry.update({ sides: { ...registry.record.sides, [registry.resolve(id)]: sides } })
    },
    chooseSections(anyId, sections) {
      const id = registry.resolve(anyId)
      registry.setChoices(id, { ...registry.choicesOf({ id }), sections: sections ?? undefined })
    },
    readLibrary: () => catalogue.open(),
    closeLibrary: () => catalogue.close(),
    async addFolder() {
      const chosen = await dialogs.chooseFolders()
      registry.update({ folders: [...new Set([...registry.record.folders, ...chosen])] })
    },
    async forget(id) {
      registry.forget(registry.resolve(id))
      await Promise.all([keeping.copies.sweep(), keeping.media.erase(id)])
    },
  } satisfies Partial<Handlers>
}

/** Requests that change the player's own lists. */
export function ownListHandlers(parts: LibraryParts) {
  const { storage, registry, keeping, dialogs, workerPath } = parts
  const importer = new Importer(workerPath)
  const lists = keeping.ownLists
  const { media } = keeping
  const mediaOf = (id: string) => whileGathering(parts, keeping.taker.allOf(id))
  /** Sees to a list's pictures and sounds, once its words have been written under some id. */
  async function thenMedia(writing: Promise<Result<string, WriteProblem>>, follow: (id: string) => unknown) {
    const written = await writing
    if (written.ok) await follow(written.value)
    return written
  }
  return {
    async draftOf(id) {
      const draft = await (await lists()).draftOf(id)
      return draft.ok ? ok({ ...draft.value, media: await mediaOf(id) }) : draft
    },
    readDraft: async (job) => (await importer.readDraft(job)) ?? null,
    saveList({ media: added, ...list }, original) {
      const writing = lists().then((own) => (original ? own.replace(list, original) : own.create(list)))
      return thenMedia(writing, (id) => added && media.give(id, added))
    },
    renameList: async (id, title) => (await lists()).rename(id, title),
    copyList: async (id, title) =>
      thenMedia((await lists()).copy(id, title), async (copyId) => media.give(copyId, await mediaOf(id))),
    deleteList: async (id) =>
      thenMedia((await lists()).delete(id), (keptId) => media.move(id, keptId)).finally(() =>
        keeping.copies.sweep(),
      ),
    restoreList: async (id) => thenMedia((await lists()).restore(id), (newId) => media.move(id, newId)),
    async eraseList(id) {
      // An own list can have the id of a deleted one, and then keeps what they share.
      const isInUse = registry.placeOf(registry.resolve(id)) !== undefined
      return thenMedia((await lists()).erase(id), () => isInUse || media.erase(id))
    },
    async exportList(id) {
      const { fileAsPlayed } = await import('../../../shared/lists/exported')
      const read = await openAsRemembered(id, registry, importer)
      const sides = lookUp(registry.record.sides, registry.resolve(id))
      const file = (read.ok && fileAsPlayed({ ...read.value, sides })) || (await (await lists()).exported(id))
      return file ? dialogs.save(file.title, 'txt', file.text) : fail('cannot-read')
    },
    async revealOwnLists() {
      await mkdir(registry.ownFolder, { recursive: true }).catch(() => storage.writer.report('cannot-write'))
      void shell.openPath(registry.ownFolder)
    },
  } satisfies Partial<Handlers>
}
