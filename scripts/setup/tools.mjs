import { dirname, join } from 'node:path'
import { Failure } from './commands.mjs'
import { readManifest } from './manifest.mjs'
import { ROOT } from './paths.mjs'

// Windows cannot start npm's .cmd shims without a shell, so these commands run the scripts behind them.

/**
 * The command that runs an installed package's program.
 * @param {string} name The package.
 * @param {string} [program] The program, if it is not named after the package.
 */
export function tool(name, program = name) {
  const folder = join(ROOT, 'node_modules', name)
  const { bin } = readManifest(folder)
  const script = typeof bin === 'string' ? bin : bin?.[program]
  if (!script) throw new Failure(`The package ${name} has no program called ${program}.`)
  return [process.execPath, join(folder, script)]
}

/** The command that runs npm: the one that started this script, or else the one that came with Node. */
export function npm() {
  const caller = process.env.npm_execpath
  if (caller?.endsWith('npm-cli.js')) return [process.execPath, caller]
  if (process.platform !== 'win32') return ['npm']
  return [process.execPath, join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js')]
}
