import { basename, parse } from 'node:path'
import { dateOf } from '../../shared/results/dates'
import type { ListSummary } from '../../shared/lists/library'
import { choicesFor } from '../../shared/import/preview/kept'
import { NO_PROGRESS, type Progress } from '../../shared/results/progress'
import { MOST_FILE_BYTES } from '../../shared/import/word-list'
import type { Storage } from '../storage/storage'
import { factsOf, type BundledFacts, type Facts } from './facts'
import type { Importer } from './importer'
import type { Inspected, ListFile, Registry } from './registry'

/** A larger file is listed by its name and size alone. */
const MOST_BYTES_TO_READ = 8 * 1024 * 1024

/** These can end with no change to the file, as when another program lets go of it. */
const PASSING_PROBLEMS = ['no-permission', 'unreadable', 'not-found', 'out-of-reach']

interface Known {
  facts: Facts
  /** The file's stamp, the player's choices and the date. Without one, the file is read again at the next look. */
  version?: string
  progress?: Progress
}

/** The state of a file that is not read for its row. A tiny one that has been played has been fetched already. */
function stateUnread({ bytes, whereabouts }: Inspected, wasPlayed: boolean): Facts['state'] | undefined {
  if (bytes > MOST_BYTES_TO_READ) return bytes > MOST_FILE_BYTES ? 'unreadable' : 'ready'
  return whereabouts === 'cloud' || (whereabouts === 'unsure' && !wasPlayed) ? 'inCloud' : undefined
}

/** What the library says of each file. It keeps a few facts, and none of the words. */
export class Summaries {
  #known = new Map<string, Known>()

  constructor(
    private readonly registry: Registry,
    private readonly storage: Storage,
    private readonly importer: Importer,
    private readonly bundledFacts: () => Promise<BundledFacts>,
  ) {}

  /** A file's row as far as it is known, without touching the disk. */
  of({ id, origin, path }: ListFile): ListSummary {
    const facts = this.#known.get(path)?.facts ?? { state: 'waiting', bytes: 0 }
    return { id, origin, title: parse(path).name, fileName: basename(path), ...facts }
  }

  /** Reads a file again if it, its choices or its progress has changed. Tells whether it did. */
  async update(file: ListFile, wasPlayed: boolean): Promise<boolean> {
    const isAsBundled =
      file.origin === 'bundled' && !wasPlayed && !this.storage.library.value.choices[file.id]
    const facts = isAsBundled && (await this.bundledFacts())[file.id]
    if (!facts) return this.#read(file, wasPlayed)
    const before = this.#known.get(file.path)
    this.#known.set(file.path, { facts })
    return before?.facts !== facts
  }

  async #read(file: ListFile, wasPlayed: boolean): Promise<boolean> {
    const inspected = await this.registry.inspect(file)
    const found = inspected.ok ? inspected.value : undefined
    const choices = choicesFor(this.storage.library.value.choices[file.id], found?.stamp ?? '')
    const today = dateOf(new Date())
    const version = JSON.stringify(found ? [found, choices, wasPlayed && today] : null)
    const progress = wasPlayed ? this.storage.player().progress(file.id).value : NO_PROGRESS
    const before = this.#known.get(file.path)
    if (before?.version === version && before.progress === progress) return false
    const keep = (facts: Facts, isLasting = true): boolean => {
      // A copy, since a slice of a file's text would keep the whole of that text in memory.
      this.#known.set(file.path, { facts: structuredClone(facts), ...(isLasting && { version, progress }) })
      return true
    }
    if (!found) return keep({ state: 'unavailable', bytes: 0 })
    const { bytes } = found
    const state = stateUnread(found, wasPlayed)
    if (state) return keep({ state, bytes })
    const read = await this.importer.read({ path: file.path, choices }, bytes)
    if (!read) return false
    if (!read.ok) return keep({ state: 'unreadable', bytes }, !PASSING_PROBLEMS.includes(read.problem.code))
    return keep(factsOf(read.value, bytes, progress, today))
  }
}
