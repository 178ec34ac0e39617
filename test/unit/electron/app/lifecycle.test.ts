import { app } from 'electron'
import { beforeEach, expect, it, vi } from 'vitest'
import { setUpLifecycle } from '../../../../electron/app/lifecycle'
import type { Page } from '../../../../electron/app/window/page'
import { Writer } from '../../../../electron/storage/writer'

vi.mock('electron', async () => ({ app: new (await import('node:events')).EventEmitter() }))
vi.mock('../../../../electron/app/system', () => ({ SYSTEM: { isMac: false } }))

/** The app with its window closed, and one write that lasts until `endWrite`. */
function whileWriting() {
  const state = { page: {} as { window?: object }, hasEnded: false, endWrite: () => {} }
  const writer = new Writer(() => undefined)
  const write = new Promise<void>((resolve) => (state.endWrite = resolve))
  writer.queue('game', () => write)
  app.quit = () => {
    const event = new Event('will-quit', { cancelable: true })
    app.emit('will-quit', event)
    state.hasEnded ||= !event.defaultPrevented
  }
  setUpLifecycle(state.page as Page, writer)
  return state
}

beforeEach(() => {
  vi.useFakeTimers()
  app.removeAllListeners()
})

it('ends only after the last write, however often it is asked to', async () => {
  const state = whileWriting()
  app.quit()
  app.quit()
  await vi.runAllTimersAsync()
  expect(state.hasEnded).toBe(false)
  state.endWrite()
  await vi.runAllTimersAsync()
  expect(state.hasEnded).toBe(true)
})

it('stays if it is opened again while it waits, and ends when that window closes', async () => {
  const state = whileWriting()
  app.quit()
  state.page.window = {}
  state.endWrite()
  await vi.runAllTimersAsync()
  expect(state.hasEnded).toBe(false)
  state.page.window = undefined
  app.emit('window-all-closed')
  await vi.runAllTimersAsync()
  expect(state.hasEnded).toBe(true)
})
