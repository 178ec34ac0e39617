import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, parse } from 'node:path'
import { outputOf } from '../setup/commands.mjs'
import { ROOT } from '../setup/paths.mjs'

/** The name of the package, its executable and its icon. `hangman` belongs to bsdgames. */
export const PACKAGE = 'hangman-desktop'

const RESOURCES = join(ROOT, 'resources')
const APP = `usr/lib/${PACKAGE}`

/**
 * Pairs of a path in the package and the file or folder that goes there.
 * @param {string} app
 * @returns {[string, string][]}
 */
function copies(app) {
  const icon = (/** @type {string} */ size, type = 'png') =>
    `usr/share/icons/hicolor/${size}/apps/${PACKAGE}.${type}`
  const sizes = readdirSync(join(RESOURCES, 'icons', 'sizes'))
  const entries = readdirSync(join(RESOURCES, 'linux')).filter((name) => name.endsWith('.desktop'))
  return Object.entries({
    [APP]: app,
    [`usr/share/mime/packages/${PACKAGE}.xml`]: join(RESOURCES, 'linux', `${PACKAGE}.xml`),
    [icon('512x512')]: join(RESOURCES, 'icons', 'icon.png'),
    [icon('scalable', 'svg')]: join(RESOURCES, 'icons', 'icon.svg'),
    ...Object.fromEntries(
      sizes.map((name) => [icon(parse(name).name), join(RESOURCES, 'icons', 'sizes', name)]),
    ),
    ...Object.fromEntries(
      entries.map((name) => [`usr/share/applications/${name}`, join(RESOURCES, 'linux', name)]),
    ),
  })
}

function copyright() {
  const others = [
    `The notices for the libraries, fonts and word lists are in /${APP}/resources/licenses.`,
    `Electron's are LICENSE.electron.txt and LICENSES.chromium.html in /${APP}.`,
  ]
  return `${readFileSync(join(ROOT, 'LICENSE'), 'utf8')}\n${others.join('\n')}\n`
}

/**
 * Lays out the package's files under `stage` as they will be installed.
 * @param {string} app The unpacked Linux app.
 * @param {string} stage
 */
export function layOutFiles(app, stage) {
  const place = (/** @type {string} */ path) => {
    mkdirSync(dirname(join(stage, path)), { recursive: true })
    return join(stage, path)
  }
  for (const [path, source] of copies(app)) cpSync(source, place(path), { recursive: true })
  writeFileSync(place(`usr/share/doc/${PACKAGE}/copyright`), copyright())
  symlinkSync(`../lib/${PACKAGE}/${PACKAGE}`, place(`usr/bin/${PACKAGE}`))
  outputOf(['chmod', '-R', 'u=rwX,go=rX', stage])
  // Where user namespaces are denied, as on Ubuntu, Chromium's sandbox starts through this set-user-ID helper.
  chmodSync(join(stage, APP, 'chrome-sandbox'), 0o4755)
}
