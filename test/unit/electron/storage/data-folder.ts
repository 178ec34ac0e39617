import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { readWordFile } from '../../../../electron/lists/disk/read-word-file'
import { Catalogue } from '../../../../electron/lists/catalogue'
import type { BundledFacts } from '../../../../electron/lists/facts'
import { OwnLists } from '../../../../electron/lists/own-lists'
import { Importer } from '../../../../electron/lists/importer'
import { keepLists } from '../../../../electron/lists/keep-lists'
import type { TakerParts } from '../../../../electron/lists/media/taker'
import { Registry } from '../../../../electron/lists/registry'
import { Storage } from '../../../../electron/storage/storage'
import type { StorageNotice } from '../../../../shared/ipc/contract'
import type { Library } from '../../../../shared/lists/library'
import { fail } from '../../../../shared/result'
import type { WordList } from '../../../../shared/import/word-list'

/** An empty folder that goes when the test ends. */
export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** What main builds on a data folder at launch, and the notices that the player gets. No list is bundled by default. */
export function launch(
  folder = newFolder(),
  bundled = newFolder(),
  facts: BundledFacts = {},
  taking: Partial<TakerParts> = {},
) {
  const notices: StorageNotice[] = []
  const storage = new Storage(folder, (notice) => notices.push(notice))
  const registry = new Registry(resolve(bundled), folder, storage.library)
  const importer = new Importer('no worker: every file here is small')
  const keeping = keepLists(registry, storage, importer, () => undefined, {
    readFromFile: () => Promise.resolve(fail({ code: 'not-found' })),
    scale: () => Promise.resolve(undefined),
    onBroken: () => undefined,
    ...taking,
  })
  async function settled(): Promise<void> {
    await keeping.upgraded
    await keeping.copies.settled()
    await storage.writer.settled()
  }
  onTestFinished(settled)
  const told: Library[] = []
  const catalogue = new Catalogue(
    registry,
    storage,
    importer,
    keeping.recogniser,
    (library) => told.push(library),
    () => Promise.resolve(facts),
    keeping.media,
  )
  onTestFinished(() => catalogue.close())
  const lists = new OwnLists(registry, storage.writer)
  /** Opens the library, and waits until it has said something of every file. */
  async function filledLibrary(): Promise<Library> {
    told.push(await catalogue.open())
    await vi.waitUntil(() => !JSON.stringify(told.at(-1)).includes('"state":"waiting"'), { timeout: 20_000 })
    return told.at(-1) as Library
  }
  /** A list as it would be played. */
  async function played(id: string): Promise<WordList | undefined> {
    const file = await registry.find(id)
    const read = file && (await readWordFile(file.path, { choices: registry.record.choices[id] }))
    return read?.ok ? read.value : undefined
  }
  return {
    ...keeping,
    played,
    folder,
    notices,
    storage,
    registry,
    importer,
    catalogue,
    told,
    filledLibrary,
    lists,
    settled,
  }
}

/** The text of every file under a folder, by its path with forward slashes. */
export function filesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  )
  return Object.fromEntries(
    names.sort().map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name), 'utf8')]),
  )
}

/** The texts of the files that have been set aside. */
export const setAsideIn = (folder: string): string[] =>
  Object.entries(filesIn(folder)).flatMap(([name, text]) => (name.includes('.damaged-') ? text : []))

/** Makes every write under a folder fail, even for an administrator. Returns the way to end that. */
export function refuseWrites(folder: string): () => void {
  const away = join(newFolder(), 'away')
  renameSync(folder, away)
  writeFileSync(folder, '')
  return () => {
    rmSync(folder)
    renameSync(away, folder)
  }
}

/** The player whose files lay at the top of a folder of format 1 or 2. */
export function firstPlayerOf(storage: Storage) {
  const first = storage.roster.players.find(({ id }) => storage.player(id).profile.value?.wasFirst)
  return storage.player(first?.id ?? 'nobody')
}
