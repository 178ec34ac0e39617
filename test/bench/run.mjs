// npm run bench [-- quick, or any of BENCHES]: each target beside its baseline. A miss fails the run.
import { cpus } from 'node:os'
import { findElectron } from '../../scripts/setup/electron.mjs'
import { dealing } from './dealing.mjs'
import { deck } from './deck.mjs'
import { editor } from './editor.mjs'
import { evil } from './evil.mjs'
import { evilPlay } from './evil-play.mjs'
import { files } from './files.mjs'
import { guesser } from './guesser.mjs'
import { handIns } from './hand-ins.mjs'
import { keys, quickKeys } from './keys.mjs'
import { launch, quickLaunch } from './launch.mjs'
import { library } from './library.mjs'
import { memory, quickMemory } from './memory.mjs'
import { puzzles } from './puzzles.mjs'
import { results } from './results.mjs'

const BENCHES = {
  launch,
  keys,
  dealing,
  memory,
  files,
  deck,
  evil,
  evilPlay,
  guesser,
  library,
  editor,
  results,
  handIns,
  puzzles,
}

/** Launch, keys and memory in under three minutes, to use while working. */
const quick = async () => [await quickLaunch(), ...(await quickKeys()), await quickMemory()]
const CHOICES = { ...BENCHES, quick }

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES)
if (process.platform !== 'linux') throw new Error('The benchmarks need Linux, for /proc and X11.')
if (chosen.some((name) => !Object.hasOwn(CHOICES, name)))
  throw new Error(`Choose from: ${Object.keys(CHOICES)}`)

console.log(`Electron ${(await findElectron()).version}, ${cpus().length} × ${cpus()[0].model}\n`)
console.log('| What | Hangman | Baseline | Target | Holds |\n| --- | --- | --- | --- | --- |')
for (const name of chosen)
  for (const { what, game, baseline, target, holds } of await CHOICES[name]()) {
    console.log(
      `| ${[what, game, baseline, target, holds === undefined ? '' : holds ? 'yes' : 'no'].join(' | ')} |`,
    )
    if (holds === false) process.exitCode = 1
  }
console.log(`\nThe run took ${(performance.now() / 60_000).toFixed(1)} minutes.`)
