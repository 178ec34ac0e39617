import { basename, parse } from 'node:path'
import { fingerprintOfWords } from '../../shared/lists/fingerprint'
import { convertOwnLists } from '../storage/migrations/own-lists-1'
import type { Storage } from '../storage/storage'
import { listWordFiles } from './disk/list-word-files'
import type { LibraryRecord } from './library-record'
import type { Recogniser } from './recogniser'
import type { Registry } from './registry'

/** A larger file, or one in the cloud, waits until it is played. */
const MOST_BYTES_READ_UNASKED = 8 * 1024 * 1024

type Played = Map<string, { title: string; words: string[] }>

/** The title that each list last had in play, and the words that anyone has played from it. */
async function playedLists(storage: Storage): Promise<Played> {
  const played: Played = new Map()
  for (const { id } of storage.roster.players) {
    for (const event of await storage.players.data(id).log.read()) {
      if (event.kind !== 'answer') continue
      const words = played.get(event.listId)?.words ?? []
      words.push(event.word)
      played.set(event.listId, { title: event.listTitle, words })
    }
    storage.players.releaseOthers()
  }
  return played
}

function finish(registry: Registry, done: LibraryRecord['upgrades'][number]): void {
  registry.update({ upgrades: registry.record.upgrades.filter((upgrade) => upgrade !== done) })
}

/** Notes what format 2 knew of each list, which is all that there is to recognise it by if its file has gone. */
async function noteIdentities(registry: Registry, storage: Storage, ownPaths: string[]): Promise<void> {
  for (const path of ownPaths) registry.store(registry.adopt(path).id)
  const played = await playedLists(storage)
  const deleted = new Set((await registry.deleted()).map(({ id }) => id))
  const { files, own, choices, sides = {}, known, recent } = registry.record
  const { mixes } = storage.teaching.value
  const named = [mixes.map(({ listIds }) => listIds), storage.lock.value?.listIds ?? []].flat(2)
  const ownPlayed = [...played.keys()].filter((id) => id.startsWith('own-') && !deleted.has(id))
  const noted = [...Object.keys(files), ...ownPlayed].map((id) => {
    const { title, words = [] } = played.get(id) ?? {}
    const fileName = basename(registry.placeOf(id)?.path ?? `${title}.txt`)
    return [
      id,
      { title: title ?? parse(fileName).name, fileName, fingerprint: fingerprintOfWords(words) },
    ] as const
  })
  const ids = new Set([...Object.keys(choices), ...Object.keys(sides), ...named, ...played.keys()])
  registry.update({
    known: { ...Object.fromEntries(noted), ...known },
    recent: [...new Set([...recent, ...ownPlayed.filter((id) => Object.values(own).includes(id))])],
    unplaced: [...ids].filter((id) => id.startsWith('file-') && !Object.hasOwn(files, id)),
  })
}

/** What has to be done before any of the player's lists is read. */
export async function prepareOldLists(registry: Registry, storage: Storage): Promise<void> {
  const { upgrades } = registry.record
  const ownPaths = await listWordFiles(registry.ownFolder).catch(() => [])
  if (upgrades.includes('own-lists')) {
    const paths = [...ownPaths, ...(await registry.deleted()).map(({ path }) => path)]
    const convert = () => convertOwnLists(paths.filter((path) => path.endsWith('.txt')))
    if (await storage.writer.attempt(convert)) finish(registry, 'own-lists')
  }
  if (upgrades.includes('identities')) await noteIdentities(registry, storage, ownPaths)
}

/** Reads each file that is in reach once, so that a list which format 2 held twice becomes one, and gets its copy. */
export async function recogniseOldLists(registry: Registry, recogniser: Recogniser): Promise<void> {
  const { upgrades, known, recent } = registry.record
  if (!upgrades.includes('identities')) return
  // The latest goes last, so that its place and its choices hold.
  for (const id of [...new Set([...recent, ...Object.keys(known)])].reverse()) {
    const file = registry.placeOf(id)
    const found = file && (await registry.inspect(file))
    if (found?.ok && found.value.location !== 'cloud' && found.value.bytes <= MOST_BYTES_READ_UNASKED)
      await recogniser.remember(id)
  }
  finish(registry, 'identities')
}
