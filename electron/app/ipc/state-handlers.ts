import { app, clipboard } from 'electron'
import { withListIdsResolved } from '../../../shared/lists/identity'
import { applyChanges, applyZoom, systemLanguages } from '../appearance'
import { SYSTEM } from '../system'
import type { Storage } from '../../storage/storage'
import type { Page } from '../window/page'
import type { Handlers } from './serve'

/** Requests about the app itself, its window and the session. */
export function appHandlers(page: Page, storage: Storage) {
  return {
    start() {
      // Chromium puts back its own memory of the zoom as a page loads, so ours is set after that.
      applyZoom(page, storage.settings)
      const { sameAs } = storage.library.value
      return {
        settings: storage.settings,
        session: withListIdsResolved(sameAs, storage.player().session.value),
        ending: storage.player().ending,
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
    async saveSession(session) {
      const document = storage.player().session
      document.set(session)
      await document.isStored()
    },
    saveDraft: (draft) => storage.draft.set(draft),
    wakeSpeech: async () => !SYSTEM.hasSpeechServer || (await import('../speech-server')).wakeSpeechServer(),
    copyText: (text) => clipboard.writeText(text),
    setFullScreen: (isOn) =>
      page.window?.setFullScreen(isOn === 'toggle' ? !page.window.isFullScreen() : isOn),
  } satisfies Partial<Handlers>
}
