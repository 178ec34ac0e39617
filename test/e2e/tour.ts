import { expect, type Game } from './game'

/** Visits every screen, in an English interface, and calls `look` at each. */
export async function tour(game: Game, look: (screen: string) => Promise<void>) {
  const visit = async (screen: string, landmark: string) => {
    await game.page.locator(landmark).filter({ visible: true }).first().waitFor()
    await look(screen)
  }
  await game.open('Tour', 'cat | It purrs\n123\nCat | It purrs')
  await visit('start', '.keys')
  await game.type('azz')
  await game.click('Scene')
  await visit('middle', ':popover-open')
  await game.press('Escape')
  await game.menu('guessWord')
  await visit('guess', 'dialog')
  await game.closeDialog()
  await game.type('ct')
  await visit('win', '.result')
  await game.press('Enter')
  await game.giveUp()
  await game.drop(game.file('empty.txt', ''))
  await visit('loss with a warning', '.warning')
  await game.click('Dismiss')
  for (const [command, landmark] of [
    ['statistics', 'dialog dd'],
    ['settings', 'select'],
    ['help', 'kbd'],
    ['about', 'dialog b'],
    ['modes', '.modes'],
    ['library', '.card'],
  ]) {
    await game.menu(command)
    await visit(command, landmark)
  }
  await game.click('Options for Tour')
  await visit('list options', ':popover-open button')
  await game.click('Preview and options')
  await visit('covered preview', 'table')
  await game.click('Show the words')
  await visit('preview', 'thead')
  await game.menu('newList')
  await game.dialog.locator('.cm-content').fill('cat\ncat')
  await game.press('Escape')
  await visit('editor', '.danger')
  await game.click('Discard')
  await game.click('Players')
  await game.dialog.getByLabel('Names', { exact: true }).fill('Ada\nBo\nBo')
  await game.click('Add')
  await visit('named players', '.problem')
  await game.click('Edit Bo')
  await visit('one player', '.look')
  await game.click('Remove')
  await game.text('Removed players (1)').click()
  await game.click('Erase…')
  await visit('erasing a player', '.danger')
  await game.closeDialog()
  await game.chooseMode('Two players')
  await visit('players', 'dialog input')
  await game.click('Start')
  await visit('secret', '.secret-form')
  await game.type('fox\n')
  await visit('two players', '.keys')
  await game.chooseMode('Daily word')
  await expect(game.dialog).toHaveCount(0)
  await game.giveUp()
  await visit('daily', '.result')
  await game.chooseMode('Evil')
  await game.click('Use the English dictionary')
  await game.button('Evil').waitFor()
  await game.type('ea')
  await game.giveUp()
  await visit('evil', '.result li')
  await game.chooseMode('Classroom')
  await visit('teams', '.teams')
  await game.click('Start')
  await expect(game.dialog).toHaveCount(0)
  await visit('classroom', '.scores')
  await game.click('End match')
  await visit('match result', '.match-result')
}
