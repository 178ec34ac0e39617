import { cleanWord } from '../entry'
import type { Reason } from '../verdict'
import type { Entry, Section } from '../word-list'

/** A clue that has grown this long takes no more meanings. */
const LONGEST_JOINED = 400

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

/** The entries of a list as they are found: each word once, with all its meanings. */
export class EntrySet {
  #entries: Entry[] = []
  /** The later lists of those that stand side by side, which follow when the first has ended. */
  #lanes: Entry[][] = []
  #byWord = new Map<string, Entry>()
  #counts = new Map<string, number>()
  #keyOf: (word: string) => string

  constructor(
    isTurkish: boolean,
    private readonly chosen: ReadonlySet<string> | undefined,
  ) {
    this.#keyOf = isTurkish ? foldTurkish : fold
  }

  /** The entry that holds a word. */
  find(word: string): Entry | undefined {
    return this.#byWord.get(this.#keyOf(word))
  }

  /** Takes an entry in, or says why it is no new word. */
  add(entry: Entry, lane: number): Reason | undefined {
    const word = cleanWord(entry.word)
    if (!word.ok) return entry.word === '' ? 'no-word' : word.problem
    const section = entry.section ?? ''
    const isChosen = this.chosen?.has(section) ?? true
    const key = this.#keyOf(word.value)
    const known = this.#byWord.get(key)
    if (!known || known.section !== entry.section)
      this.#counts.set(section, (this.#counts.get(section) ?? 0) + 1)
    if (!isChosen) return 'other-section'
    if (known) return this.#merge(known, entry) ? 'another-meaning' : 'duplicate'
    entry.word = word.value
    this.#byWord.set(key, entry)
    const list = lane === 0 ? this.#entries : (this.#lanes[lane] ??= [])
    list.push(entry)
    return undefined
  }

  /** Ends a table, so that its lists follow one another. */
  endTable(): void {
    for (const entry of this.#lanes.flat()) this.#entries.push(entry)
    this.#lanes = []
  }

  get entries(): Entry[] {
    this.endTable()
    return this.#entries
  }

  get sections(): Section[] {
    return [...this.#counts].map(([name, count]) => ({
      name,
      count,
      isChosen: this.chosen?.has(name) ?? true,
    }))
  }

  #merge(known: Entry, { clue, note, also = [] }: Entry): boolean {
    const forms = also.filter((form) => !known.also?.includes(form))
    if (forms.length > 0) known.also = [...(known.also ?? []), ...forms]
    const hasClue = extend(known, 'clue', clue, '; ')
    return extend(known, 'note', note, '; ') || hasClue || forms.length > 0
  }
}
