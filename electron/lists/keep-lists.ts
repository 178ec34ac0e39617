import type { SameAs } from '../../shared/lists/identity'
import type { Storage } from '../storage/storage'
import { Copies } from './copies'
import type { Importer } from './importer'
import { Recogniser } from './recogniser'
import type { Registry } from './registry'

/** What follows the player's lists from place to place. */
export interface ListKeeping {
  copies: Copies
  recogniser: Recogniser
  /** Resolves when the lists of an older format have all been taken over. */
  upgraded: Promise<unknown>
}

/** Sets that up at launch. The importer is one that the player cannot cancel. */
export function keepLists(
  registry: Registry,
  storage: Storage,
  importer: Importer,
  onJoined: (sameAs: SameAs) => void,
): ListKeeping {
  const copies = new Copies(registry, importer, storage.writer)
  const recogniser = new Recogniser(registry, copies, onJoined)
  if (registry.record.upgrades.length === 0) return { copies, recogniser, upgraded: Promise.resolve() }
  const loaded = import('./upgrade')
  const prepared = loaded.then(({ prepareOldLists }) => prepareOldLists(registry, storage))
  registry.upgraded = prepared.catch(console.error)
  const upgraded = prepared.then(async () => (await loaded).recogniseOldLists(registry, recogniser))
  return { copies, recogniser, upgraded: upgraded.catch(console.error) }
}
