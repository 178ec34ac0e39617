import { expect, sharedTest, type Game } from './game'

const asked = (game: Game) => game.page.locator('.asked')
const heading = (game: Game) => game.page.locator('.bubble h2')
const status = (game: Game) => game.page.getByRole('status')
const answers = (game: Game) => game.page.locator('.answer-list button')

/** Answers one question by the keyboard, and waits for what comes next. */
async function answer(game: Game, word: string) {
  const letter = await asked(game).innerText()
  const before = await heading(game).innerText()
  await game.type(`${[...word].flatMap((cell, at) => (cell === letter ? at + 1 : [])).join(' ')}\n`)
  await expect(heading(game)).not.toHaveText(before)
}

async function playOut(game: Game, word: string) {
  await asked(game).waitFor()
  while (await asked(game).count()) await answer(game, word)
}

sharedTest(
  'the computer asks, loses, spots a wrong answer, and knows the word after a restart',
  async ({ game }) => {
    await game.set({ Lives: '3' })
    await game.chooseMode('Computer guesses')
    await game.page.getByLabel('Language').selectOption('French')
    await game.page.getByRole('textbox').fill('zébu')
    await expect(game.page.getByRole('alert')).toContainText('Don’t tell me the word!')
    await game.page.getByRole('textbox').fill('6')
    await game.press('Enter')

    await expect(status(game)).toContainText(
      /letter E\? That includes .*É.* 3 lives left\. I’m weighing [\d,]+ words/,
    )
    await game.type('7\n')
    await expect(status(game)).toHaveText('Your word has no letter 7.')
    await game.click('Letter 1')
    await game.click('Yes, there')
    await expect(status(game)).toContainText('E, blank, blank')
    await game.menu('undo')
    await expect(asked(game)).toHaveText('E')
    await game.click('Letter 2')
    await game.press('Enter')
    await expect(asked(game)).not.toHaveText('E')
    await answer(game, 'ZEKWYX')
    const question = await heading(game).innerText()

    await game.reload()
    await expect(heading(game)).toHaveText(question)
    await game.click('Take back the answer for E')
    await expect(asked(game)).toHaveText('E')
    await expect(answers(game)).toHaveCount(1)
    await playOut(game, 'ZEKWYX')
    await expect(heading(game)).toHaveText('You beat me!')
    await game.type('zékwyé\n')
    await expect(status(game)).toContainText('You put E at 2, but “zékwyé” has it at 2 and 6.')
    await expect(game.page.locator('.points')).toHaveText(/You 0\s*Computer 0/)
    await game.click('Retype the word')
    await game.type('zékwyx\n')
    await expect(status(game)).toContainText('Well played! That one isn’t in my dictionary.')
    await game.press('Tab')
    await game.press('Enter')
    await expect(status(game)).toContainText('I’ll remember it.')
    await game.press('Enter')
    await game.text('You have taught me 1 word').waitFor()

    await game.restart()
    await game.page.getByRole('textbox').focus()
    await game.type('6\n')
    await asked(game).waitFor()
    while (!(await game.button('That’s my word').count())) await answer(game, 'ZEKWYX')
    await game.click('That’s my word')
    await expect(status(game)).toContainText('Got it! zékwyx. I found your word without a miss.')
    await expect(game.page.locator('.points')).toHaveText(/You 1\s*Computer 1/)
    expect(game.answers()).toEqual([])
  },
)
