import { basename, parse } from 'node:path'
import { dateOf } from '../../shared/results/dates'
import type { ListSummary } from '../../shared/lists/library'
import { choicesFor } from '../../shared/import/choices'
import { progressIn } from '../../shared/results/progress'
import { MOST_BYTES_WITH_MEDIA } from '../../shared/import/word-list'
import type { Storage } from '../storage/storage'
import { factsOf, progressFacts, type BundledFacts, type Facts } from './facts'
import type { Importer } from './importer'
import type { Inspected, ListFile, Registry } from './registry'
import { wordAt } from '../../shared/lists/packed-list'
import type { Results } from '../../shared/results/results'

/** A larger file is listed by its name and size alone. */
const MOST_BYTES_TO_READ = 8 * 1024 * 1024

/** These can end with no change to the file, as when another program lets go of it. */
const PASSING_PROBLEMS = ['no-permission', 'unreadable', 'not-found', 'out-of-reach']

/** Any word that is learned may be in any list, so a list up to this long keeps its words, to be counted again. */
const MOST_WORDS_KEPT = 20_000

interface Known {
  facts: Facts
  /** The file's stamp and the player's choices. Without one, the file is read again at the next look. */
  version?: string
  /** One to a line. */
  words?: string | undefined
  /** Whose results the facts are of, and how they stood. */
  counted?: { results: Results; events: number }
}

/** Some facts with what a player knows of these words. */
function withProgress(
  id: string,
  facts: Facts,
  words: string,
  results: Results,
  wasPlayed: boolean,
): Omit<Known, 'version'> {
  const { contents } = facts
  const counted = { results, events: results.timeline.length }
  if (!contents) return { facts, counted }
  const progress = progressIn(results.knowledge, { id, language: contents.language }, words.split('\n'))
  const own = progressFacts(progress, contents.count, dateOf(new Date()), wasPlayed)
  return {
    facts: { ...facts, contents: { ...contents, ...own } },
    counted,
    words: contents.count > MOST_WORDS_KEPT ? undefined : words,
  }
}

/** The state of a file that is not read for its row. A tiny one that has been played has been fetched already. */
function stateUnread({ bytes, location }: Inspected, wasPlayed: boolean): Facts['state'] | undefined {
  if (bytes > MOST_BYTES_TO_READ) return bytes > MOST_BYTES_WITH_MEDIA ? 'unreadable' : 'ready'
  return location === 'cloud' || (location === 'unsure' && !wasPlayed) ? 'inCloud' : undefined
}

/** What the library says of each file.  */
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
    const results = await this.storage.player().results()
    const isAsBundled = file.origin === 'bundled' && !this.storage.library.value.choices[file.id]
    const facts = isAsBundled && (await this.bundledFacts())[file.id]
    if (!facts || results.knowledge.mayConcern({ id: file.id, language: facts.contents?.language }))
      return this.#read(file, results, wasPlayed)
    const before = this.#known.get(file.path)
    this.#known.set(file.path, { facts })
    return before?.facts !== facts
  }

  async #read(file: ListFile, results: Results, wasPlayed: boolean): Promise<boolean> {
    const inspected = await this.registry.inspect(file)
    const found = inspected.ok ? inspected.value : undefined
    const choices = choicesFor(this.registry.choicesOf(file), found?.stamp ?? '')
    const version = JSON.stringify(found ? [found, choices, wasPlayed] : null)
    const keep = (known: Omit<Known, 'version'>, isLasting = true): boolean => {
      // A copy, since a slice of a file's text would keep the whole of that text in memory.
      this.#known.set(file.path, {
        ...known,
        facts: structuredClone(known.facts),
        ...(isLasting && { version }),
      })
      return true
    }
    const before = this.#known.get(file.path)
    if (before?.version === version) {
      const { facts, words, counted } = before
      if (!counted || (counted.results === results && counted.events === results.timeline.length))
        return false
      if (words !== undefined) return keep(withProgress(file.id, facts, words, results, wasPlayed))
    }
    if (!found) return keep({ facts: { state: 'unavailable', bytes: 0 } })
    const { bytes } = found
    const state = stateUnread(found, wasPlayed)
    if (state) return keep({ facts: { state, bytes } })
    const read = await this.importer.read({ path: file.path, choices }, bytes)
    if (!read) return false
    if (!read.ok)
      return keep({ facts: { state: 'unreadable', bytes } }, !PASSING_PROBLEMS.includes(read.problem.code))
    const words = Array.from({ length: read.value.count }, (_, index) => wordAt(read.value, index)).join('\n')
    return keep(withProgress(file.id, factsOf(read.value, bytes), words, results, wasPlayed))
  }
}
