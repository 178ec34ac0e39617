// npm start: sets up what is missing and opens the game, in the terminal if there is no display.
import { buildDesktop } from './setup/build.mjs'
import { exitCodeOf, main } from './setup/commands.mjs'
import { hasDisplay } from './setup/display.mjs'
import { sandboxFlags } from './setup/electron.mjs'
import { CALLER_DIRECTORY, ROOT } from './setup/paths.mjs'
import { electronEnvironment, setUpRuntime } from './setup/runtime.mjs'
import { TO_RUN } from './setup/system-needs.mjs'
import { playInTerminal } from './setup/terminal.mjs'

await main(async (args) => {
  if (!hasDisplay()) {
    console.error('There is no display, so Hangman starts in the terminal.')
    return playInTerminal(args)
  }
  const electron = await setUpRuntime(TO_RUN)
  await buildDesktop()
  const command = [electron.executable, ROOT, ...sandboxFlags(), ...args]
  return exitCodeOf(command, { cwd: CALLER_DIRECTORY, env: electronEnvironment(electron) })
})
