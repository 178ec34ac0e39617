import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { Document } from '../../../../electron/storage/document'
import { SETTINGS } from '../../../../electron/storage/formats'
import { migrationSteps } from '../../../../electron/storage/migrations/folder-1'
import { parseStored } from '../../../../electron/storage/stored-text'
import { Writer } from '../../../../electron/storage/writer'
import { NEW_ROSTER } from '../../../../shared/players/roster'
import { NEW_SESSION } from '../../../../shared/game/session/session'
import { filesIn, launch, newFolder, refuseWrites } from './data-folder'

const FIXTURE = 'test/fixtures/stored-v1'
const OLD_FILES = Object.fromEntries(
  Object.entries(filesIn(FIXTURE)).filter(([name]) => !name.endsWith('.txt')),
)

function oldFolder(): string {
  const folder = newFolder()
  cpSync(FIXTURE, folder, { recursive: true })
  return folder
}

const stepsFor = (folder: string) =>
  migrationSteps(folder, new Document(join(folder, 'settings.json'), SETTINGS, new Writer(() => undefined)))

async function migrated(folder: string): Promise<Record<string, string>> {
  const { settled, notices } = launch(folder)
  await settled()
  expect(notices).toEqual([])
  return filesIn(folder)
}

it('gives everything to the first player, and copies the old files before any is written', async () => {
  const { folder, storage, settled } = launch(oldFolder())
  expect([storage.roster, storage.settings]).toMatchObject([NEW_ROSTER, { theme: 'dark', lives: 9 }])
  storage.player().session.set(NEW_SESSION)
  await settled()
  await migrated(folder)
  expect(filesIn(join(folder, 'format-1'))).toEqual(OLD_FILES)
  expect(await storage.player('first').history.read()).toHaveLength(3)
})

it('leaves settings that a release of format 1 knows to be newer', async () => {
  const files = await migrated(oldFolder())
  for (const name of ['settings.json', 'settings.json.bak'])
    expect(parseStored({ ...SETTINGS, migrations: [] }, files[name] ?? '', 'data')).toEqual({
      state: 'newer',
    })
})

it('ends the same after a stop at any step', async () => {
  const whole = await migrated(oldFolder())
  const { length } = await stepsFor(oldFolder())
  expect(length).toBeGreaterThan(Object.keys(OLD_FILES).length)
  for (let taken = 0; taken <= length; taken++) {
    const folder = oldFolder()
    for (const step of (await stepsFor(folder)).slice(0, taken)) await step()
    expect(await migrated(folder), `After ${taken} steps`).toEqual(whole)
  }
}, 60_000)

it('leaves no half-written file in the copy', async () => {
  const folder = oldFolder()
  for (const step of (await stepsFor(folder)).slice(0, 2)) await step()
  writeFileSync(join(folder, 'format-1.unfinished', 'game.json.tmp-1234567890abcdef'), '{"vers')
  expect(await migrated(folder)).toEqual(await migrated(oldFolder()))
})

it('plays from the old files while the disk is read-only, and copies them once it is not', async () => {
  const { folder, storage, notices, settled } = launch(oldFolder())
  const allowWrites = refuseWrites(folder)
  await settled()
  expect([notices, storage.settings.lives]).toEqual([['cannot-write'], 9])
  allowWrites()
  storage.player().session.set(NEW_SESSION)
  await settled()
  expect(filesIn(join(folder, 'format-1'))).toEqual(OLD_FILES)
})

it('makes no copy of a folder that this release began', async () => {
  const { folder, storage, settled } = launch()
  storage.player().session.set(NEW_SESSION)
  await settled()
  expect(Object.keys(await migrated(folder))).toEqual(['game.json', 'game.json.bak'])
})
