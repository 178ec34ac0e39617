import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { SYSTEM } from '../system'
import type { Document } from '../../storage/document'
import { hideMenuInFullScreen } from './full-screen'
import { boundsOnScreen, PlacementSchema, SMALLEST, type Placement } from './placement'

const SETTLE_MS = 300

/** A page that crashes again sooner than this waits, so that a lasting fault cannot spin. */
const RELOAD_GAP_MS = 1000

const ThemeSchema = v.object({ theme: v.picklist(['light', 'dark', 'system']) })

/** A quick look at a stored file, before the storage is loaded. That will deal with whatever is wrong with it. */
function peek<Value>(path: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(v.object({ data: schema }), JSON.parse(readFileSync(path, 'utf8'))).data
  } catch {
    return undefined
  }
}

/** Stores where a window is, whenever it has moved. */
export function keepPlacement(window: BrowserWindow, placement: Document<Placement | null>): void {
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

/** Opens the game's window where it last was, and in the colour of its theme. */
export function createWindow(pageUrl: string, dataFolder: string): BrowserWindow {
  const placement = peek(join(dataFolder, 'window.json'), PlacementSchema)
  nativeTheme.themeSource =
    peek(join(dataFolder, 'settings.json'), ThemeSchema)?.theme ?? nativeTheme.themeSource
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea)
  const window = new BrowserWindow({
    ...boundsOnScreen(placement?.bounds, screen.getPrimaryDisplay().workArea, screens),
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
  if (placement?.maximized) window.maximize()
  recoverFromCrashes(window, pageUrl)
  if (!SYSTEM.isMac) hideMenuInFullScreen(window)
  window.loadURL(pageUrl).catch(console.error)
  return window
}
