import { join } from 'node:path'
import { skipWelcome } from '../../scripts/drive/launch.mjs'
import { COLOURS, violationsOf } from './axe'
import { expect, sharedTest, test, type Game } from './game'
import { clippedIn, copyWithLongText, FILLER, stretch } from './long-text'
import { tour } from './tour'

const USUAL = { width: 1080, height: 760 }
const SMALLEST = { width: 640, height: 480 }

test('on every screen axe finds nothing, light or dark, and messages that are 40% longer fit the smallest window', async ({
  game,
}) => {
  test.setTimeout(360_000)
  expect(stretch('Give up {n, plural, other {# words}}').replaceAll(FILLER, '~')).toBe(
    'Give~~ up~ {n, plural, other {# words~~}}',
  )
  await game.launch([], { folder: copyWithLongText(join(game.folder, 'app')) })
  const { page } = game
  const schemes: ('light' | 'dark')[] = ['light', 'dark']
  async function scan(screen: string) {
    // Only colours differ between the two, so every rule is tried in whichever is showing.
    expect.soft(await violationsOf(page), `${screen}, ${schemes[0]}`).toEqual([])
    await page.emulateMedia({ colorScheme: schemes.reverse()[0] })
    expect.soft(await violationsOf(page, COLOURS), `${screen}, ${schemes[0]}`).toEqual([])
  }
  const measure = async (screen: string) => expect.soft(await clippedIn(page), screen).toEqual([])
  const checks = [
    { size: USUAL, check: scan },
    { size: SMALLEST, check: measure },
  ]
  /** Starts in the size that the last screen left. Unlike the window's, it holds when a match goes to full screen. */
  async function look(screen: string) {
    for (const { size, check } of checks) {
      if (page.viewportSize()?.width !== size.width) await page.setViewportSize(size)
      await check(screen)
    }
    checks.reverse()
  }
  await page.emulateMedia({ colorScheme: schemes[0] })
  expect(await game.dialog.textContent()).toContain(FILLER)
  await look('welcome')
  await skipWelcome(page)
  await game.set({ Timer: '300 seconds' })
  await tour(game, look)
})

sharedTest(
  'a screen reader hears each result and the board, in the language of the word',
  async ({ game }) => {
    await game.startWith('# language: fr\n# lives: 5\nbébé')
    const status = game.page.getByRole('status')
    await game.type('e')
    await expect(status).toHaveText('E, 2 times. Blank, É, blank, É. 5 lives left')
    await expect(status.locator('[lang=fr]')).toHaveText(['E', 'É', 'É'])
    await game.type('z')
    await expect(status).toHaveText('Z, not in the word. Blank, É, blank, É. 4 lives left')
    await game.type('b')
    await expect(status).toHaveText(
      'B, 2 times. You win! You guessed it with 1 incorrect guess. The word was: bébé. Press Enter to go on.',
    )
  },
)

sharedTest('the keyboard alone reaches the controls, with visible focus', async ({ game }) => {
  await game.startWith('ab')
  await game.press('Tab')
  await expect(game.button('A')).toBeFocused()
  await expect(game.button('A')).toHaveCSS('outline-style', 'solid')
  await game.press('Space')
  await game.press('Tab')
  await game.press('Enter')
  await expect(game.verdict).toHaveText('You win!')
  await game.press('Enter')
  await game.expectBoard('__')
  await game.button('Scene').focus()
  for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'Enter']) await game.press(key)
  await expect(game.page.locator('.screen [data-scene=snowman]')).toBeVisible()
  await game.press('?')
  await expect(game.dialog).toContainText('Shortcuts')
})

sharedTest('reduced motion and forced colours are honoured', async ({ game }) => {
  await game.startWith('cat')
  await game.page.emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' })
  await game.type('az')
  expect(await game.page.evaluate(() => document.getAnimations().length)).toBe(0)
  const background = (key) => game.button(key).evaluate((button) => getComputedStyle(button).backgroundColor)
  expect(await background('A, Right')).not.toBe(await background('B'))
})

/** What lies outside the window, or over another part of the play screen. */
const misfits = (game: Game) =>
  game.page.evaluate(() => {
    const parts = [
      ...document.querySelectorAll('header, .word, .keys, .clue, .lives, .guesses p, .result, .foot, .scene'),
    ]
    const boxes = parts.map((part) => ({ name: part.className, box: part.getBoundingClientRect() }))
    const isOutside = ({ left, top, right, bottom }) =>
      left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
    const { scrollHeight, scrollWidth } = document.documentElement
    const found = boxes.filter(
      (one) => isOutside(one.box) || boxes.some((other) => other !== one && overlap(one.box, other.box)),
    )
    return [
      ...found.map(({ name }) => name),
      ...(scrollHeight > innerHeight || scrollWidth > innerWidth ? ['scrollbars'] : []),
    ]
  })

sharedTest('long secrets fit the smallest window and a large one', async ({ game }) => {
  const phrase = 'People who live in glass houses should not throw stones at a neighbour'
  const secrets = [
    [`${phrase} | ${'A saying about criticism. '.repeat(4)}`, 13],
    ['pseudopseudohypoparathyroidism', 1],
    [`# language: zh\n${'熊猫吃竹子'.repeat(2)} | 🐼`, 1],
    [`${phrase} ${phrase} | 🐼`, 26],
  ] as const
  expect([phrase.length, secrets[1][0].length]).toEqual([70, 30])
  // 640×480 less a title bar and a menu bar.
  for (const [width, height] of [
    [640, 430],
    [1920, 1080],
  ]) {
    await game.resize(width, height)
    for (const [index, [line, words]] of secrets.entries()) {
      await game.open(`Long ${width} ${index}`, line)
      await game.click('Hint')
      await expect(game.page.locator('.word')).toHaveCount(words)
      await expect.poll(() => misfits(game), line).toEqual([])
      await game.giveUp()
      await expect.poll(() => misfits(game), line).toEqual([])
    }
  }
})

sharedTest('zoom enlarges the text, and all stays within reach', async ({ game }) => {
  await game.startWith('cat')
  const size = () =>
    game.page.evaluate(
      () => parseFloat(getComputedStyle(document.documentElement).fontSize) * devicePixelRatio,
    )
  const usual = await size()
  await game.set({ Zoom: '200%' })
  await expect.poll(async () => (await size()) / usual).toBeCloseTo(2, 1)
  const widest = () =>
    game.page
      .locator('button:visible')
      .evaluateAll(
        (buttons) => Math.max(...buttons.map((button) => button.getBoundingClientRect().right)) - innerWidth,
      )
  expect(await widest()).toBeLessThanOrEqual(0)
  await game.menu('zoomReset')
  await expect.poll(size).toBeCloseTo(usual, 1)
})

sharedTest('the interface, its menus and its errors speak the chosen language', async ({ game }) => {
  const firstMenu = () =>
    game.app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.map(({ label }) => label.replace('&', '')),
    )
  for (const [option, tag, menu, empty] of [
    ['Español', 'es', 'Archivo', 'vacío'],
    ['Français', 'fr', 'Fichier', 'vide'],
    ['Deutsch', 'de', 'Datei', 'leer'],
  ]) {
    await game.menu('settings')
    await game.dialog.locator('select', { hasText: option }).selectOption({ label: option })
    await game.closeDialog()
    await expect(game.page.locator('html')).toHaveAttribute('lang', tag)
    await expect.poll(firstMenu).toContain(menu)
    await game.drop(game.file('nothing.txt', ''))
    await expect(game.notices).toContainText(empty)
  }
})
