import { app, session } from 'electron'

/** No page may navigate, open a window or embed another. */
export function confinePages(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // The development server reloads the page after an edit that it cannot swap in.
      if (!(import.meta.env.DEV && event.url === contents.getURL())) event.preventDefault()
    })
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

/** No permissions, no downloads, and no requests to the network or the disk, but to the page's own host. */
export function confineSession(pageUrl: string): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.on('will-download', (event) => event.preventDefault())
  // The spelling checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  const { host } = new URL(pageUrl)
  const isOwn = (url: string): boolean => pageUrl.startsWith('http') && new URL(url).host === host
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*']
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, answer) => answer({ cancel: !isOwn(url) }))
}
