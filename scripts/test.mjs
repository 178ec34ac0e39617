// npm test: every check, cheapest first. It stops after the first stage that fails.
import { availableParallelism } from 'node:os'
import { lintWorkflows } from './setup/actionlint.mjs'
import { buildDesktop, buildTerminal } from './setup/build.mjs'
import { Failure, main, run } from './setup/commands.mjs'
import { withDisplay } from './setup/display.mjs'
import { electronEnvironment, setUpRuntime } from './setup/runtime.mjs'
import { TO_TEST } from './setup/system-needs.mjs'
import { tool } from './setup/tools.mjs'

/** @typedef {import('./setup/electron.mjs').Electron} Electron */
/** @typedef {(electron: Electron) => Promise<void>} Job */

/** Node gives young objects so little room that these tools spend much of their time collecting them. */
const ROOMY = {
  env: { ...process.env, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=64` },
}

/** One more than the cores, since the tests of storage mostly wait for the disk. */
const UNIT_WORKERS = availableParallelism() + 1

/** Where the tools note what has passed, so that they check only what has changed since. */
const PASSED = 'out/passed'
const cachedIn = (/** @type {string} */ name) => [
  '--cache',
  '--cache-strategy=content',
  `--cache-location=${PASSED}/${name}.json`,
]
const incrementalIn = (/** @type {string} */ name) => [
  '--incremental',
  '--tsBuildInfoFile',
  `${PASSED}/${name}.tsbuildinfo`,
]

/**
 * @param {string} name
 * @param {string[]} args
 */
const check = (name, ...args) => run([...tool(name), ...args], ROOMY)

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
    ['format', () => check('prettier', '--check', '.', ...cachedIn('prettier'))],
    ['lint', lintWorkflows],
    ['lint', () => check('eslint', '--max-warnings=0', '.', ...cachedIn('eslint'))],
    ['types', () => run([...tool('typescript', 'tsc'), '-p', '.', ...incrementalIn('main')], ROOMY)],
    ['types', () => check('vue-tsc', '-p', 'renderer', ...incrementalIn('renderer'))],
  ],
  [
    ['unit', () => buildTerminal().then(() => check('vitest', 'run', `--maxWorkers=${UNIT_WORKERS}`))],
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
