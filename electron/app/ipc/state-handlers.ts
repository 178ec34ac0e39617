import { app, clipboard } from 'electron'
import { roundsToJudge } from '../../../shared/guesser/coach/record'
import { withListIdsResolved } from '../../../shared/lists/identity'
import { statisticsOf } from '../../../shared/results/statistics'
import { applyChanges, applyZoom, systemLanguages } from '../appearance'
import { SYSTEM } from '../system'
import type { Storage } from '../../storage/storage'
import type { Page } from '../window/page'
import type { FileDialogs } from './file-dialogs'
import type { Handlers } from './serve'

/** Requests about the app itself and its window. */
export function appHandlers(page: Page, storage: Storage) {
  return {
    start() {
      // Chromium puts back its own memory of the zoom as a page loads, so ours is set after that.
      applyZoom(page, storage.settings)
      const { sameAs } = storage.library.value
      return {
        settings: storage.settings,
        session: withListIdsResolved(sameAs, storage.player().session.value),
        roster: storage.roster,
        draft: storage.draft.value,
        teaching: withListIdsResolved(sameAs, storage.teaching.value),
        lockedLists: withListIdsResolved(sameAs, storage.lock.value)?.listIds ?? null,
        events: page.takeWaiting(),
        systemLanguages: systemLanguages(),
        region: app.getLocaleCountryCode(),
        isMac: SYSTEM.isMac,
        version: app.getVersion(),
      }
    },
    saveSettings(settings) {
      applyChanges(page, settings, storage.settings)
      storage.players.saveSettings(settings)
    },
    wakeSpeech: async () => !SYSTEM.hasSpeechServer || (await import('../speech-server')).wakeSpeechServer(),
    copyText: (text) => clipboard.writeText(text),
    setFullScreen: (isOn) =>
      page.window?.setFullScreen(isOn === 'toggle' ? !page.window.isFullScreen() : isOn),
  } satisfies Partial<Handlers>
}

/** Requests that keep the session, the progress and the statistics. Those three are answered once written. */
export function progressHandlers(storage: Storage, dialogs: FileDialogs) {
  return {
    async saveSession(session) {
      storage.player().session.set(session)
      await storage.player().session.isStored()
    },
    saveDraft: (draft) => storage.draft.set(draft),
    readProgress: (id) => storage.player().progress(id).value,
    async saveProgress(id, progress) {
      storage.player().progress(id).set(progress)
      await storage.player().progress(id).isStored()
    },
    async addRecord(record) {
      storage.player().history.add(record)
      await storage.player().history.isStored()
    },
    readDailyRounds: async () =>
      (await storage.player().history.read()).filter(({ mode }) => mode === 'daily'),
    readStatistics: async () => statisticsOf(await storage.player().history.read()),
    resetStatistics: () => storage.player().resets.reset(),
    readRoundsToJudge: async (listId) => roundsToJudge(await storage.player().history.read(), listId),
    latestReset: () => storage.player().resets.latest,
    undoReset: (id) => storage.player().resets.undo(id),
    async exportStatistics() {
      const { makeHistoryCsv } = await import('../../../shared/results/csv')
      const { statistics: words } = await dialogs.words()
      const text = makeHistoryCsv(await storage.player().history.read(), words, app.getSystemLocale())
      return dialogs.save(`Hangman ${words.title}`, 'csv', text)
    },
  } satisfies Partial<Handlers>
}
