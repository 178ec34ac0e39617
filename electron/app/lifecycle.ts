import { app } from 'electron'
import type { Writer } from '../storage/writer'
import type { Page } from './window/page'
import { SYSTEM } from './system'

/** Tells Chromium and the desktop what this system needs. It has to be called before the app is ready. */
export function fitSystem(): void {
  for (const words of SYSTEM.switches) app.commandLine.appendSwitch(...words)
  if (SYSTEM.taskbarId) app.setAppUserModelId(SYSTEM.taskbarId)
}

async function startWatchdog(): Promise<void> {
  if (!SYSTEM.watchdog) return
  const [program, ...args] = SYSTEM.watchdog
  const { spawn } = await import('node:child_process')
  spawn(program, args, { stdio: 'ignore' }).on('error', console.error).unref()
}

/** Follows each platform's way of closing, and quits only when the last write has ended. */
export function setUpLifecycle(page: Page, writer: Writer): void {
  app.on('window-all-closed', () => SYSTEM.isMac || app.quit())
  app.on('activate', () => app.isReady() && page.show())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void writer
      .settled()
      .then(startWatchdog)
      .finally(() => setImmediate(() => app.quit()))
  })
}
