// npm run dev: the app with hot reload. A change on the Node side restarts it.
import { exitCodeOf, Failure, main } from './setup/commands.mjs'
import { hasDisplay } from './setup/display.mjs'
import { sandboxFlags } from './setup/electron.mjs'
import { ROOT } from './setup/paths.mjs'
import { electronEnvironment, setUpRuntime } from './setup/runtime.mjs'
import { TO_RUN } from './setup/system-needs.mjs'
import { tool } from './setup/tools.mjs'

await main(async (args) => {
  if (!hasDisplay()) throw new Failure('There is no display. `npm run play` runs the game in the terminal.')
  const electron = await setUpRuntime(TO_RUN)
  const command = [...tool('electron-vite'), 'dev', '--watch', '--', ...sandboxFlags(), ...args]
  return exitCodeOf(command, { cwd: ROOT, env: electronEnvironment(electron) })
})
