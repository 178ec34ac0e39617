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

/** The page asks Chromium for the microphone within this time of telling main that Record was pressed. */
const OPEN_MS = 5000

/** The one permission that is ever given: audio alone, once for each press of Record. */
export class MicrophoneGate {
  #openUntil = 0

  open(): void {
    this.#openUntil = performance.now() + OPEN_MS
  }

  admits(permission: string, details: object): boolean {
    const isAudio = 'mediaTypes' in details && String(details.mediaTypes) === 'audio'
    if (permission !== 'media' || !isAudio || performance.now() >= this.#openUntil) return false
    this.#openUntil = 0
    return true
  }
}

/** No other permissions, no downloads, and no requests to the network or the disk, but to the page's own host. */
export function confineSession(pageUrl: string, microphone: MicrophoneGate): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, permission, answer, details) =>
    answer(details.requestingUrl === pageUrl && microphone.admits(permission, details)),
  )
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
