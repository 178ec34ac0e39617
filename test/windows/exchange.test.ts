// Runs on Linux, on Windows and on Linux again. Each run leaves a backup in one folder, and opens all that are there.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { computer, PETS, school } from '../unit/electron/archive/computers'
import { valueOf } from '../unit/shared/game/rounds'

const FOLDER = String(process.env['HANGMAN_EXCHANGE'])

/** Each is a title that Windows, or every system, refuses as the name of a file. */
const TITLES = ['CON', 'nul.txt', 'Week 1: a/b?', 'Ends in a dot.', 'pets', 'Élèves 日本語']

const summaryOf = async ({ results, filledLibrary }: ReturnType<typeof computer>) => ({
  results: await results(),
  lists: (await filledLibrary()).own
    .map(({ id, title, contents }) => `${id} ${title} ${contents?.count}`)
    .sort(),
})

it('saves a backup', async () => {
  const first = await school()
  for (const [at, title] of TITLES.entries())
    valueOf(await first.lists.create({ ...PETS, title, text: `${'o'.repeat(at + 2)}h\n` }))
  copyFileSync(await first.save(), join(FOLDER, `${process.platform}.hangman`))
  writeFileSync(join(FOLDER, `${process.platform}.json`), JSON.stringify(await summaryOf(first)))
  expect((await summaryOf(first)).lists).toHaveLength(TITLES.length + 1)
})

it('opens the backup of each system whole', async () => {
  const systems = readdirSync(FOLDER).flatMap((name) => /^(.+)\.hangman$/.exec(name)?.[1] ?? [])
  expect(systems).toEqual(expect.arrayContaining(String(process.env['HANGMAN_SYSTEMS']).split(',')))
  for (const system of systems) {
    const empty = computer()
    await empty.add(join(FOLDER, `${system}.hangman`))
    expect(await summaryOf(empty), system).toEqual(
      JSON.parse(readFileSync(join(FOLDER, `${system}.json`), 'utf8')),
    )
  }
})
