// npm test: every check, cheapest first. It stops after the first stage that fails.
import { lintWorkflows } from './setup/actionlint.mjs'
import { buildDesktop, buildTerminal } from './setup/build.mjs'
import { Failure, main, run } from './setup/commands.mjs'
import { withDisplay } from './setup/display.mjs'
import { electronEnvironment, setUpRuntime } from './setup/runtime.mjs'
import { TO_TEST } from './setup/system-needs.mjs'
import { tool } from './setup/tools.mjs'

/** @typedef {import('./setup/electron.mjs').Electron} Electron */
/** @typedef {(electron: Electron) => Promise<void>} Job */

/**
 * @param {Electron} electron
 * @param {string[]} args
 */
function endToEnd(electron, args) {
  const command = [...tool('@playwright/test', 'playwright'), 'test', ...args]
  return withDisplay((env) => run(command, { env: electronEnvironment(electron, env) }))
}

/**
 * The jobs of a stage run side by side. Each is named by the step that it is part of.
 * @type {[step: string, job: Job][][]}
 */
const STAGES = [
  [
    ['format', () => run([...tool('prettier'), '--check', '.'])],
    ['lint', lintWorkflows],
    ['lint', () => run([...tool('eslint'), '--max-warnings=0', '.'])],
    ['types', () => run([...tool('typescript', 'tsc'), '-p', '.'])],
    ['types', () => run([...tool('vue-tsc'), '-p', 'renderer'])],
  ],
  [
    ['unit', () => buildTerminal().then(() => run([...tool('vitest'), 'run']))],
    ['e2e', buildDesktop],
  ],
  [['e2e', (electron) => endToEnd(electron, ['--grep-invert', 'Orca'])]],
  // Orca drops the events that it falls behind on, so it has the processor to itself.
  [
    [
      'e2e',
      async (electron) => (process.platform === 'linux' ? endToEnd(electron, ['orca.spec']) : undefined),
    ],
  ],
]

/** @param {[string, Job][]} jobs */
const stepsOf = (jobs) => [...new Set(jobs.map(([step]) => step))]

await main(async (chosen) => {
  const steps = stepsOf(STAGES.flat())
  const unknown = chosen.find((name) => !steps.includes(name))
  if (unknown) throw new Failure(`"${unknown}" is not a step. The steps: ${steps.join(', ')}.`)
  const electron = await setUpRuntime(TO_TEST)
  for (const stage of STAGES) {
    const jobs = stage.filter(([step]) => chosen.length === 0 || chosen.includes(step))
    if (jobs.length > 0) console.log(`\n== ${stepsOf(jobs).join(', ')}`)
    const running = jobs.map(([, job]) => job(electron))
    // All end before a failure is told, so that it is the last line.
    await Promise.allSettled(running)
    await Promise.all(running)
  }
})
