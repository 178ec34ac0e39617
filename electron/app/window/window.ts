import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import { join } from 'node:path'
import { SYSTEM } from '../system'
import type { Document } from '../../storage/document'
import { hideMenuInFullScreen } from './full-screen'
import { boundsOnScreen, SMALLEST, type Placement } from './placement'

const SETTLE_MS = 300

/** A page that crashes again sooner than this waits, so that a lasting fault cannot spin. */
const RELOAD_GAP_MS = 1000

function keepPlacement(window: BrowserWindow, placement: Document<Placement | null>): void {
  let timer: NodeJS.Timeout | undefined
  const save = (): void => {
    clearTimeout(timer)
    if (window.isDestroyed() || window.isFullScreen() || window.isMinimized()) return
    placement.set({ bounds: window.getNormalBounds(), maximized: window.isMaximized() })
  }
  const saveSoon = (): void => {
    clearTimeout(timer)
    timer = setTimeout(save, SETTLE_MS)
  }
  window.on('move', saveSoon).on('resize', saveSoon).on('close', save)
}

function recoverFromCrashes(window: BrowserWindow, pageUrl: string): void {
  let lastCrash = 0
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    const wait = Math.max(0, lastCrash + RELOAD_GAP_MS - Date.now())
    lastCrash = Date.now()
    setTimeout(() => window.isDestroyed() || void window.loadURL(pageUrl).catch(console.error), wait)
  })
}

/** Opens the game's window where it last was. */
export function createWindow(pageUrl: string, placement: Document<Placement | null>): BrowserWindow {
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea)
  const window = new BrowserWindow({
    ...boundsOnScreen(placement.value?.bounds, screen.getPrimaryDisplay().workArea, screens),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: 'Hangman',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1f2a2e' : '#f8f1e3',
    ...(SYSTEM.windowIcon ? { icon: join(app.getAppPath(), SYSTEM.windowIcon) } : {}),
    webPreferences: {
      preload: join(app.getAppPath(), 'out/preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // The page's compiled code is then kept from the first launch on.
      v8CacheOptions: 'bypassHeatCheck',
    },
  })
  if (placement.value?.maximized) window.maximize()
  keepPlacement(window, placement)
  recoverFromCrashes(window, pageUrl)
  if (!SYSTEM.isMac) hideMenuInFullScreen(window)
  window.loadURL(pageUrl).catch(console.error)
  return window
}
