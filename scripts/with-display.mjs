// Runs a command on a private display, with ELECTRON_EXEC_PATH naming the Electron to test.
import { exitCodeOf, Failure, main } from './setup/commands.mjs'
import { withDisplay } from './setup/display.mjs'
import { electronEnvironment, setUpRuntime } from './setup/runtime.mjs'
import { TO_TEST } from './setup/system-needs.mjs'

await main(async (command) => {
  if (command.length === 0) throw new Failure('Usage: node scripts/with-display.mjs COMMAND [ARGUMENT…]')
  const electron = await setUpRuntime(TO_TEST)
  return withDisplay((env) => exitCodeOf(command, { env: electronEnvironment(electron, env) }))
})
