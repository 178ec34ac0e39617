// npm run package [-- TARGET…]: builds this platform's installers into dist/.
// A target that is asked for by name must be built. Otherwise one installer is enough to succeed.
import { readdirSync, rmSync } from 'node:fs'
import { assembleLinuxApp } from './package/linux-app.mjs'
import { chooseTargets, makeEach } from './package/targets.mjs'
import { buildDesktop } from './setup/build.mjs'
import { main } from './setup/commands.mjs'
import { DIST } from './setup/paths.mjs'
import { setUpElectron } from './setup/runtime.mjs'

const INSTALLER = /\.(exe|dmg|deb|AppImage)$/

await main(async (names) => {
  const targets = chooseTargets(names, process.platform)
  const electron = await setUpElectron()
  await buildDesktop()
  rmSync(DIST, { recursive: true, force: true })
  if (process.platform === 'linux') await assembleLinuxApp(electron)

  const outcomes = await makeEach(targets)
  console.log(['', ...outcomes.map(({ line }) => line)].join('\n'))
  const built = outcomes.filter((outcome) => outcome.built)
  if (built.length === 0) return 1
  for (const file of readdirSync(DIST).filter((name) => INSTALLER.test(name))) {
    console.log(`dist/${file} (Electron ${electron.version})`)
  }
  return names.length > 0 && built.length < outcomes.length ? 1 : 0
})
