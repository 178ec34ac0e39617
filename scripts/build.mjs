// npm run build: builds whatever is out of date in out/.
import { buildDesktop } from './setup/build.mjs'
import { main } from './setup/commands.mjs'
import { setUpTerminal } from './setup/terminal.mjs'

await main(async () => {
  await setUpTerminal()
  await buildDesktop()
  console.error('The build in out/ is up to date.')
})
