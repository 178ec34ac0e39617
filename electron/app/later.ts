import { app } from 'electron'
import { join } from 'node:path'
import type { SameAs } from '../../shared/lists/identity'
import { keepHeapSmall } from '../lists/garbage-collection'
import { Importer } from '../lists/importer'
import { keepLists, type ListKeeping } from '../lists/keep-lists'
import { readMedium } from '../lists/read-medium'
import { Registry } from '../lists/registry'
import type { Storage } from '../storage/storage'
import { wordsFor } from './appearance'
import { archiveHandlers } from './ipc/archive-handlers'
import { classroomHandlers } from './ipc/classroom-handlers'
import { FileDialogs } from './ipc/file-dialogs'
import { catalogueHandlers, ownListHandlers, importHandlers } from './ipc/library-handlers'
import { mediaHandlers } from './ipc/media-handlers'
import { playerHandlers } from './ipc/player-handlers'
import { printHandlers } from './ipc/print-handlers'
import { reportHandlers } from './ipc/report-handlers'
import { resultsHandlers } from './ipc/results-handlers'
import { workHandlers } from './ipc/work-handlers'
import type { Page } from './window/page'
import { Scaler } from './window/scaler'
import type { MicrophoneGate } from './window/security'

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

/** Sets up all that a launch into a saved round can do without: the lists, and the handlers of most requests. */
export function setUpLater(page: Page, storage: Storage, microphone: MicrophoneGate) {
  keepHeapSmall()
  const registry = new Registry(inApp('resources/lists'), storage.folder, storage.library)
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
  const handlers = {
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
  }
  return { registry, handlers }
}
