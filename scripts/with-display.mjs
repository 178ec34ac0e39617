// Runs a command on a private display, with ELECTRON_EXEC_PATH naming the Electron to test.
import { exitCodeOf, Failure, main } from './setup/commands.mjs'
import { withDisplay } from './setup/display.mjs'
import { findElectron } from './setup/electron.mjs'

await main(async (command) => {
  if (command.length === 0) throw new Failure('Usage: node scripts/with-display.mjs COMMAND [ARGUMENT…]')
  const { executable } = await findElectron()
  return withDisplay((env) => exitCodeOf(command, { env: { ...env, ELECTRON_EXEC_PATH: executable } }))
})
