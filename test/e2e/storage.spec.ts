import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Game } from './game'

const bounds = (game: Game) =>
  game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())

async function playAndQuit(game: Game) {
  await game.startWith('cat')
  await game.type('az')
  await game.app.close()
}

test('settings and the place of the window are kept, and the zoom is the stored one, whatever Chromium remembers', async ({
  game,
}) => {
  const zoom = () => game.page.evaluate(() => devicePixelRatio)
  await game.start()
  const usual = await zoom()
  await game.set({ Theme: 'Slate' })
  await game.click('Scene')
  await game.click('Snowman')
  await game.click('Sound')
  await game.resize(800, 600)
  const before = await bounds(game)
  await game.menu('zoomIn')
  await expect.poll(zoom).toBeCloseTo(usual * 1.1)
  await game.app.close()
  const data = { ...game.stored('settings'), zoom: 1.5 }
  writeFileSync(join(game.data, 'settings.json'), JSON.stringify({ version: 3, data }))
  await game.start()
  await expect.poll(zoom).toBeCloseTo(usual * 1.5)
  await expect(game.page.locator('.screen [data-scene=snowman]')).toBeVisible()
  await expect(game.page.locator('html')).toHaveCSS('background-color', 'rgb(31, 42, 46)')
  await expect(game.button('Sound')).toHaveAttribute('aria-pressed', 'false')
  await expect.poll(() => bounds(game)).toEqual(before)
})

test('the window never opens off screen', async ({ game }) => {
  mkdirSync(game.data)
  const data = { bounds: { x: 30000, y: -9000, width: 800, height: 600 }, maximized: false }
  writeFileSync(join(game.data, 'window.json'), JSON.stringify({ version: 1, data }))
  await game.start()
  const { x, y, width } = await bounds(game)
  const screen = await game.app.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds)
  expect(Math.min(x, y)).toBeGreaterThanOrEqual(0)
  expect(x + width).toBeLessThanOrEqual(screen.width)
})

test('a crashed page and a killed app come back into their round', async ({ game }) => {
  await game.startWith('cat')
  await game.type('az')
  await expect.poll(async () => game.stored('game').play.round.moves).toHaveLength(2)
  await game.app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()))
  })
  // Playwright lets go of a page that has crashed, so main is asked what it shows.
  const shown = () =>
    game.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.textContent'),
    )
  await expect.poll(shown).toContain('Blank, A, blank. 6 lives left')

  const closed = game.app.waitForEvent('close')
  process.kill(await game.app.evaluate(() => process.pid), 'SIGKILL')
  await closed
  await game.start()
  await game.expectBoard('_a_')
  await expect(game.notices).toHaveCount(0)
})

test('a damaged file is set aside, and the game goes on from the last good copy, or else afresh', async ({
  game,
}) => {
  await playAndQuit(game)
  writeFileSync(join(game.playerFolder, 'game.json'), '{"version":1,"da')
  await game.start()
  await game.expectBoard('_a_')
  await expect(game.notices).toContainText('the last good copy is in use')
  await game.app.close()
  const aside = readdirSync(game.playerFolder).filter((name) => name.includes('damaged'))
  expect(aside.map((name) => readFileSync(join(game.playerFolder, name), 'utf8'))).toEqual([
    '{"version":1,"da',
  ])

  for (const name of ['game.json', 'game.json.bak'])
    writeFileSync(join(game.playerFolder, name), '{"version":1,"data":{"play":7}}')
  await game.start()
  await expect(game.notices).toContainText('had no good copy')
  await expect(game.lives).toHaveText('7/7')
})

test('data from a newer version is left untouched', async ({ game }) => {
  await playAndQuit(game)
  writeFileSync(join(game.data, 'settings.json'), '{"version":99,"data":"from the future"}')
  const contents = () =>
    readdirSync(game.data, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.includes('.json') && !name.startsWith('browser'))
      .map((name) => [name, readFileSync(join(game.data, name), 'utf8')])
  const before = contents()
  await game.start()
  await game.drop(...['a', 'b', 'c', 'd'].map((name) => game.file(`${name}.txt`, '')))
  await expect(game.notices.last()).toContainText('d.txt')
  await expect(game.notices.first()).toContainText('from a newer Hangman')
  await game.type('ct')
  await expect(game.verdict).toHaveText('You win!')
  await game.click('Sound')
  await game.app.close()
  expect(contents()).toEqual(before)
})

test('a data folder of format version 1 opens whole', async ({ game }) => {
  cpSync(join(import.meta.dirname, '../fixtures/stored-v1'), game.data, { recursive: true })
  const draft = game.stored('draft')
  const { play } = JSON.parse(readFileSync(join(game.data, 'game.json'), 'utf8')).data
  await game.start()
  await game.expectTyped(draft.text)
  await expect(game.page.locator('.cell')).toHaveCount(play.round.secret.replaceAll(' ', '').length)
  await expect(game.page.locator('.cell.found').first()).toBeAttached()
  await expect(game.notices).toHaveCount(0)
})
