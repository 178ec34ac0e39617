// npm run test:package: installs what would be shipped, uses it, and removes it.
import { exitCodeOf, hasProgram, main, run } from './setup/commands.mjs'
import { setUpDependencies } from './setup/dependencies.mjs'
import { withDisplay } from './setup/display.mjs'
import { ROOT } from './setup/paths.mjs'
import { TO_TEST_PACKAGE } from './setup/system-needs.mjs'
import { setUpSystem } from './setup/system.mjs'
import { tool } from './setup/tools.mjs'

await main(async (args) => {
  await setUpDependencies()
  const vitest = [...tool('vitest'), 'run', '--config', 'test/package/vitest.config.ts', ...args]
  if (process.platform !== 'linux' || !hasProgram('apt-get')) {
    console.log('The desktop installer is not tested here: its tests install a .deb, which takes apt.')
    return exitCodeOf([...vitest, '--exclude', 'test/package/deb/**'], { cwd: ROOT })
  }
  await setUpSystem(TO_TEST_PACKAGE)
  await run([process.execPath, 'scripts/package.mjs', 'deb'])
  return withDisplay((env) => exitCodeOf(vitest, { cwd: ROOT, env }))
})
