import { expect, sharedTest, test } from './game'

test('opens straight into a round of the default list', async ({ game }) => {
  await game.start()
  await game.expectTitle('Animals')
  await expect(game.lives).toHaveText('7/7')
  await expect(game.page.locator('.clue')).toBeVisible()
  await expect(game.page.getByRole('group', { name: 'Letters' }).getByRole('button')).toHaveText([
    ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  ])
  await game.menu('about')
  await expect(game.dialog).toContainText(/Version \d+\.\d+/)
})

sharedTest('wins, loses and keeps the score', async ({ game }) => {
  await game.startWith('Ice-cream 2 | Cold and sweet')
  await game.allowMotion()
  await game.expectBoard('___-_____ 2')
  await game.type('Ezcb')
  await game.expectBoard('_ce-c_e__ 2')
  await expect(game.lives).toHaveText('5/7')
  await expect(game.page.locator('.keys .wrong')).toHaveText(['B', 'Z'])
  await expect(game.page.locator('.guesses p')).toHaveCount(0)
  await game.type('z')
  await expect(game.text('Letter already guessed!')).toBeVisible()
  await game.type('4 -')
  await game.press('Enter')
  await expect(game.lives).toHaveText('5/7')
  await game.click('I')
  await game.type('ram')
  await expect(game.verdict).toHaveText('You win!')
  await expect(game.text('You guessed it with 2 incorrect guesses')).toBeVisible()
  await expect(game.page.locator('.guesses .wrong')).toHaveText('B Z')

  await game.press('Enter')
  await game.expectBoard('___-_____ 2')
  await game.type('ebdfghjk')
  await expect(game.verdict).toHaveText('Better luck next time!')
  await game.expectBoard('Ice-cream 2')
  await expect(game.page.locator('.cell.missed')).toHaveCount(6)
  await expect(game.page.locator('.score dd')).toHaveText(['1', '1', '0', '4.5'])
})

sharedTest('shortcuts and held keys are not guesses, and typing works after a dialog', async ({ game }) => {
  await game.startWith('cat')
  for (const shortcut of ['Control+b', 'Meta+d', ...(process.platform === 'darwin' ? [] : ['Alt+j'])])
    await game.press(shortcut)
  await game.page.keyboard.down('z')
  await game.page.keyboard.down('z')
  await game.page.keyboard.up('z')
  await expect(game.lives).toHaveText('6/7')
  await expect(game.text('Letter already guessed!')).toHaveCount(0)
  await game.menu('help')
  await game.dialog.waitFor()
  await game.type('x')
  await game.closeDialog()
  await game.type('a')
  await game.expectBoard('_a_')
  await expect(game.lives).toHaveText('6/7')
})

sharedTest("a list sets the lives, and the player's choice comes first", async ({ game }) => {
  await game.startWith('# lives: 3\ncat')
  await expect(game.lives).toHaveText('3/3')
  await game.set({ Lives: '26' })
  await expect(game.lives).toHaveText('26/26')
  await game.type('z')
  await game.set({ Lives: '1' })
  await expect(game.lives).toHaveText('25/26')
  await game.giveUp()
  await game.press('Enter')
  await expect(game.lives).toHaveText('1/1')
})

sharedTest('a wrong word costs a life, and a hint never takes the last', async ({ game }) => {
  await game.startWith('# lives: 3\nplanet')
  await game.click('Guess the word')
  await game.type('plants\n')
  await expect(game.lives).toHaveText('2/3')
  await game.click('Hint')
  await expect(game.page.locator('.cell.found')).toHaveCount(1)
  await game.click('Hint')
  await expect(game.text('A hint cannot take your last life.')).toBeVisible()
  await expect(game.lives).toHaveText('1/3')
  await game.click('Guess the word')
  await game.type('Plants\n')
  await expect(game.text('Word already guessed!')).toBeVisible()
  await game.dialog.getByRole('textbox').fill('PLANET')
  await game.press('Enter')
  await expect(game.verdict).toHaveText('You win!')
})

sharedTest('a double click does one thing', async ({ game }) => {
  await game.startWith('planet')
  await game.allowMotion()
  await game.button('Hint').dblclick()
  await expect(game.lives).toHaveText('6/7')
  await game.giveUp()
  await game.button(/^Start the list again/).dblclick({ position: { x: 30, y: 15 } })
  await expect(game.text('Type a letter to begin.')).toBeVisible()
})

sharedTest('the secret, and a clue not yet asked for, are nowhere in the page', async ({ game }) => {
  await game.startWith('zucchini | A green gourd')
  await game.set({ 'Show the clue': 'On request' })
  await game.type('ui')
  expect(await game.page.content()).not.toMatch(/zucchini|gourd|>[zchn]</)
  await game.click('Show the clue')
  await expect(game.text('A green gourd')).toBeVisible()
  await game.set({ 'Show the clue': 'Never' })
  expect(await game.page.content()).not.toContain('gourd')
})

test('the timer waits for dialogs and pauses, is kept when the app closes, and ends the round', async ({
  game,
}) => {
  async function stopClock() {
    await game.page.clock.install()
    await game.page.clock.pauseAt(Date.now() + 60_000)
  }
  await game.startWith('cat')
  await stopClock()
  await game.set({ Timer: '30 seconds' })
  await game.page.clock.runFor(5000)
  await game.click('Pause 0:25')
  await game.page.clock.runFor(60_000)
  await game.click('Resume 0:25')
  await game.menu('help')
  await game.dialog.waitFor()
  await game.page.clock.runFor(60_000)
  await game.closeDialog()
  await expect(game.button('Pause 0:25')).toBeVisible()
  await game.page.clock.runFor(5000)
  await game.restart()
  await stopClock()
  await game.click('Resume 0:20')
  await game.page.clock.runFor(20_500)
  await expect(game.page.locator('.result')).toContainText('Time is up.')
})

sharedTest('the difficulty filters a large list', async ({ game }) => {
  const letters = [...'etaoi']
  const easy = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => `inter${a}${b}${c}national`)))
  // Its letters are common, but the guesser has many words to take it for.
  await game.startWith(['# language: en', ...easy, 'hill'].join('\n'))
  await game.set({ Difficulty: 'Hard' })
  expect(await game.giveUp()).toBe('hill')
})

for (const scene of ['Gallows', 'Snowman', 'Balloons', 'Hearts'])
  sharedTest(`${scene} can be chosen as the scene, and each miss changes it`, async ({ game }) => {
    await game.startWith('# lives: 3\ncat')
    await game.allowMotion()
    await game.click('Scene')
    await game.click(scene)
    const picture = game.page.locator('.screen [data-scene]')
    await expect(picture).toHaveAttribute('data-scene', scene.toLowerCase())
    const stages = new Set([await picture.innerHTML()])
    for (const [index, miss] of [...'xyz'].entries()) {
      await game.type(miss)
      await expect.poll(async () => stages.add(await picture.innerHTML()).size).toBe(index + 2)
    }
    await expect
      .poll(
        () =>
          game.page.evaluate(
            () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
          ),
        { timeout: 15_000 },
      )
      .toBe(0)
  })

sharedTest('shows a note, keeps the word out of its clue and takes another form', async ({ game }) => {
  await game.startWith('# format: hangman\n# language: fr\nle vélo (m) / la bicyclette | Deux vélos rouges')
  const clue = game.page.locator('.clue')
  await game.expectBoard('__ ____')
  await expect(clue.locator('.note')).toHaveText('m')
  await expect(clue).toHaveText('Clue: m Deux rouges')
  await expect(clue.getByRole('img', { name: 'blank' })).toBeVisible()
  await expect(game.page.locator('main')).not.toContainText(/vélo|bicyclette/)

  await game.reload()
  await game.click('Guess the word')
  await game.dialog.getByLabel('Your guess').fill('la bicyclette')
  await game.press('Enter')
  await expect(game.verdict).toHaveText('You win!')
  await expect(game.page.locator('.result .also')).toHaveText('Also right: la bicyclette')
  await expect(game.page.locator('.clue')).toHaveText('Clue: m Deux vélos rouges')
})
