import { app } from 'electron'
import type { Writer } from '../storage/writer'
import type { Page } from '../window/page'

/** Follows each platform's way of closing, and quits only when the last write has ended. */
export function setUpLifecycle(page: Page, writer: Writer): void {
  // The installer's shortcuts carry `appId` from electron-builder.yml, and the taskbar groups by it.
  if (process.platform === 'win32') app.setAppUserModelId('local.hangman-desktop')
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit())
  app.on('activate', () => app.isReady() && page.show())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void writer.settled().then(() => setImmediate(() => app.quit()))
  })
}
