import { cleanText, isPlainWord, wordProblem } from '../entry'
import type { Reason } from '../verdict'
import type { Entries, Entry, Section } from '../word-list'
import { EntryIndex } from './entry-index'

/** A clue that has grown this long takes no more meanings. */
const LONGEST_JOINED = 400
const MOST_OTHER_FORMS = 50

/** In Turkish, the small letter of I is ı and that of İ is i. */
const foldTurkish = (word: string): string => word.replaceAll('I', 'ı').replaceAll('İ', 'i').toLowerCase()
const fold = (word: string): string => word.toLowerCase()

/** Adds a text to an entry's clue or note, and says whether it was new. */
export function extend(entry: Entry, key: 'clue' | 'note', text: string | undefined, joint: string): boolean {
  const old = entry[key]
  if (!text || (old && fold(`; ${old}; `).includes(fold(`; ${text}; `)))) return false
  if (!old || old.length < LONGEST_JOINED) entry[key] = old ? old + joint + text : text
  return true
}

/** Adds what an entry says of a word to the one that holds it already, and says whether any of that was new. */
function merge(known: Entry, { reading, clue, note, also = [] }: Entry): boolean {
  if (reading) known.reading ??= reading
  const otherReading = reading && reading !== known.reading ? [reading] : []
  const forms = [...otherReading, ...also].filter((form) => !known.also?.includes(form))
  if (forms.length > 0) known.also = [...(known.also ?? []), ...forms].slice(0, MOST_OTHER_FORMS)
  const hasClue = extend(known, 'clue', clue, '; ')
  return extend(known, 'note', note, '; ') || hasClue || forms.length > 0
}

/** The entries of a list as they are found: each word once, with all its meanings. */
export class EntrySet {
  /** The places of the later lists of those that stand side by side, which follow when the first has ended. */
  #sublists: number[][] = []
  /** Those of each table that has ended, by the last place that it gave. */
  #movedAfter = new Map<number, number[]>()
  #index: EntryIndex
  #sections = new Map<string, Section>()
  /** The section of the latest entry. */
  #section?: Section

  constructor(
    isTurkish: boolean,
    private readonly chosen: ReadonlySet<string> | undefined,
    expected?: number,
  ) {
    this.#index = new EntryIndex(isTurkish ? foldTurkish : fold, expected)
  }

  /** The entry that holds a word. */
  find(word: string): Entry | undefined {
    return this.#index.find(word)
  }

  /** Takes an entry in, or says why it is no new word. */
  add(entry: Entry, sublist: number): Reason | undefined {
    const isPlain = isPlainWord(entry.word)
    if (!isPlain) entry.word = cleanText(entry.word)
    const problem = isPlain ? undefined : wordProblem(entry.word)
    if (problem) return entry.word === '' ? 'no-word' : problem
    const section = this.#sectionNamed(entry.section ?? '')
    const known = section.isChosen ? this.#index.findOrAdd(entry) : this.#index.find(entry.word)
    if (!known || known.section !== entry.section) section.count++
    if (!section.isChosen) return 'other-section'
    if (known) return merge(known, entry) ? 'another-meaning' : 'duplicate'
    if (sublist > 0) (this.#sublists[sublist] ??= []).push(this.#index.entries.length - 1)
    return undefined
  }

  /** Takes in a clean entry of a chosen section, unless its word is there already. */
  addNew(entry: Entry): boolean {
    if (this.#index.findOrAdd(entry)) return false
    this.#sectionNamed(entry.section ?? '').count++
    return true
  }

  /** Ends a table, so that its lists follow one another. */
  endTable(): void {
    if (this.#sublists.length > 0) this.#movedAfter.set(this.#index.entries.length - 1, this.#sublists.flat())
    this.#sublists = []
  }

  get entries(): Entries {
    this.endTable()
    const { entries } = this.#index
    if (this.#movedAfter.size === 0) return entries
    const moved = new Set([...this.#movedAfter.values()].flat())
    return entries
      .slice()
      .flatMap((entry, place) => [
        ...(moved.has(place) ? [] : [entry]),
        ...(this.#movedAfter.get(place) ?? []).map((other) => entries.at(other)),
      ])
  }

  get sections(): Section[] {
    return [...this.#sections.values()]
  }

  #sectionNamed(name: string): Section {
    if (this.#section?.name === name) return this.#section
    this.#section = this.#sections.get(name) ?? { name, count: 0, isChosen: this.chosen?.has(name) ?? true }
    this.#sections.set(name, this.#section)
    return this.#section
  }
}
