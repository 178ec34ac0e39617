import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { Locator } from '@playwright/test'
import { startOrca } from '../../../scripts/setup/orca.mjs'
import { expect, test as base } from '../game'
import { focusGame, xdotool } from './desktop'

type Orca = Awaited<ReturnType<typeof startOrca>>

const PATIENCE = { timeout: 30_000, intervals: [100] }
const PICTURE = 'Clue: (a picture, named when the round is over)'

// Only one Orca can run at a time.
base.describe.configure({ mode: 'default' })

const test = base.extend<{ orca: Orca }>({
  orca: async ({ game }, use) => {
    const orca = await startOrca(join(game.folder, 'orca'))
    await use(orca)
    await orca.stop()
    execFileSync('setxkbmap', ['us'])
  },
})

/** Gives a way to press a real key or focus a control, and to wait until Orca has said each of some texts since. */
const listenTo =
  (orca: Orca) =>
  async (step: string | Locator, ...texts: string[]) => {
    const before = orca.said().length
    await (typeof step === 'string' ? xdotool('key', step) : step.focus())
    for (const text of texts)
      await expect.poll(() => orca.said().slice(before).join(' '), PATIENCE).toContain(text)
  }

test('with Orca, a round is won by ear', async ({ game, orca }) => {
  test.setTimeout(180_000)
  const hear = listenTo(orca)
  const timesSaid = (text: string) => orca.said().filter((said) => said.includes(text)).length

  await game.start([game.file('Pets.txt', '# language: en\n# lives: 5\ncat | 🐈')], { env: orca.env })
  await focusGame(game)
  const opening = `New word, 3 letters. Blank, blank, blank. 5 lives left. ${PICTURE}`
  await expect.poll(() => orca.said().join(' '), PATIENCE).toContain(opening)
  await expect.poll(() => orca.said(), PATIENCE).toContain('Focus mode')

  await hear('a', 'A, 1 time. Blank, A, blank. 5 lives left')
  await hear('Tab', 'A, Right')
  // On a button, Orca's browse mode would take H for "next heading".
  await hear('h', 'H, not in the word. Blank, A, blank. 4 lives left')
  expect(timesSaid('Blank, A, blank')).toBe(2)

  await hear('ctrl+1', 'Blank, A, blank')
  await hear('ctrl+1', 'Blank, A, blank')
  await hear('ctrl+2', PICTURE)
  // Keycodes 12 and 13 are 3 and 4, which on AZERTY need Shift.
  execFileSync('setxkbmap', ['fr'])
  await hear('ctrl+12', 'Misses: H')
  await hear('ctrl+13', '4 lives left')
  execFileSync('setxkbmap', ['us'])

  await hear('F1', 'How to play', 'Browse mode', 'Close push button')
  await hear('3', 'Shortcuts')
  await hear('3', 'With a screen reader')
  await hear('Escape', 'Blank, A, blank. 4 lives left')

  await hear('c', 'C, 1 time. C, A, blank. 4 lives left')
  expect(orca.said().join(' ')).not.toMatch(/🐈|\bcat\b/i)
  await hear('t', 'You win! You guessed it with 1 incorrect guess. The word was: cat. Press Enter to go on.')
  await hear('Return', opening)
  expect(timesSaid(opening)).toBe(2)
})

test('Orca says where the focus went when its control goes from view', async ({ game, orca }) => {
  test.setTimeout(180_000)
  const hear = listenTo(orca)

  await game.start([game.file('Pets.txt', 'cat | It purrs')], { env: orca.env })
  await focusGame(game)
  await expect.poll(() => orca.said(), PATIENCE).toContain('Focus mode')
  await game.click('Preview')
  await expect.poll(() => orca.said().join(' '), PATIENCE).toContain('Play push button')
  await hear(game.button('Show the words'), 'Show the words')
  await hear('Return', 'All lines')
  await hear('Escape', 'Focus mode', 'Blank, blank, blank')
  await hear('c', 'C, 1 time')
  await hear('a', 'A, 1 time')
  await hear('t', 'You win!')
  await game.menu('players')
  await game.dialog.getByLabel('Names', { exact: true }).fill('Zoe')
  await game.click('Add')
  await game.openStatistics()
  await expect.poll(() => orca.said().join(' '), PATIENCE).toContain('Close push button')

  await hear(game.button('Reset'), 'Reset push button')
  await hear('Return', 'Cancel push button')
  await hear('Return', 'Reset push button')

  await hear(game.button('Report'), 'Report push button')
  await hear('Return', 'Close push button')
  await hear(game.page.getByRole('grid'), 'Focus mode')
  await hear('Return', 'region', 'Browse mode')
  await hear('Down', 'Word column header')
  await hear('Escape', 'Players by words')
  await hear('Escape', 'Report push button')
})
