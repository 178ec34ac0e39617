import type { Profile } from '../profile/profile'
import type { Row } from '../row'
import type { Table } from '../profile/table'
import { withReading, type ReadingHabits } from '../readings/finder'
import { verdict } from '../rules/rule'
import type { Line, LineWord, Reason, Verdict } from '../verdict'
import type { Correction, Entry, ReadChoices } from '../word-list'
import { CORRECTED, corrected, correctionsByRow, correctionsOfWord, ticked } from './corrections'
import { EntrySet, extend } from './entry-set'
import { clueOfRow, wordsOfRow, type RowWord } from './row-words'
import { headingOf, SectionTrail } from './sections'
import { SettingsReader } from './settings'
import { shownLine, tickedWords, unplayedWords } from './shown-line'
import { Tally } from './tally'

const OTHER_SECTION = verdict('skipped', 'other-section')

/** Lays the player's corrections over the verdicts, and derives from them what a list is made of. */
export class Collector extends Tally {
  readonly stated = new SettingsReader()
  readonly set: EntrySet
  title?: string
  hasStatedSections = false
  #trail = new SectionTrail()
  #correctionsOf: (row: Row) => readonly Correction[]
  #table?: Table | undefined
  /** The entry that a clue on the next line belongs to. */
  #last?: Entry | undefined
  /** A clue that waits for the word on the next line. */
  #question?: string | undefined
  /** The words of the present row, if anyone listens for lines. */
  #shown?: LineWord[] | undefined

  constructor(
    private readonly choices: ReadChoices,
    isTurkish: boolean,
    private readonly habits: ReadingHabits,
    private readonly onLine?: (line: Line) => void,
    expectedRows?: number,
  ) {
    super()
    this.set = new EntrySet(isTurkish, choices.sections && new Set(choices.sections), expectedRows)
    this.#correctionsOf = correctionsByRow(choices.corrections)
  }

  /** Takes the next row, with what the rules made of it. */
  take(row: Row, ruled: Verdict, profile: Profile): void {
    this.#enter(row)
    const corrections = this.#correctionsOf(row)
    const chosen = ticked(ruled, corrections) ?? (this.#isOnOtherSheet(row) ? OTHER_SECTION : ruled)
    // The lines of a clue go on past one that is unticked.
    if (ruled.role !== 'clue' && row.text !== '?') this.#last = undefined
    const isWord = chosen.role === 'word'
    const final = isWord
      ? this.#takeWords(row, chosen, profile, corrections)
      : this.#takeOther(row, chosen, profile)
    if (ruled.reason !== 'precedes-word') this.#question = undefined
    this.noteVerdict(row, final)
    const hasWords = isWord && final.reason !== 'no-word'
    this.onLine?.(shownLine(row, final, hasWords ? (this.#shown ?? []) : unplayedWords(row, profile.lines)))
  }

  #enter(row: Row): void {
    this.#trail.enter(row)
    if (row.table !== this.#table) this.set.endTable()
    this.#table = row.table
    this.#shown = this.onLine && []
  }

  #isOnOtherSheet({ block: { part } }: Row): boolean {
    const { sheet, sections } = this.choices
    return sheet !== undefined && !sections && part.sheet !== undefined && part.sheet !== sheet
  }

  #takeOther(row: Row, chosen: Verdict, profile: Profile): Verdict {
    const { role, reason } = chosen
    if (reason === 'precedes-word') this.#question = clueOfRow(row, profile)
    else if (role === 'clue') this.#extendClue(clueOfRow(row, profile), reason)
    if (role === 'title') this.title ??= headingOf(row)
    if (role === 'section') this.#trail.open(row)
    this.hasStatedSections ||= role === 'section' && reason === 'setting'
    const problem = role === 'skipped' && reason === 'setting' ? this.stated.take(row) : undefined
    return problem ? verdict('skipped', problem) : chosen
  }

  #extendClue(text: string, reason: Reason): void {
    if (!this.#last) return
    const needsNoMark = reason === 'wrapped' || /[.!?]$/.test(this.#last.clue ?? '')
    extend(this.#last, 'clue', text, needsNoMark ? ' ' : '; ')
  }

  #takeWords(row: Row, chosen: Verdict, { lines }: Profile, corrections: readonly Correction[]): Verdict {
    const words = chosen === CORRECTED ? tickedWords(row, lines) : wordsOfRow(row, lines)
    this.noteTable(row)
    let firstProblem: Reason | undefined
    let isPlayed = false
    for (const word of words) {
      const problem = this.#takeWord(word, correctionsOfWord(corrections, word.entry.word))
      firstProblem ??= problem
      isPlayed ||= problem === undefined
      if (problem) this.noteSkip(row, problem, words.length > 1 ? word.entry.word : undefined)
    }
    if (isPlayed) return corrections.length > 0 ? CORRECTED : chosen
    return verdict(firstProblem === 'another-meaning' ? 'clue' : 'skipped', firstProblem ?? 'no-word')
  }

  #takeWord({ entry: read, lane, group }: RowWord, corrections: readonly Correction[]): Reason | undefined {
    const of = read.word
    extend(read, 'clue', this.#question, '; ')
    const entry = corrections.reduce(corrected, withReading(read, this.habits))
    const section = this.#trail.sectionOf(lane, group)
    if (section) entry.section = section
    const isUnticked = corrections.some(({ play }) => play === false)
    const hasTypedClue = corrections.some(({ clue }) => clue !== undefined)
    const problem = isUnticked ? 'corrected' : this.set.add(entry, lane)
    this.#last = hasTypedClue ? undefined : this.#holderOf(entry, problem)
    this.#shown?.push({ ...entry, of, isPlayed: problem === undefined || problem === 'another-meaning' })
    return problem
  }

  /** The entry of the list that stands for a word just taken. */
  #holderOf(entry: Entry, problem: Reason | undefined): Entry | undefined {
    if (problem === undefined) return entry
    return problem === 'duplicate' || problem === 'another-meaning' ? this.set.find(entry.word) : undefined
  }
}
