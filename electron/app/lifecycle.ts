import { app } from 'electron'
import type { Writer } from '../storage/writer'
import type { Page } from './window/page'
import { SYSTEM } from './system'

/** Tells Chromium and the desktop what this system needs. It has to be called before the app is ready. */
export function setUpSystem(): void {
  for (const words of SYSTEM.switches) app.commandLine.appendSwitch(...words)
  if (SYSTEM.taskbarId) app.setAppUserModelId(SYSTEM.taskbarId)
}

async function startWatchdog(): Promise<void> {
  if (!SYSTEM.watchdog) return
  const [program, ...args] = SYSTEM.watchdog
  const { spawn } = await import('node:child_process')
  spawn(program, args, { stdio: 'ignore' }).on('error', console.error).unref()
}

/** Puts off every try to quit until the last write has ended. If the app is opened again meanwhile, it stays. */
function quitAfterWrites(page: Page, writer: Writer): void {
  let isEnding = false
  async function end(): Promise<void> {
    await writer.settled()
    if (page.window || isEnding) return
    isEnding = true
    await startWatchdog().catch(console.error)
    // Electron ignores a call that comes while it is still telling of the last.
    setImmediate(() => app.quit())
  }
  app.on('will-quit', (event) => {
    if (isEnding) return
    event.preventDefault()
    void end()
  })
}

/** Follows each platform's way of closing. */
export function setUpLifecycle(page: Page, writer: Writer): void {
  app.on('window-all-closed', () => SYSTEM.isMac || app.quit())
  app.on('activate', () => app.isReady() && page.show())
  quitAfterWrites(page, writer)
}
