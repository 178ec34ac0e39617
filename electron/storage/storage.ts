import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { StorageNotice } from '../../shared/ipc/contract'
import type { Draft } from '../../shared/state/draft'
import type { Places } from '../library/places'
import type { Placement } from '../window/placement'
import { Document } from './document'
import { DRAFT, LIBRARY, WINDOW } from './formats'
import { PlayerData } from './player-data'
import { Resets } from './resets'
import { Writer } from './writer'

/** What an atomic write leaves behind when the app is killed in the middle of it. */
const LEFTOVER = /\.tmp-\d{10}[0-9a-f]{6}$/

/** Everything that the app remembers, in one folder. */
export class Storage {
  readonly writer: Writer
  readonly player: PlayerData
  readonly resets: Resets
  readonly draft: Document<Draft | null>
  readonly places: Document<Places>
  readonly placement: Document<Placement | null>

  constructor(
    readonly folder: string,
    tell: (notice: StorageNotice) => void,
  ) {
    this.writer = new Writer(tell)
    this.player = new PlayerData(folder, this.writer)
    this.resets = new Resets(this.player)
    this.draft = new Document(join(folder, 'draft.json'), DRAFT, this.writer)
    this.places = new Document(join(folder, 'library.json'), LIBRARY, this.writer)
    this.placement = new Document(join(folder, 'window.json'), WINDOW, this.writer)
  }

  /** Removes the temporary files of writes that were cut short. */
  sweep(): void {
    this.writer.queue('sweep', async () => {
      for (const folder of ['.', 'progress', 'resets', 'lists'].map((name) => join(this.folder, name))) {
        const leftovers = (await readdir(folder).catch(() => [])).filter((name) => LEFTOVER.test(name))
        await Promise.allSettled(leftovers.map((name) => rm(join(folder, name))))
      }
    })
  }
}
