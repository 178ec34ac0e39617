import type { SameAs } from '../../shared/lists/identity'
import type { Storage } from '../storage/storage'
import { Copies } from './copies'
import type { Importer } from './importer'
import { MediaKeeper } from './media/keeper'
import { MediaTaker, type TakerParts } from './media/taker'
import type { OwnLists } from './own-lists'
import { Recogniser } from './recogniser'
import type { Registry } from './registry'

/** What follows the player's lists from place to place. */
export interface ListKeeping {
  copies: Copies
  recogniser: Recogniser
  media: MediaKeeper
  taker: MediaTaker
  /** Writing a list needs the whole importer, which a launch into a saved round can do without. */
  ownLists: () => Promise<OwnLists>
  /** Resolves when the lists of an older format have all been taken over. */
  upgraded: Promise<unknown>
}

function upgrade(registry: Registry, storage: Storage, recogniser: Recogniser): Promise<unknown> {
  const loaded = import('./upgrade')
  const prepared = loaded.then(({ prepareOldLists }) => prepareOldLists(registry, storage))
  registry.upgraded = prepared.catch(console.error)
  return prepared
    .then(async () => (await loaded).recogniseOldLists(registry, recogniser))
    .catch(console.error)
}

/** Sets that up at launch. The importer is one that the player cannot cancel. */
export function keepLists(
  registry: Registry,
  storage: Storage,
  importer: Importer,
  onJoined: (sameAs: SameAs) => void,
  taking: Pick<TakerParts, 'readFromFile' | 'scale' | 'onBroken'>,
): ListKeeping {
  const copies = new Copies(registry, importer, storage.writer)
  const recogniser = new Recogniser(registry, copies, onJoined)
  const media = new MediaKeeper(registry, storage)
  const taker = new MediaTaker({ ...taking, registry, copies, keeper: media })
  let loaded: Promise<OwnLists> | undefined
  const ownLists = (): Promise<OwnLists> =>
    (loaded ??= import('./own-lists').then(({ OwnLists }) => new OwnLists(registry, storage.writer)))
  const isOld = registry.record.upgrades.length > 0
  return {
    copies,
    recogniser,
    media,
    taker,
    ownLists,
    upgraded: isOld ? upgrade(registry, storage, recogniser) : Promise.resolve(),
  }
}
