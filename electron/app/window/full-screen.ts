import type { BrowserWindow } from 'electron'

/**
 * A projector needs the room that a menu bar takes. Its shortcuts go on working.
 * Windows sends these events before Electron notes or restores the bar's state, so the bar is set after that.
 */
export function hideMenuInFullScreen(window: BrowserWindow): void {
  const showSoon = (isShown: boolean) => () =>
    setImmediate(() => window.isDestroyed() || window.setMenuBarVisibility(isShown))
  window.on('enter-full-screen', showSoon(false))
  window.on('leave-full-screen', showSoon(true))
}
