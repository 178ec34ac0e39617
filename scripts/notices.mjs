// npm run notices: writes the licences of the npm packages that the builds contain.
// With --check it writes nothing, and fails if the file is out of date.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { noticesFor } from './notices/text.mjs'
import { Failure, main } from './setup/commands.mjs'
import { setUpDependencies } from './setup/dependencies.mjs'
import { ROOT } from './setup/paths.mjs'

const FILE = 'resources/licenses/bundled-packages.txt'

await main(async (args) => {
  await setUpDependencies()
  // Loaded only now, because it imports Vite.
  const { bundledPackages } = await import('./notices/bundled.mjs')
  const text = noticesFor(await bundledPackages())
  if (!args.includes('--check')) writeFileSync(join(ROOT, FILE), text)
  else if (readFileSync(join(ROOT, FILE), 'utf8') !== text) {
    throw new Failure(`${FILE} does not match what is bundled. Run: npm run notices`)
  }
})
