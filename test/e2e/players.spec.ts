import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { skipWelcome } from '../../scripts/drive/launch.mjs'
import { expect, sharedTest, type Game } from './game'

async function switchTo(game: Game, name: string) {
  await game.click('Players')
  await game.click(name)
  await expect(game.dialog).toHaveCount(0)
  await expect(game.button('Players')).toHaveText(name)
}

async function add(game: Game, names: string) {
  await game.dialog.getByLabel('Names', { exact: true }).fill(names)
  await game.click('Add')
}

const roundsPlayed = (game: Game) =>
  game.page.evaluate(async () => (await window.hangman.readStatistics()).overall.rounds)

sharedTest('two children share one computer', async ({ game }) => {
  await game.startWith('otter')
  await game.type('t')
  await game.click('Players')
  await add(game, 'Ada')
  await add(game, '1. Bo\n2. ada')
  await expect(game.dialog).toContainText('Already a player: ada.')
  await game.closeDialog()
  await expect(game.button('Players')).toHaveText('Ada')

  await game.click('Players')
  await game.click('Bo')
  await skipWelcome(game.page)
  await game.expectBoard('_____')
  await game.set({ Lives: '3' })
  await expect(game.lives).toHaveText('3/3')
  await game.type('oter')
  await switchTo(game, 'Ada')
  await game.expectBoard('_tt__')
  await expect(game.lives).toHaveText('7/7')
  expect(await roundsPlayed(game)).toBe(0)

  await game.chooseMode('Classroom')
  await game.click('Start')
  await expect(game.dialog).toHaveCount(0)
  await game.type('r')
  await switchTo(game, 'Bo')
  await expect(game.notices).toContainText('The match waits until Ada plays again.')
  await game.restart()
  await expect(game.verdict).toHaveText('You win!')
  expect(await roundsPlayed(game)).toBe(1)
  await switchTo(game, 'Ada')
  await game.expectBoard('____r')

  await game.click('Players')
  for (const then of ['Restore', 'Erase…']) {
    await game.click('Edit Bo')
    await game.click('Remove')
    await game.text('Removed players (1)').click()
    await game.click(then)
  }
  expect(readdirSync(join(game.data, 'players'))).toHaveLength(2)
  await game.click('Erase for good')
  await expect(game.notices).toContainText('Bo and all their data have been erased.')
  expect(readdirSync(join(game.data, 'players'))).toEqual([game.stored('players').currentId])
})
