// npm run screenshots: retakes the manual's pictures by playing the real app.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chooseMenuItem, dropFiles, launchApp, resize, skipWelcome, until } from './drive/launch.mjs'
import { ROOT } from './setup/paths.mjs'

const IMAGES = join(ROOT, 'docs', 'images')
const folder = mkdtempSync(join(tmpdir(), 'hangman-pictures-'))
const running = await launchApp({ data: join(folder, 'data') })
const { app, page } = running

/** @param {string} name */
const click = (name) => page.getByRole('button', { name }).first().click()

/** @param {string} name */
async function take(name) {
  await page.mouse.move(0, 0)
  await page.screenshot({ path: join(IMAGES, `${name}.png`), animations: 'disabled' })
}

/**
 * A list of one word makes the picture the same every time.
 * @param {string} title
 * @param {string} line
 */
async function open(title, line) {
  writeFileSync(join(folder, `${title}.txt`), line)
  await dropFiles(running, [join(folder, `${title}.txt`)])
  await click('Dismiss')
}

mkdirSync(IMAGES, { recursive: true })
await page.waitForSelector('.board')
await resize(running, 1080, 700)
await page.emulateMedia({ colorScheme: 'light' })
await skipWelcome(page)
await click('Scene')
await click('Gallows')
await open('Spelling, week 12', 'butterfly | It begins life as a caterpillar')
await page.keyboard.type('eatosrb')
await take('play')

await chooseMenuItem(running, 'library')
await page.getByText('Playing · 1 word').waitFor()
await take('library')

await page.emulateMedia({ colorScheme: 'dark' })
await open('Les animaux', '# language: fr\néléphant | 🐘')
await click('Scene')
await click('Snowman')
await click('Ways to play')
await click('Classroom')
await click('Add a team')
for (const [index, team] of ['Owls', 'Foxes', 'Otters'].entries())
  await page.getByLabel(`Team ${index + 1}`, { exact: true }).fill(team)
await click('Start')
await until(page, 'innerWidth === screen.width')
await page.keyboard.type('esarn')
await page.keyboard.press('Escape')
await until(page, 'innerWidth < screen.width')
await resize(running, 1280, 720)
await take('classroom')

await app.close()
rmSync(folder, { recursive: true })
