import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { DROP_REQUEST, EVENT_CHANNEL, PAGE_REQUESTS } from '../shared/ipc/channels'
import type { AppEvent, Bridge } from '../shared/ipc/contract'

const requests = PAGE_REQUESTS.map((name) => [
  name,
  (...args: unknown[]) => ipcRenderer.invoke(name, ...args),
])

const others: Pick<Bridge<File>, 'adoptDropped' | 'onEvent'> = {
  // Only a file that the player really handed to the page has a path: one made by a script has none.
  adoptDropped: (files) =>
    ipcRenderer.invoke(DROP_REQUEST, files.map(webUtils.getPathForFile).filter(Boolean)),
  onEvent: (listener) => void ipcRenderer.on(EVENT_CHANNEL, (_event, event: AppEvent) => listener(event)),
}

contextBridge.exposeInMainWorld('hangman', { ...Object.fromEntries(requests), ...others })
