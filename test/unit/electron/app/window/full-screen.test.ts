import type { BrowserWindow } from 'electron'
import { EventEmitter } from 'node:events'
import { setImmediate as turn } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { hideMenuInFullScreen } from '../../../../../electron/app/window/full-screen'

/** Electron hides the bar itself and puts back what it found. Only Windows sends the event before that. */
class Window extends EventEmitter {
  hasBar = true
  #hadBar = true
  isDestroyed = () => false
  setMenuBarVisibility = (isShown: boolean) => (this.hasBar = isShown)

  async setFullScreen(isOn: boolean, platform: string) {
    const tell = () => this.emit(isOn ? 'enter-full-screen' : 'leave-full-screen')
    if (platform === 'win32') tell()
    if (isOn) this.#hadBar = this.hasBar
    this.hasBar = !isOn && this.#hadBar
    if (platform !== 'win32') tell()
    await turn()
    return this.hasBar
  }
}

it.each(['win32', 'linux'])(
  'on %s the menu bar comes back, even if two things asked for full screen',
  async (platform) => {
    const window = new Window()
    hideMenuInFullScreen(window as unknown as BrowserWindow)
    for (const isOn of [true, false, true, true, false])
      expect(await window.setFullScreen(isOn, platform)).toBe(!isOn)
  },
)
