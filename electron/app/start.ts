import { app, Menu } from 'electron'
import { join } from 'node:path'
import { onFilesOpened } from './instance'
import { setUpSystem } from './lifecycle'
import { Page } from './window/page'
import { APP_ORIGIN, declareProtocol, servePage } from './window/protocol'
import { confinePages, confineSession, MicrophoneGate } from './window/security'
import { createWindow } from './window/window'

/**
 * Opens the window, and loads the rest of the app while the page's process starts. It has to be called before the
 * app is ready.
 */
export function start(dataFolder: string, files: string[]): void {
  const devServer = import.meta.env.DEV && process.env['ELECTRON_RENDERER_URL']
  // Without a fragment Orca reads a page out as it loads, and stays in browse mode, where letters are its commands.
  const url = `${devServer || APP_ORIGIN}/index.html#game`
  const page = new Page(url, () => createWindow(url, dataFolder))
  const microphone = new MicrophoneGate()
  // Spares Electron building its default menu.
  Menu.setApplicationMenu(null)
  declareProtocol()
  setUpSystem()
  confinePages()
  const running = app.whenReady().then(async () => {
    confineSession(url, microphone)
    servePage(join(app.getAppPath(), 'out/renderer'))
    page.show()
    // The build makes this a `require`, so it ends before the page can ask for anything.
    const { run } = await import('./run')
    return run(dataFolder, page, microphone)
  })
  const open = (paths: string[]): void => void running.then(({ openFiles }) => openFiles(paths))
  if (files.length > 0) open(files)
  onFilesOpened(open)
}
