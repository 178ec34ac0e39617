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
    console.log('Only the terminal game is tested here: the desktop tests need Linux with apt.')
    return exitCodeOf([...vitest, '--exclude', 'test/package/linux/**'], { cwd: ROOT })
  }
  await setUpSystem(TO_TEST_PACKAGE)
  // Full compression takes minutes, and changes nothing that is installed.
  const quickly = { ...process.env, DPKG_DEB_COMPRESSOR_LEVEL: '0' }
  await run([process.execPath, 'scripts/package.mjs', 'deb'], { env: quickly })
  return withDisplay((env) => exitCodeOf(vitest, { cwd: ROOT, env }))
})
