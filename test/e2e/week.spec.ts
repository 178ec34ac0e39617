import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, Game, test } from './game'
import { ankiDeck, hum, photos } from './media-files.mjs'

const WORDS = { cat: 'It purrs', horse: 'It neighs', sheep: 'It bleats' }
const HANDOUT = (sheep: string) =>
  `# title: Farm\n# section: Week 1\ncow | It moos\n# section: Week 2\ncat | It purrs\nhorse | It neighs\n${sheep} | It bleats\n`

/** Answers the next save dialogs with the name that they offer, in this folder or else in the one that they offer. */
const saveTo = (game: Game, folder?: string) =>
  game.app.evaluate(({ dialog }, chosen) => {
    dialog.showSaveDialog = (async (_: unknown, { defaultPath }: { defaultPath: string }) => ({
      canceled: false,
      filePath: chosen ? defaultPath.replace(/^.*(?=[\\/])/, () => chosen) : defaultPath,
    })) as typeof dialog.showSaveDialog
  }, folder)

/** The word whose clue is on the screen. */
async function wordAsked(game: Game) {
  const screen = await game.page.locator('.clue').innerText()
  return Object.entries(WORDS).find(([, clue]) => screen.includes(clue))?.[0] ?? ''
}

async function learn(game: Game, from: number, until: number, size: number) {
  for (let done = from; done < until; done++) {
    await game.text(`${done} of ${size} words`).waitFor()
    await expect.poll(() => game.board()).toMatch(/^_+$/)
    await game.type(await wordAsked(game))
    await game.click('Next word')
  }
}

async function takeTest(game: Game, size: number, mistakes: Record<string, string> = {}) {
  for (let place = 1; place <= size; place++) {
    await game.text(`Word ${place} of ${size}`).waitFor()
    const word = await wordAsked(game)
    await game.type(`${mistakes[word] ?? word}\n`)
  }
  await game.text('You have finished!').waitFor()
}

async function startAs(game: Game, name: string) {
  await game.dialog.getByRole('textbox').fill(name)
  await game.click('Start')
  await expect(game.dialog).toHaveCount(0)
}

async function handIn(game: Game, folder?: string) {
  await saveTo(game, folder)
  await game.click('Hand in')
  await expect(game.notices).toContainText('is saved. Send it to your teacher')
}

async function setWork(teacher: Game, shared: string) {
  await teacher.startWith(HANDOUT('shep'), 'Farm.txt')
  await teacher.click('Players')
  await teacher.click('I am a teacher')
  await teacher.dialog.getByLabel('Names', { exact: true }).fill('Ada Lund\nBenjamin Roth\nCy Moss\nDi Park')
  await teacher.dialog.getByRole('combobox', { name: 'Class' }).fill('3B')
  await teacher.click('Add')
  await teacher.menu('setWork')
  await teacher.dialog.getByRole('checkbox', { name: 'Week 1' }).uncheck()
  await expect(teacher.dialog.getByLabel('Title')).toHaveValue('Farm, Week 2')
  await teacher.select('Then a test', 'By meaning')
  await teacher.text(/^A shorter list/).click()
  await teacher.select('Their words', 'The first 2')
  await teacher.dialog.getByRole('checkbox', { name: 'Benjamin Roth' }).check()
  await saveTo(teacher, shared)
  await teacher.click('Save as a file…')
  await expect(teacher.notices).toContainText('give “Farm, Week 2 (B).hangman” to those')
  await teacher.click('Dismiss')
}

/** The teacher mends a word in the handout, and saves the work again. */
async function correct(teacher: Game) {
  teacher.file('Farm.txt', HANDOUT('sheep'))
  await teacher.click('Change…')
  await expect(teacher.dialog).toContainText('cat · horse · sheep')
  await teacher.click('Save as a file…')
  await expect(teacher.notices).toContainText('is saved')
  await teacher.closeDialog()
}

async function lock(game: Game) {
  await game.menu('library')
  await game.click('Lock to lists')
  for (const label of ['PIN', 'PIN again']) await game.dialog.getByLabel(label, { exact: true }).fill('1234')
  await game.click('Lock')
  await game.button('Locked').waitFor()
}

const rows = (game: Game) => game.dialog.locator('tbody tr')

test('a week of work goes from the teacher to two laptops, and the marks come back', async ({
  game: teacher,
}) => {
  test.setTimeout(180_000)
  const shared = join(teacher.folder, 'shared')
  const handedIn = join(shared, 'Handed in')
  const file = join(shared, 'Farm, Week 2.hangman')
  const first = new Game()
  const second = new Game()
  mkdirSync(handedIn, { recursive: true })
  try {
    await setWork(teacher, shared)

    // Ada begins on a laptop that has never been used, and goes on there after the correction.
    await first.start([file])
    await startAs(first, 'ada lund')
    await first.expectTitle('Farm, Week 2')
    while ((await wordAsked(first)) === 'sheep') {
      await first.giveUp()
      await first.click('Next word')
    }
    await learn(first, 0, 1, 3)
    await first.click('Work: 1 to do')
    await handIn(first, handedIn)
    await first.closeDialog()
    const early = readFileSync(join(handedIn, 'ada lund - Farm, Week 2.hangman'))
    await correct(teacher)
    await first.launchAgain(file)
    await expect(first.dialog).toContainText('This replaces the earlier version')
    await first.dialog.getByRole('button', { name: 'ada lund' }).click()
    await learn(first, 1, 3, 3)
    await first.click('Start the test')
    await takeTest(first, 3, { horse: 'hors' })
    await expect(first.button('Take the test again')).toHaveCount(0)
    await handIn(first)
    await first.drop(file)
    await first.dialog.getByRole('button', { name: 'ada lund' }).click()
    await expect(first.page.locator('.work')).toContainText(
      /You have finished!.*2 out of 3.*You have handed it in/,
    )
    await first.app.close()

    // Benjamin has the shorter list, on a laptop that is locked, and types his name otherwise.
    await second.start()
    await lock(second)
    const before = ['settings', 'lock/lock'].map(second.stored)
    await second.drop(file.replace('2.', '2 (B).'))
    await startAs(second, 'Benjamin')
    await expect(second.lives).toHaveText('10/10')
    await learn(second, 0, 2, 2)
    await second.click('Start the test')
    await takeTest(second, 2)
    await handIn(second, handedIn)
    await second.app.close()
    expect(['settings', 'lock/lock'].map(second.stored)).toEqual(before)

    // Cy works on the teacher's own computer, and Di does nothing.
    await teacher.click('Players')
    await teacher.click('Cy Moss')
    await teacher.click('Start')
    await learn(teacher, 0, 3, 3)
    await teacher.click('Start the test')
    await takeTest(teacher, 3, { cat: 'kat', sheep: 'ship' })

    writeFileSync(join(handedIn, 'Monday.hangman'), early)
    writeFileSync(join(handedIn, 'Di.hangman'), early.subarray(0, 100))
    await teacher.drop(handedIn)
    await expect(teacher.dialog.getByLabel('Who is “Benjamin”?')).toHaveValue('Benjamin Roth (3B)')
    await teacher.click('Add')
    await expect(teacher.notices).toContainText(['“Di.hangman” is damaged', '3 files added'])
    const standing = [
      /Ada Lund.*3\/3\s*2\/3/,
      /Benjamin Roth.*2\/2\s*2\/2/,
      /Cy Moss.*3\/3\s*1\/3/,
      /Di Park.*Not handed in/,
    ]
    await expect(rows(teacher)).toHaveText(standing)
    await expect(teacher.dialog).toContainText('3 of 4 handed in')
    await teacher.drop(handedIn)
    await expect(teacher.notices.last()).toContainText('Those 3 files were here already.')
    await expect(rows(teacher)).toHaveText(standing)

    await rows(teacher).filter({ hasText: 'Cy Moss' }).getByRole('button', { name: 'Allow another' }).click()
    await teacher.text('May take another').waitFor()
    await teacher.closeDialog()
    await teacher.click('Take the test again')
    await takeTest(teacher, 3)

    await teacher.menu('report')
    await teacher.dialog.getByRole('radio', { name: 'Marks' }).click()
    await expect(teacher.dialog.getByRole('columnheader')).toHaveText(['Player', 'Farm, Week 2'])
    await expect(rows(teacher)).toHaveText([
      /Ada Lund\s*2\/3/,
      /Benjamin Roth\s*2\/2/,
      /Cy Moss\s*1\/3.*3\/3/,
      /Di Park\s*–/,
    ])
    await teacher.click('Export as CSV…')
    await expect(teacher.notices.last()).toContainText('Saved.')
    await teacher.drop(join(shared, readdirSync(shared).find((name) => name.endsWith('.csv')) ?? ''))
    await expect(teacher.notices).toContainText('is a report of results that Hangman exported')
    expect([...first.errors, ...second.errors]).toEqual([])
  } finally {
    await Promise.all([first.dispose(), second.dispose()])
  }
})

test('the pictures and sounds of a task play on a computer that has never seen its list', async ({
  game,
}) => {
  await game.start()
  const [picture] = await photos(game.app, 1)
  await game.drop(
    game.file('Tiere.apkg', await ankiDeck([{ word: 'hund', clue: 'dog', picture, sound: hum(0.5) }])),
  )
  await game.expectTitle('Tiere')
  await game.menu('setWork')
  await game.select('Then a test', 'By sound')
  await saveTo(game, game.folder)
  await game.click('Save as a file…')
  await expect(game.notices).toContainText('is saved')
  await game.app.close()
  for (const path of [game.data, join(game.folder, 'Tiere.apkg')]) rmSync(path, { recursive: true })

  await game.start([join(game.folder, 'Tiere.hangman')])
  await startAs(game, 'Ada')
  await expect(game.page.locator('.clue-picture img')).toHaveJSProperty('naturalWidth', 900)
  await game.type('hund\n')
  await game.click('Start the test')
  await game.text('Word 1 of 1').waitFor()
  await game.type('hund\n')
  await expect.poll(() => game.answers().at(-1)).toMatchObject({ given: 'sound', won: true })
})

test('a class is given a setting, moved up, put away, restored and erased as a whole', async ({ game }) => {
  await game.startWith('otter')
  await game.click('Players')
  await expect(game.dialog).not.toContainText(/class/i)
  await game.click('I am a teacher')
  await game.dialog.getByLabel('Names', { exact: true }).fill('Name,Class\nAda,3B\nBo,3B\nCy,3B\nDi,4A')
  await game.click('Add')
  await game.menu('setWork')
  await game.click('Set work')
  await expect(rows(game)).toHaveCount(3)
  await game.click('Pupils')
  const choose = async (className: string, action: string) => {
    await game.click(`Options for ${className}`)
    await game.click(action)
  }
  await game.dialog.getByRole('checkbox', { name: 'Tick Cy' }).check()
  await game.click('Move to a class…')
  await game.dialog.getByRole('combobox', { name: 'Class' }).fill('4a')
  await game.click('Save')
  await choose('3B', 'Apply a setting…')
  await game.select('Set it to', '12')
  await game.click('Apply')
  await choose('3B', 'Move up a year…')
  await game.click('Save')
  await expect(game.dialog.getByRole('heading', { level: 3 })).toHaveText(['In no class', '4A', '4B'])
  await game.click('Ada')
  await expect(game.dialog).toContainText('Work for Ada')
  await game.click('Not now')
  await expect(game.lives).toHaveText('12/12')

  await game.menu('players')
  for (const then of ['Restore the class', 'Erase the class…']) {
    await choose('4B', 'Put away')
    await game.text('Put away (2)').click()
    await game.click(then)
  }
  await game.click('Erase for good')
  await expect(game.notices).toContainText('4B and all their data have been erased.')
  await game.app.close()
  expect(game.stored('players').players.map(({ name }: { name: string }) => name)).toEqual(['', 'Cy', 'Di'])
  expect(game.stored('tasks').tasks).toEqual([])
})
