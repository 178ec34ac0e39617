import { app } from 'electron'
import { join } from 'node:path'
import type { SameAs } from '../../shared/lists/identity'
import { applyMenu, applyTheme, setUpContextMenu, wordsFor } from './appearance'
import { setUpLifecycle } from './lifecycle'
import { archiveHandlers } from './ipc/archive-handlers'
import { classroomHandlers } from './ipc/classroom-handlers'
import { FileDialogs } from './ipc/file-dialogs'
import { catalogueHandlers, ownListHandlers, importHandlers } from './ipc/library-handlers'
import { mediaHandlers } from './ipc/media-handlers'
import { playerHandlers } from './ipc/player-handlers'
import { printHandlers } from './ipc/print-handlers'
import { reportHandlers } from './ipc/report-handlers'
import { resultsHandlers } from './ipc/results-handlers'
import { serve } from './ipc/serve'
import { appHandlers } from './ipc/state-handlers'
import { workHandlers } from './ipc/work-handlers'
import { Importer } from '../lists/importer'
import { keepLists, type ListKeeping } from '../lists/keep-lists'
import { readMedium } from '../lists/read-medium'
import { Registry } from '../lists/registry'
import { isNewFolder } from '../storage/new-folder'
import { Storage } from '../storage/storage'
import type { Page } from './window/page'
import { Scaler } from './window/scaler'
import type { MicrophoneGate } from './window/security'
import { keepPlacement } from './window/window'

const WORKER = 'out/main/worker.cjs'

const inApp = (path: string): string => join(app.getAppPath(), path)

function setUpKeeping(page: Page, storage: Storage, registry: Registry, scaler: Scaler): ListKeeping {
  const mediaImporter = new Importer(inApp(WORKER))
  const onJoined = (sameAs: SameAs): void => page.send({ kind: 'same-lists', sameAs })
  return keepLists(registry, storage, new Importer(inApp(WORKER)), onJoined, {
    readFromFile: (id, name) => readMedium(id, name, registry, mediaImporter),
    scale: (bytes) => scaler.scale(bytes),
    onBroken: (title, words) => page.send({ kind: 'broken-media', title, words }),
  })
}

function setUpRequests(page: Page, storage: Storage, registry: Registry, microphone: MicrophoneGate): void {
  const dialogs = new FileDialogs(page, registry, () => wordsFor(storage.settings))
  const scaler = new Scaler(page)
  const parts = {
    page,
    storage,
    registry,
    dialogs,
    keeping: setUpKeeping(page, storage, registry, scaler),
    workerPath: inApp(WORKER),
    bundledFactsPath: inApp('out/main/bundled-facts.json'),
  }
  serve(page, {
    ...appHandlers(page, storage),
    ...resultsHandlers(storage, dialogs),
    ...playerHandlers(storage),
    ...classroomHandlers(storage),
    ...workHandlers(parts),
    ...importHandlers(parts),
    ...catalogueHandlers(parts),
    ...archiveHandlers(parts),
    ...ownListHandlers(parts),
    ...mediaHandlers(parts, scaler, microphone),
    ...reportHandlers(parts),
    ...printHandlers(parts),
  })
}

/** Runs the app on a data folder, once its window is open. Gives the way to open files in it. */
export function run(dataFolder: string, page: Page, microphone: MicrophoneGate) {
  if (isNewFolder(dataFolder)) page.send({ kind: 'first-launch' })
  const storage = new Storage(dataFolder, (notice) => page.send({ kind: 'storage', notice }))
  const registry = new Registry(inApp('resources/lists'), dataFolder, storage.library)
  applyTheme(storage.settings)
  page.forEachWindow((window) => keepPlacement(window, storage.placement))
  setUpLifecycle(page, storage.writer)
  setUpContextMenu(page, () => storage.settings)
  setUpRequests(page, storage, registry, microphone)
  void applyMenu(page, storage.settings).then(() => storage.sweep())
  return {
    openFiles(paths: string[]): void {
      if (paths.length > 0) page.send({ kind: 'open', ids: registry.adoptAll(paths) })
      page.show()
    },
  }
}
