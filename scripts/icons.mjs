// npm run icons: renders the two drawings in resources/icons at every size that the installers use.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Failure, main, outputOf, succeeds } from './setup/commands.mjs'
import { ROOT } from './setup/paths.mjs'

const ICONS = join(ROOT, 'resources', 'icons')
const SIZES = [16, 24, 32, 48, 64, 128, 256]
const SMALLEST_WITH_FOUR_TILES = 32
/** Apple's grid wants the shape 824 pixels wide on a page of 1024. The drawing has some margin of its own. */
const MAC_PAGE = ['--page-width=1024', '--page-height=1024', '--left=72', '--top=72']

/**
 * @param {string} name
 * @param {number} size
 * @param {string[]} [options]
 */
function render(name, size, options = []) {
  const drawing = size < SMALLEST_WITH_FOUR_TILES ? 'icon-small.svg' : 'icon.svg'
  const dimensions = [`--width=${size}`, `--height=${size}`]
  outputOf(['rsvg-convert', ...dimensions, ...options, `--output=${name}`, drawing], { cwd: ICONS })
  return { size, png: readFileSync(join(ICONS, name)) }
}

/**
 * A Windows icon: a header, a 16-byte entry for each picture, then the pictures.
 * @param {{ size: number, png: Buffer }[]} pictures
 */
function makeIco(pictures) {
  let offset = 6 + 16 * pictures.length
  const entries = pictures.map(({ size, png }) => {
    const entry = Buffer.concat([Buffer.of(size % 256, size % 256, 0, 0, 1, 0, 32, 0)], 16)
    entry.writeUInt32LE(png.length, 8)
    entry.writeUInt32LE(offset, 12)
    offset += png.length
    return entry
  })
  return Buffer.concat([Buffer.of(0, 0, 1, 0, pictures.length, 0), ...entries, ...pictures.map((p) => p.png)])
}

await main(async () => {
  if (!succeeds(['rsvg-convert', '--version'])) {
    throw new Failure('This needs rsvg-convert, which Debian has in librsvg2-bin and Homebrew in librsvg.')
  }
  mkdirSync(join(ICONS, 'sizes'), { recursive: true })
  writeFileSync(join(ICONS, 'icon.ico'), makeIco(SIZES.map((n) => render(`sizes/${n}x${n}.png`, n))))
  render('icon.png', 512)
  render('icon-mac.png', 880, MAC_PAGE)
})
