import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ON_STDERR, run } from './commands.mjs'
import { fingerprint } from './fingerprint.mjs'
import { ROOT } from './paths.mjs'
import { tool } from './tools.mjs'

/** @typedef {{ name: string, inputs: string[], outputs: string[] }} Build */

const COMMON = [
  'electron',
  'shared',
  'resources/locales',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.base.json',
]

/**
 * Calls `make` unless the build's inputs and outputs are as it last left them.
 * @param {string} root
 * @param {Build} build
 * @param {() => Promise<void>} make
 */
export async function unlessFresh(root, { name, inputs, outputs }, make) {
  const file = join(root, 'out', `${name}.stamp`)
  // Taken first, so that a file saved during the build makes the next run build again.
  const sources = fingerprint(root, inputs)
  const stamp = () => `${sources} ${fingerprint(root, outputs)}`
  if (existsSync(file) && readFileSync(file, 'utf8') === stamp()) return
  await make()
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, stamp())
}

/** Builds the desktop app into out/, if it is out of date. */
export function buildDesktop() {
  const inputs = [...COMMON, 'renderer', 'resources/icons', 'resources/lists', 'electron.vite.config.ts']
  const outputs = ['out/main', 'out/preload', 'out/renderer']
  return unlessFresh(ROOT, { name: 'desktop', inputs, outputs }, () => {
    console.error('Building the desktop app…')
    return run([...tool('electron-vite'), 'build', '--logLevel', 'warn'], ON_STDERR)
  })
}

/** Builds the terminal program into out/terminal, if it is out of date. */
export function buildTerminal() {
  const config = 'vite.terminal.config.ts'
  return unlessFresh(
    ROOT,
    { name: 'terminal', inputs: [...COMMON, config], outputs: ['out/terminal'] },
    () => {
      console.error('Building the terminal program…')
      return run([...tool('vite'), 'build', '--config', config, '--logLevel', 'warn'], ON_STDERR)
    },
  )
}
