import { execFileSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { findElectron } from '../../../scripts/setup/electron.mjs'
import { expect, test } from '../game'

test('on a full disk the game goes on with one warning, and saves when there is room again', async ({
  game,
}) => {
  await game.startWith('cat')
  await game.type('a')
  await expect.poll(async () => game.stored('game').play.round.moves).toHaveLength(1)
  // A limit on file size cuts writes short as a full disk does, and needs no mount.
  const limit = (bytes) => execFileSync('prlimit', [`--pid=${game.app.process().pid}`, `--fsize=${bytes}:`])
  limit(40)
  await game.type('zct')
  await expect(game.verdict).toHaveText('You win!')
  await expect(game.page.getByRole('alert')).toHaveText([/the disk is full or read-only/])
  expect(game.stored('game').play.round.moves).toHaveLength(1)
  limit('unlimited')
  await game.press('Enter')
  await game.restart()
  await game.menu('statistics')
  await expect(game.dialog.locator('dd').first()).toHaveText('1')
})

test('on a read-only disk the game resumes and goes on with one warning', async ({ game }) => {
  await game.startWith('cat')
  await game.type('a')
  await game.app.close()
  // Root writes anywhere, unless it gives up that power.
  const asPlayer = process.getuid() === 0 ? 'setpriv --bounding-set=-dac_override' : ''
  const executable = game.file(
    'electron',
    `#!/bin/sh\nexec ${asPlayer} '${(await findElectron()).executable}' "$@"\n`,
  )
  chmodSync(executable, 0o755)
  execFileSync('chmod', ['-R', 'a-w', game.data])
  try {
    await game.start([], { executable })
    await game.type('ct')
    await expect(game.verdict).toHaveText('You win!')
    await expect(game.page.getByRole('alert')).toHaveText([/the disk is full or read-only/])
    await game.menu('newList')
    await game.dialog.locator('textarea').fill('kept')
    await game.click('Save')
    await expect(game.text(/That could not be saved/)).toBeVisible()
    await expect(game.dialog.locator('textarea')).toHaveValue('kept')
  } finally {
    execFileSync('chmod', ['-R', 'u+w', game.data])
  }
})
