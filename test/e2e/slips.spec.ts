import type { Locator } from '@playwright/test'
import { expect, sharedTest, type Game } from './game'

type Point = { x: number; y: number }

async function boxOf(control: Locator) {
  const box = await control.boundingBox()
  if (!box) throw new Error('The control is not on screen')
  return box
}

/** A point at some part of a control's width. */
async function pointIn(control: Locator, across = 0.5): Promise<Point> {
  const { x, y, width, height } = await boxOf(control)
  return { x: x + width * across, y: y + height / 2 }
}

const buttonAt = (game: Game, point: Point) =>
  game.page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y)?.closest('button')?.innerText.trim(),
    point,
  )

/** A double click that leaves time for the page to change. Gives the button that its second half came down on. */
async function doubleClick(game: Game, point: Point, appears: Locator) {
  await game.page.mouse.click(point.x, point.y)
  await appears.waitFor()
  const under = await buttonAt(game, point)
  await game.page.mouse.down({ clickCount: 2 })
  await game.page.mouse.up({ clickCount: 2 })
  return under
}

/** Touches the screen at these points, a tenth of a second apart by the events' own clock. */
async function tap(game: Game, ...points: Point[]) {
  const session = await game.page.context().newCDPSession(game.page)
  const start = Date.now() / 1000
  for (const [index, point] of points.entries()) {
    const timestamp = start + index / 10
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp })
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp })
  }
  await session.detach()
}

/** Sizes the window so that the result's Undo comes up under See the result, and gives a point in both. */
async function whereUndoAppears(game: Game): Promise<Point> {
  const tried: unknown[] = []
  for (const [width, height] of [
    [640, 480],
    [800, 600],
    [1080, 760],
    [1024, 600],
    [700, 760],
    [1280, 720],
  ]) {
    await game.resize(width, height)
    await game.button('See the result').click({ trial: true })
    const see = await boxOf(game.button('See the result'))
    await game.click('See the result')
    const undo = await boxOf(game.page.locator('.match-result').getByRole('button', { name: 'Undo' }))
    await game.click('Undo')
    const left = Math.max(see.x, undo.x)
    const top = Math.max(see.y, undo.y)
    const across = Math.min(see.x + see.width, undo.x + undo.width) - left
    const down = Math.min(see.y + see.height, undo.y + undo.height) - top
    if (Math.min(across, down) > 6) return { x: left + across / 2, y: top + down / 2 }
    tried.push({ see, undo })
  }
  throw new Error(`The two never overlap: ${JSON.stringify(tried)}`)
}

sharedTest('a reset takes no double click, and can be undone then or later', async ({ game }) => {
  await game.startWith('cat\nact\ntac')
  const rounds = () => game.dialog.locator('dd').first()
  await game.type('cat')
  await game.openStatistics()
  await expect(rounds()).toHaveText('1')
  const edge = await pointIn(game.button('Reset'), 0.95)
  expect(await doubleClick(game, edge, game.button('Reset all'))).not.toBe('Reset all')
  await game.click('Cancel')
  await expect(rounds()).toHaveText('1')

  const reset = async () => {
    await game.click('Reset')
    await game.click('Reset all')
    await expect(game.dialog).toContainText('Finish a round')
    await expect(game.page.locator('.score dd').first()).toHaveText('0')
  }
  await reset()
  await game.closeDialog()
  await game.open('Other', 'cat\nact')
  await game.openStatistics()
  await game.dialog.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect(rounds()).toHaveText('1')

  await reset()
  await game.restart()
  await game.type('cat')
  await game.openStatistics()
  await game.click('Undo reset')
  await expect(rounds()).toHaveText('2')
  await expect(game.button('Undo reset')).toHaveCount(0)
  await expect(game.page.locator('.score dd')).toHaveText(['2', '0', '2', '0'])
})

sharedTest('no key is lost while the focus waits on a dialog for a screen reader', async ({ game }) => {
  await game.startWith('owl')
  await game.type('owl')
  await game.openStatistics()
  await game.click('Reset')
  await game.click('Cancel')
  await game.press('Space')
  await expect(game.button('Reset all')).toBeVisible()
  await game.press('Enter')
  await game.press('Enter')
  await expect(game.button('Reset all')).toBeVisible()
})

// The second time, the dialog has been loaded, and so opens while the click is still being handled.
sharedTest('each Escape closes one dialog, even one that was opened from a menu', async ({ game }) => {
  await game.startWith('owl | hibou', 'Birds.txt')
  for (const time of ['first', 'second']) {
    await game.menu('library')
    await game.click('Options for Birds')
    await game.click('Preview and options')
    await game.button('Show the words').waitFor()
    await game.press('Escape')
    await game.press('Escape')
    await expect(game.dialog, `the ${time} time`).toHaveCount(0)
  }
})

/** Clicks, and presses Escape in the same task, so that no dialog's code can have come in between. */
const clickAndEscape = (game: Game, name: string, times: number) =>
  game.button(name).evaluate(async (button: HTMLElement, times) => {
    button.click()
    await Promise.resolve()
    for (let time = 0; time < times; time++)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }))
  }, times)

sharedTest('an Escape that comes before a dialog has been fetched still closes it', async ({ game }) => {
  await game.startWith('owl', 'Birds.txt')
  await game.menu('library')
  await clickAndEscape(game, 'New mix', 1)
  await expect(game.button('Options for Birds')).toBeVisible()
  await clickAndEscape(game, 'Lock to lists', 3)
  await expect(game.page.locator('dialog')).toHaveCount(0)
  await game.type('o')
  await game.expectBoard('o__')
  await game.menu('library')
  await expect(game.button('Options for Birds')).toBeVisible()
})

sharedTest('a double click on See the result shows the result', async ({ game }) => {
  await game.startWith('aa')
  await game.allowMotion()
  const result = game.page.locator('.match-result')
  await game.chooseMode('Classroom')
  await game.dialog.getByRole('radio', { name: '3' }).click()
  await game.click('Start')
  for (const next of ['Next word', 'Next word', undefined]) {
    await game.click('A')
    if (next) await game.click(next)
  }
  await game.press('Escape')
  await expect
    .poll(() => game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen()))
    .toBe(false)
  expect(await doubleClick(game, await whereUndoAppears(game), result)).toBe('Undo')
  await game.resize(900, 700)
  await expect(result).toBeVisible()
  expect(game.stored('game').mode.ended).toBe(true)
})

sharedTest('a double tap does one thing, and meant repeats go through', async ({ game }) => {
  await game.startWith('planet')
  await game.allowMotion()
  await tap(game, await pointIn(game.button('A'), 0.9), await pointIn(game.button('B'), 0.1))
  await expect(game.lives).toHaveText('6/7')
  await game.expectBoard('__a___')
  const hint = await pointIn(game.button('Hint'))
  await tap(game, hint, { x: hint.x + 9, y: hint.y })
  await game.type('z')
  await expect(game.lives).toHaveText('4/7')

  await game.click('Guess the word')
  const box = game.dialog.getByRole('textbox')
  await game.dialog.getByRole('button', { name: 'O', exact: true }).dblclick()
  await expect(box).toHaveValue('oo')
  await box.fill('one two')
  await box.dblclick({ position: { x: 24, y: 14 } })
  await game.type('x')
  await expect(box).toHaveValue(/^x ?two$/)
})
