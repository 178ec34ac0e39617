import { expect, test } from 'vitest'
import { outputOf } from '../../../scripts/setup/commands.mjs'
import { ROOT } from '../../../scripts/setup/paths.mjs'
import { npm } from '../../../scripts/setup/tools.mjs'
import { folderWith } from './folder'

/** Wins a round through an npm script, typed in a folder that holds the word file. */
function winThrough(script: string) {
  const args = ['--prefix', ROOT, 'run', '--silent', script, '--', 'my words.txt', '--rounds', '1']
  return outputOf([...npm(), ...args], {
    cwd: folderWith({ 'my words.txt': 'ox\n' }),
    env: { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined },
    input: 'o\nx\n',
  })
}

// Only Linux can be without a display, so only there does `start` lead to the terminal.
const scripts = process.platform === 'linux' ? ['play', 'start'] : ['play']

test.each(scripts)('with no display, `npm run %s` plays a relative path in the terminal', (script) => {
  expect(winThrough(script)).toMatch(/You win!\s+The word was: ox/)
})
