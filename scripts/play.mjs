// npm run play: the terminal game.
import { main } from './setup/commands.mjs'
import { playInTerminal } from './setup/terminal.mjs'

await main(playInTerminal)
