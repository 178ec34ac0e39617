// Builds the terminal program. npm runs this before it packs the project or installs it from git.
import { main } from './setup/commands.mjs'
import { setUpTerminal } from './setup/terminal.mjs'

await main(setUpTerminal)
