import { strToU8, zipSync } from 'fflate'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, sharedTest, test, type Game } from './game'

const UNITS = '# format: hangman\n\n# section: Pets\ncat | chat\n\n# section: Food\nmilk | lait\negg | oeuf\n'

const tick = (game: Game, name: string | RegExp) =>
  game.dialog.getByRole('checkbox', { name }).first().click()
const pinBox = (game: Game) => game.page.getByRole('dialog', { name: 'This needs the teacher’s PIN' })

async function enterPin(game: Game, pin: string) {
  await pinBox(game).getByLabel('PIN', { exact: true }).fill(pin)
  await game.press('Enter')
}

async function declinePin(game: Game) {
  await pinBox(game).locator('.buttons').getByRole('button', { name: 'Cancel' }).click()
  await expect(pinBox(game)).toHaveCount(0)
}

async function addPlayers(game: Game, names: string) {
  await game.page.getByRole('button', { name: /^Players/ }).click()
  await game.dialog.getByLabel('Names').fill(names)
  await game.click('Add')
}

sharedTest(
  'a match is set up with a section, a direction and dealt teams, which are remembered',
  async ({ game }) => {
    await game.startWith(UNITS)
    await addPlayers(game, 'Ana\nBen\nCleo\nDev')
    await expect(game.dialog.getByText('Dev')).toBeVisible()
    await game.chooseMode('Classroom')
    await game.dialog.getByLabel('Team 1', { exact: true }).fill('Badgers')
    await game.click('Deal into teams')
    const members = () => game.dialog.getByRole('list', { name: 'Members of Badgers' }).getByRole('listitem')
    await expect(members()).toHaveCount(2)
    const dealt = await members().allInnerTexts()
    await tick(game, /Food/)
    await game.select('Direction', 'Word to clue')
    await game.select('Scene', 'Snowman')
    await game.dialog.getByRole('radio', { name: 'All the words' }).click()
    await game.click('Start')
    await expect(game.text('Word 1 of 1')).toBeVisible()
    await expect(game.page.locator('.turn')).toContainText('Badgers')
    const [moved, away] = dealt.map((name) => name.trim())
    const cards = game.page.locator('.scores li')
    await expect(cards.first()).toContainText(new RegExp(`${moved}.*${away}`))
    await game.click('Teams')
    await game.click(moved)
    await game.click('Move to Team 2')
    await game.click(away)
    await game.click('Absent today')
    await game.closeDialog()
    await expect(cards.last()).toContainText(moved)
    await expect(cards.getByText(away)).toHaveCount(0)
    for (const change of ['Give Team 2 a point', 'Give Team 2 a point', 'Take a point from Team 2'])
      await game.click(change)
    await expect(cards.locator('b')).toHaveText(['0', '1'])
    await game.type('zchat')
    await expect(game.verdict).toHaveText('Solved by Badgers!')
    await expect(game.page.locator('.play [role=status]')).toContainText('Solved by Badgers! Found with 1')
    await game.click('See the result')
    await expect(game.text('Victory for Badgers!')).toBeVisible()
    await expect(game.page.locator('#ranking li').last()).toContainText(moved)
    await expect(game.page.locator('.recap li')).toHaveText([/cat\s*chat/])
    await game.click('Back to the list')

    await game.restart()
    await game.chooseMode('Classroom Teams')
    await expect(members()).toHaveText([`${away} (absent)`])
    await expect(game.dialog.getByLabel('Scene')).toHaveValue('Snowman')
    await game.click('Start')
    await expect(game.text('Word 1 of 1')).toBeVisible()
    await game.expectBoard('____')
  },
)

sharedTest('a mix is saved, deleted, brought back and played', async ({ game }) => {
  await game.startWith('cat', 'Mine.txt')
  await game.menu('library')
  await game.click('New mix')
  await game.dialog.getByLabel('Name of the mix').fill('Week 3')
  await game.click('Save the mix')
  await expect(game.text('Tick at least two lists.')).toBeVisible()
  await tick(game, /^Space/)
  await game.click('Save the mix')
  await game.click('Delete the mix Week 3')
  await expect(game.button(/^Week 3/)).toHaveCount(0)
  await game.notices.getByRole('button', { name: 'Undo' }).click()
  await expect(game.button(/^Week 3/)).toBeVisible()
  await game.restart()
  await game.menu('library')
  await game.click(/^Week 3.*2 lists/)
  await game.expectTitle('Week 3')
})

test('the lock keeps a pupil to the chosen lists, until its folder is deleted', async ({ game }) => {
  await game.startWith('cat', 'Mine.txt')
  await addPlayers(game, 'Ana\nBen')
  await expect(game.dialog.getByText('Ben')).toBeVisible()
  await game.menu('library')
  await game.click('Lock to lists')
  await game.dialog.getByLabel('PIN', { exact: true }).fill('24681357')
  await game.dialog.getByLabel('PIN again').fill('24681357')
  await game.click('Lock')
  await expect(game.button('Locked')).toBeVisible()
  await game.restart()
  expect(readFileSync(join(game.data, 'lock', 'lock.json'), 'utf8')).not.toContain('24681357')

  const other = game.file('Other.txt', 'horse')
  const manifest = strToU8(JSON.stringify({ format: 'hangman', version: 1, madeAt: 0 }))
  const backup = game.file('Class.hangman', zipSync({ 'manifest.json': manifest }))
  for (const attempt of [
    ...['open', 'newList', 'settings', 'report', 'backUp', 'setWork'].map(
      (command) => () => game.menu(command),
    ),
    () => game.drop(other),
    () => game.launchAgain(other),
    () => game.launchAgain(backup),
    () => game.paste({ text: 'one\ntwo' }),
    () => game.chooseMode('Daily word'),
    () => addPlayers(game, 'Intruder'),
  ]) {
    await attempt()
    await declinePin(game)
    if (await game.dialog.count()) await game.closeDialog()
    await game.expectTitle('Mine')
  }

  await game.page.getByRole('button', { name: /^Players/ }).click()
  await expect(game.dialog.getByRole('button', { name: /Intruder/ })).toHaveCount(0)
  await game.dialog.getByRole('button', { name: /^Ben/ }).click()
  await expect(game.page.locator('header')).toContainText('Ben')
  await game.expectTitle('Mine')
  await game.expectBoard('___')

  await game.menu('library')
  await expect(game.dialog.locator('.card')).toHaveCount(1)
  await game.click('Options for Mine')
  await game.click('Preview and options')
  await enterPin(game, '1111')
  await expect(game.text('That is not the PIN.')).toBeVisible()
  await enterPin(game, '24681357')
  await expect(game.button('Show the words')).toBeVisible()
  await game.press('Escape')
  await game.closeDialog()
  await game.click('Locked')
  await declinePin(game)

  await game.app.close()
  rmSync(join(game.data, 'lock'), { recursive: true })
  await game.start()
  await game.open('Other', 'horse')
})
