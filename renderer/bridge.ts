import type { Bridge } from '../shared/ipc/contract'

declare global {
  interface Window {
    hangman: Bridge<File>
  }
}

/** The page's only way to the main process. Arguments must be plain values, so stores keep them shallow. */
export const bridge = window.hangman
