import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findElectron } from '../../../scripts/setup/electron.mjs'
import { expect, test, type Game } from '../game'
import { playerFolder, sessionIn } from '../../../scripts/drive/stored.mjs'

const WARNING = /the disk is full or read-only/

/** Starts the app with a disk of its own on its data folder: a mount that no other process has. */
async function startOnDisk(game: Game, mount: string, files: string[] = []) {
  const { executable: electron } = await findElectron()
  // In its own namespace every user is root, and root needs --no-sandbox.
  const script = `#!/bin/sh\nexec unshare --map-root-user --mount sh -c '${mount} && exec "$0" "$@"' '${electron}' "$@" --no-sandbox\n`
  const executable = game.file('electron', script)
  chmodSync(executable, 0o755)
  mkdirSync(game.data, { recursive: true })
  await game.start(files, { executable })
  return join('/proc', String(await game.app.evaluate(() => process.pid)), 'root', game.data)
}

test('on a full disk the game goes on with one warning, and saves when there is room again', async ({
  game,
}) => {
  const disk = await startOnDisk(game, `mount -t tmpfs -o size=16m none ${game.data}`, [
    game.file('words.txt', 'cat'),
  ])
  const read = (name) => readFileSync(join(playerFolder(disk), name), 'utf8')
  const moves = async () => sessionIn(disk).play.round.moves
  await game.expectBoard('___')
  await game.type('a')
  await expect(async () => expect(await moves()).toHaveLength(1)).toPass()
  expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(17e6))).toThrow('ENOSPC')
  await game.type('zct')
  await expect(game.verdict).toHaveText('You win!')
  await expect(game.page.getByRole('alert')).toHaveText([WARNING])
  expect(await moves()).toContainEqual({ kind: 'letter', key: 'a' })
  rmSync(join(disk, 'filler'))
  await game.press('Enter')
  await expect(() => expect(read('log.jsonl')).toContain('"word":"cat"')).toPass()
})

test('the game starts on a disk that is full already', async ({ game }) => {
  await startOnDisk(game, `mount -t tmpfs -o size=4k none ${game.data} && echo >${game.data}/filler`, [
    game.file('words.txt', 'cat'),
  ])
  await game.expectBoard('___')
  await game.type('cat')
  await expect(game.verdict).toHaveText('You win!')
  await expect(game.page.getByRole('alert')).toHaveText([WARNING])
})

test('on a read-only disk the game resumes and goes on with one warning', async ({ game }) => {
  await game.startWith('cat')
  await game.type('a')
  await game.app.close()
  await startOnDisk(game, `mount --bind -o ro ${game.data} ${game.data}`)
  await game.type('ct')
  await expect(game.verdict).toHaveText('You win!')
  await expect(game.page.getByRole('alert')).toHaveText([WARNING])
  await game.menu('newList')
  await game.words.fill('kept')
  await game.click('Save')
  await expect(game.text(/That could not be saved/)).toBeVisible()
  await game.expectTyped('kept')
})
