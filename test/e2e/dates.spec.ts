import { expect, test, type Game } from './game'

const dateField = (game: Game, name: string) => game.dialog.getByRole('group', { name, exact: true })

test('days are chosen in the interface’s language, for work and for the report', async ({ game }) => {
  const year = new Date().getFullYear()
  await game.startWith('otter')
  await game.giveUp()
  await game.set({ Language: 'Deutsch' })
  await game.menu('setWork')
  const due = dateField(game, 'Fällig am')
  await due.getByLabel('Jahr').selectOption(String(year + 2))
  await due.getByLabel('Monat').selectOption({ label: 'Mai' })
  await due.getByLabel('Tag').selectOption('31')
  await due.getByLabel('Monat').selectOption({ label: 'Jun' })
  await expect(due.locator(':checked')).toHaveText(['30', 'Jun', String(year + 2)])
  await game.click('Aufgabe stellen')
  // The Class screen takes the form's place once the work is stored, and would take the report's too.
  await expect(game.page.locator('dialog.class-screen[open]')).toBeVisible()
  await expect
    .poll(() => game.page.evaluate(() => window.hangman.readTasks()))
    .toMatchObject([{ due: `${year + 2}-06-30` }])

  await game.menu('report')
  await game.select('Zeitraum', 'Tage wählen')
  const word = game.dialog.getByRole('columnheader', { name: 'otter' })
  await expect(word).toBeVisible()
  for (const end of ['Von', 'Bis'])
    await dateField(game, end)
      .getByLabel('Jahr')
      .selectOption(String(year - 2))
  await expect(word).toHaveCount(0)
  await dateField(game, 'Bis')
    .getByLabel('Jahr')
    .selectOption(String(year + 1))
  await expect(word).toBeVisible()
})

test('work that is set in December for January is due in the new year', async ({ game }) => {
  await game.startWith('otter')
  await game.page.clock.setFixedTime(new Date(2040, 11, 10, 12))
  await game.menu('setWork')
  const due = dateField(game, 'Due')
  await due.getByLabel('Day').selectOption('20')
  await due.getByLabel('Month').selectOption({ label: 'Jan' })
  await expect(due.getByLabel('Year')).toHaveValue('2041')
  await game.click('Set work')
  await expect
    .poll(() => game.page.evaluate(() => window.hangman.readTasks()))
    .toMatchObject([{ due: '2041-01-20' }])
})
