import { isNewFolder } from '../storage/new-folder'
import { Storage } from '../storage/storage'
import { applyMenu, applyTheme, setUpContextMenu } from './appearance'
import { serve } from './ipc/serve'
import { appHandlers } from './ipc/state-handlers'
import type { setUpLater } from './later'
import { setUpLifecycle } from './lifecycle'
import type { Page } from './window/page'
import type { MicrophoneGate } from './window/security'
import { keepPlacement } from './window/window'

/** Runs the app on a data folder, once its window is open. Gives the way to open files in it. */
export function run(dataFolder: string, page: Page, microphone: MicrophoneGate) {
  if (isNewFolder(dataFolder)) page.send({ kind: 'first-launch' })
  const storage = new Storage(dataFolder, (notice) => page.send({ kind: 'storage', notice }))
  let loaded: Promise<ReturnType<typeof setUpLater>> | undefined
  // The build makes this a `require`, so it ends before the next request is taken, and requests keep their order.
  const later = () =>
    (loaded ??= import('./later').then((file) => file.setUpLater(page, storage, microphone)))
  applyTheme(storage.settings)
  page.forEachWindow((window) => keepPlacement(window, storage.placement))
  setUpLifecycle(page, storage.writer)
  setUpContextMenu(page, () => storage.settings)
  const first = appHandlers(page, storage)
  serve(page, first, async () => ({ ...first, ...(await later()).handlers }))
  void applyMenu(page, storage.settings).then(() => storage.sweep())
  return {
    async openFiles(paths: string[]): Promise<void> {
      if (paths.length > 0) page.send({ kind: 'open', ids: (await later()).registry.adoptAll(paths) })
      page.show()
    },
  }
}
