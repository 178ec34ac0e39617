// npm test: every check, cheapest first. It stops at the first one that fails.
import { lintWorkflows } from './setup/actionlint.mjs'
import { buildDesktop, buildTerminal } from './setup/build.mjs'
import { Failure, main, run } from './setup/commands.mjs'
import { withDisplay } from './setup/display.mjs'
import { electronEnvironment, setUpRuntime } from './setup/runtime.mjs'
import { TO_TEST } from './setup/system-needs.mjs'
import { tool } from './setup/tools.mjs'

/** @typedef {import('./setup/electron.mjs').Electron} Electron */

/** @param {Electron} electron */
function endToEnd(electron) {
  const command = [...tool('@playwright/test', 'playwright'), 'test']
  return withDisplay((env) => run(command, { env: electronEnvironment(electron, env) }))
}

/** @type {Record<string, (electron: Electron) => Promise<void>>} */
const STEPS = {
  format: () => run([...tool('prettier'), '--check', '.']),
  lint: async () => {
    await lintWorkflows()
    await run([...tool('eslint'), '--max-warnings=0', '.'])
  },
  types: async () => {
    await Promise.all([
      run([...tool('typescript', 'tsc'), '-p', '.']),
      run([...tool('vue-tsc'), '-p', 'renderer']),
    ])
  },
  unit: async () => {
    await buildTerminal()
    await run([...tool('vitest'), 'run'])
  },
  e2e: async (electron) => {
    await buildDesktop()
    await endToEnd(electron)
  },
}

await main(async (chosen) => {
  const unknown = chosen.find((name) => !Object.hasOwn(STEPS, name))
  if (unknown) throw new Failure(`"${unknown}" is not a step. The steps: ${Object.keys(STEPS).join(', ')}.`)
  const electron = await setUpRuntime(TO_TEST)
  for (const [name, step] of Object.entries(STEPS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue
    console.log(`\n== ${name}`)
    await step(electron)
  }
})
