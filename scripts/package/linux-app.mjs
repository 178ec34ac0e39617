import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { DIST } from '../setup/paths.mjs'
import { runBuilder } from './builder.mjs'

/** The Linux app as a plain folder, from which both the .deb and the AppImage are made. */
export const LINUX_APP = join(
  DIST,
  process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
)

/**
 * Puts the runtime, app.asar and the notices together in LINUX_APP, and sets the fuses.
 * @param {import('../setup/electron.mjs').Electron} electron
 */
export async function assembleLinuxApp({ directory, version }) {
  await runBuilder(['--linux', 'dir', `-c.electronDist=${directory}`, `-c.electronVersion=${version}`])
  // electron-builder leaves Electron's demo app in a runtime that it did not unpack itself.
  rmSync(join(LINUX_APP, 'resources', 'default_app.asar'), { force: true })
}
