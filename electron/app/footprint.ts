import { app } from 'electron'

/** Trims what Chromium sets up for browsing the web. It has to be called before the app is ready. */
export function trimFootprint(): void {
  // An offline game that plays only its own sounds needs no separate process for either service.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess')
  // Left alone, the page lets tens of megabytes of garbage gather between collections during fast play.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=1')
}
