import { app, clipboard } from 'electron'
import { statisticsOf } from '../../shared/progress/statistics'
import { applySettings, systemLanguages } from '../app/appearance'
import type { Storage } from '../storage/storage'
import type { Page } from '../window/page'
import type { FileDialogs } from './file-dialogs'
import type { Handlers } from './serve'

/** Requests about the app itself and its window. */
export function appHandlers(page: Page, storage: Storage) {
  const launchedAt = Date.now()
  return {
    start() {
      page.window?.webContents.setZoomFactor(storage.settings.value.zoom)
      return {
        settings: storage.settings.value,
        session: storage.session.value,
        draft: storage.draft.value,
        events: page.takeWaiting(),
        systemLanguages: systemLanguages(),
        isMac: process.platform === 'darwin',
        version: app.getVersion(),
        launchedAt,
      }
    },
    saveSettings(settings) {
      applySettings(page, settings, storage.settings.value)
      storage.settings.set(settings)
    },
    copyText: (text) => clipboard.writeText(text),
    setFullScreen: (isOn) =>
      page.window?.setFullScreen(isOn === 'toggle' ? !page.window.isFullScreen() : isOn),
  } satisfies Partial<Handlers>
}

/** Requests that keep the game, the progress and the statistics. */
export function progressHandlers(storage: Storage, dialogs: FileDialogs) {
  return {
    saveSession: (session) => storage.session.set(session),
    saveDraft: (draft) => storage.draft.set(draft),
    readProgress: (id) => storage.progress(id).value,
    saveProgress(id, progress) {
      storage.progress(id).set(progress)
      return storage.writer.settled()
    },
    addRecord(record) {
      storage.history.add(record)
      return storage.writer.settled()
    },
    readStatistics: async () => statisticsOf(await storage.history.read()),
    resetStatistics: () => storage.resetStatistics(),
    async exportStatistics() {
      const { makeHistoryCsv } = await import('../../shared/progress/csv')
      const words = dialogs.words().statistics
      const text = makeHistoryCsv(await storage.history.read(), words, app.getSystemLocale())
      return dialogs.save(`Hangman ${words.title}`, 'csv', text)
    },
  } satisfies Partial<Handlers>
}
