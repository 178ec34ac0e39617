import { app } from 'electron'

/** Lets Chromium use Linux's voices. It reaches for them only when the page asks. Call it before the app is ready. */
export function enableSpeech(): void {
  if (process.platform === 'linux') app.commandLine.appendSwitch('enable-speech-dispatcher')
}
