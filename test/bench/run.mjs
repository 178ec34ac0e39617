// npm run bench [-- launch keys dealing memory files deck evil evilPlay guesser library editor results handIns puzzles]: each target beside its baseline. A miss fails the run.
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
import { keys } from './keys.mjs'
import { launch } from './launch.mjs'
import { library } from './library.mjs'
import { memory } from './memory.mjs'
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

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES)
if (process.platform !== 'linux') throw new Error('The benchmarks need Linux, for /proc and X11.')
if (chosen.some((name) => !Object.hasOwn(BENCHES, name)))
  throw new Error(`Choose from: ${Object.keys(BENCHES)}`)

console.log(`Electron ${(await findElectron()).version}, ${cpus().length} × ${cpus()[0].model}\n`)
console.log('| What | Hangman | Baseline | Target | Holds |\n| --- | --- | --- | --- | --- |')
for (const name of chosen)
  for (const { what, game, baseline, target, holds } of await BENCHES[name]()) {
    console.log(
      `| ${[what, game, baseline, target, holds === undefined ? '' : holds ? 'yes' : 'no'].join(' | ')} |`,
    )
    if (holds === false) process.exitCode = 1
  }
console.log(`\nThe run took ${(performance.now() / 60_000).toFixed(1)} minutes.`)
