import type { BrowserWindow, IpcMainInvokeEvent } from 'electron'
import { EVENT_CHANNEL } from '../../../shared/ipc/channels'
import type { AppEvent } from '../../../shared/ipc/contract'

/** The one window and its page. Events sent before the page has started wait for it. */
export class Page {
  #window?: BrowserWindow
  #isListening = false
  #waiting: AppEvent[] = []
  #setUps: ((window: BrowserWindow) => void)[] = []
  #onLost?: () => void

  constructor(
    readonly url: string,
    private readonly open: () => BrowserWindow,
  ) {}

  /** On macOS the app outlives its window. */
  get window(): BrowserWindow | undefined {
    return this.#window?.isDestroyed() ? undefined : this.#window
  }

  /** Brings the window forward, opening it if need be. */
  show(): BrowserWindow {
    const existing = this.window
    if (existing?.isMinimized()) existing.restore()
    existing?.focus()
    if (existing) return existing
    const stopSending = (): void => {
      const wasListening = this.#isListening
      this.#isListening = false
      if (wasListening) this.#onLost?.()
    }
    stopSending()
    this.#window = this.open()
    this.#window.webContents.on('did-navigate', stopSending).on('render-process-gone', stopSending)
    for (const setUp of this.#setUps) setUp(this.#window)
    return this.#window
  }

  /** Calls a function with the window that is open, and with each later one. */
  forEachWindow(setUp: (window: BrowserWindow) => void): void {
    this.#setUps.push(setUp)
    if (this.window) setUp(this.window)
  }

  /** Sets what is done when the page has been reloaded or has crashed, and so will not answer what it was sent. */
  onLost(listener: () => void): void {
    this.#onLost = listener
  }

  send(event: AppEvent): void {
    if (this.#isListening && this.window) this.window.webContents.send(EVENT_CHANNEL, event)
    else if (event.kind !== 'import-progress' && event.kind !== 'library') this.#waiting.push(event)
  }

  /** The page has started: hands over the events that were waiting. */
  takeWaiting(): AppEvent[] {
    this.#isListening = true
    return this.#waiting.splice(0)
  }

  /** Whether a request comes from the top frame of the app's own page. */
  isSender({ senderFrame }: IpcMainInvokeEvent): boolean {
    return (
      senderFrame !== null &&
      senderFrame === this.window?.webContents.mainFrame &&
      senderFrame.url === this.url
    )
  }
}
