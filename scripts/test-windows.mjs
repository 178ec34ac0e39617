// npm run test:windows [-- FILTER…]: the terminal's and the storage's tests with Windows' Node, under Wine on Linux.
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { exitCodeOf, main, outputOf, run } from './setup/commands.mjs'
import { unpackCondaPackage } from './setup/conda.mjs'
import { cacheDirectory, ROOT } from './setup/paths.mjs'
import { setUpSystem } from './setup/system.mjs'

const NODE = {
  name: 'nodejs',
  version: '22.22.2',
  build: 'h80d1838_0',
  platform: 'win-64',
  sha256: 'cfc634e30f0a8346eff67d9f49590c41d906907bb0cf34b8ef92a28b65c7c72a',
}
const HOME = join(cacheDirectory(), 'windows')
const NODE_EXE = join(HOME, `node-${NODE.version}.exe`)
const DRIVE = join(HOME, 'wine', 'drive_c')
const CHECKOUT = join(DRIVE, 'hangman')
const WINE = { ...process.env, WINEPREFIX: join(HOME, 'wine'), WINEDEBUG: '-all', NO_COLOR: '1' }
const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/windows/vitest.config.ts']

/** Vite's bundler takes its random numbers from a library that Wine 8 lacks. This one passes the call on to another. */
async function addRandomLibrary() {
  const library = join(DRIVE, 'windows', 'system32', 'bcryptprimitives.dll')
  if (existsSync(library)) return
  const definition = join(HOME, 'random.def')
  writeFileSync(
    definition,
    'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n',
  )
  await run(['ld', '-m', 'i386pep', '--shared', '-e', '0', '-o', library, definition])
}

async function setUpWine() {
  await setUpSystem([
    { debian: 'wine', kind: 'program', name: 'wine' },
    { debian: 'wine64', kind: 'program', name: 'wineserver' },
    { debian: 'binutils', kind: 'program', name: 'ld' },
  ])
  mkdirSync(HOME, { recursive: true })
  if (!existsSync(DRIVE)) await run(['winecfg', '-v', 'win10'], { env: WINE })
  await addRandomLibrary()
  if (existsSync(NODE_EXE)) return
  const scratch = mkdtempSync(join(HOME, 'download-'))
  cpSync(join(unpackCondaPackage(NODE, scratch), 'node.exe'), NODE_EXE)
  rmSync(scratch, { recursive: true })
}

/** Puts the checkout on drive C, with the Windows builds of its packages. */
async function copyCheckout() {
  const lock = (/** @type {string} */ folder) => readFileSync(join(folder, 'package-lock.json'), 'utf8')
  const isInstalled = existsSync(join(CHECKOUT, 'node_modules')) && lock(CHECKOUT) === lock(ROOT)
  const files = outputOf(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0')
  for (const name of new Set(files.filter(Boolean).map((file) => file.replace(/\/.*/s, '')))) {
    rmSync(join(CHECKOUT, name), { recursive: true, force: true })
    if (existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(CHECKOUT, name), { recursive: true })
  }
  const install = ['npm', 'ci', '--os=win32', '--cpu=x64', '--ignore-scripts', '--loglevel=error']
  if (!isInstalled) await run(install, { cwd: CHECKOUT })
}

/**
 * Windows' Node cannot write to a Unix pipe, so its output goes through a file.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
async function runOnWindows(args, env) {
  const log = join(HOME, 'output.txt')
  const file = openSync(log, 'w')
  const options = { cwd: CHECKOUT, env: { ...WINE, ...env } }
  const code = await exitCodeOf(['wine', NODE_EXE, ...args], { ...options, stdio: ['ignore', file, file] })
  closeSync(file)
  console.log(readFileSync(log, 'utf8'))
  return code
}

await main(async (filters) => {
  await setUpWine()
  await copyCheckout()
  const exchange = join(DRIVE, 'exchange')
  rmSync(exchange, { recursive: true, force: true })
  mkdirSync(exchange)
  const onLinux = (/** @type {string} */ systems) =>
    run([process.execPath, ...VITEST, 'exchange'], {
      env: { ...process.env, HANGMAN_EXCHANGE: exchange, HANGMAN_SYSTEMS: systems },
    })
  await onLinux('linux')
  const chosen = filters.length > 0 ? ['exchange', ...filters] : []
  const env = { HANGMAN_EXCHANGE: 'C:\\exchange', HANGMAN_SYSTEMS: 'linux,win32' }
  const code = await runOnWindows([...VITEST, ...chosen], env)
  await onLinux('linux,win32')
  return code
})
