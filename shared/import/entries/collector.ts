import { isPlainWord, shortened } from '../entry'
import { hasLeftover } from '../text-traits'
import { unquoted } from '../quotes'
import { withReading, type ReadingHabits } from '../readings/finder'
import { isLeftWhole, type Row, type Table } from '../row'
import { endsClue, SKIP_REASONS, verdict, WORD } from '../verdict'
import type { Line, LineWord, Reason, Verdict } from '../verdict'
import type { Correction, Entry, ReadChoices, SkippedLine } from '../word-list'
import { CORRECTED, corrected, correctionsByRow, correctionsOfWord, textOf, ticked } from './corrections'
import { EntrySet, extend } from './entry-set'
import { formsAtCommas } from './forms'
import { clueOfRow, isNoteOfWord, tickedWords, wordsOfRow, type RowWord } from './row-words'
import { headingOf, SectionTrail } from './sections'
import { StatedSettings } from './settings'

const OTHER_SECTION = verdict('skipped', 'other-section')
const ODD_WORD = verdict('word', 'unlike-list', false)
/** Nobody would miss a line that is left out for one of these reasons. */
const MEANT: readonly Reason[] = ['setting', 'remark', 'other-section']

/** The words that a tick would bring in. */
const unplayedWords = (row: Row): LineWord[] =>
  tickedWords(row).map(({ entry, cell }) => ({ ...entry, of: entry.word, cell, isPlayed: false }))

/** A row and what became of it, as the preview shows it. */
const shownLine = (row: Row, final: Verdict, words: LineWord[]): Line => ({
  ...final,
  line: row.block.line,
  text: textOf(row),
  cells: row.cells.map((cell) => shortened(row.isLine ? unquoted(cell) : cell)),
  table: row.table?.key ?? '',
  words,
})

/** Whether a word has a sign left in it or may be two, and nobody has vouched for it. */
function isOdd({ entry: { word }, text }: RowWord, { style }: Row): boolean {
  if (isPlainWord(word) || style.isOwn || isLeftWhole(style) || text.startsWith('"')) return false
  return hasLeftover(word) || formsAtCommas(word, true).length > 1
}

/** Lays the player's corrections over the verdicts, and derives from them what a list is made of. */
export class Collector {
  readonly skipped: SkippedLine[] = []
  /** The tables that have a word in them, played or not, and the names of the sheets that those are on. */
  readonly tables = new Map<string, Table>()
  readonly sheets = new Map<number, string>()
  setAside = 0
  toCheck = 0
  readonly stated = new StatedSettings()
  readonly set: EntrySet
  title?: string
  hasStatedSections = false
  #trail = new SectionTrail()
  #correctionsOf: (row: Row) => readonly Correction[]
  #lastRow?: Row
  /** Whether anyone listens for lines, or has chosen among them. */
  #isWatched: boolean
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
    this.set = new EntrySet(isTurkish, choices.sections && new Set(choices.sections), expectedRows)
    this.#isWatched = !!onLine || !!choices.corrections || !!choices.sections
    this.#correctionsOf = correctionsByRow(choices.corrections)
  }

  /** Takes the next row, with its verdict. */
  take(row: Row, ruled: Verdict): void {
    if (ruled === WORD && this.#takePlain(row)) return
    this.#trail.enter(row)
    if (row.table !== this.#lastRow?.table) this.set.endTable()
    this.#lastRow = row
    this.#shown = this.onLine && []
    const corrections = this.#correctionsOf(row)
    const chosen = ticked(ruled, corrections) ?? (this.#isOnOtherSheet(row) ? OTHER_SECTION : ruled)
    // The lines of a clue go on past one that is unticked.
    if (endsClue(ruled)) this.#last = undefined
    const isWord = chosen.role === 'word'
    const final = isWord ? this.#takeWords(row, chosen, corrections) : this.#takeOther(row, chosen)
    if (ruled.reason !== 'precedes-word') this.#question = undefined
    this.#noteVerdict(row, final)
    const hasWords = isWord && final.reason !== 'no-word'
    this.onLine?.(shownLine(row, final, hasWords ? (this.#shown ?? []) : unplayedWords(row)))
  }

  /** The short way for the bulk of a huge list: one more new word of Latin letters, of which nothing is said. */
  #takePlain(row: Row): boolean {
    const isMore = row.isPlain && row.cells.length === 1 && row.block.part === this.#lastRow?.block.part
    if (!isMore || !this.#last || row.table !== this.#lastRow?.table || this.#isWatched) return false
    const section = this.#trail.sectionOf(0, undefined)
    const entry = section ? { word: row.text, section } : { word: row.text }
    if (row.table?.isSwapped || !this.set.addNew(entry)) return false
    this.#last = entry
    return true
  }

  #isOnOtherSheet({ block: { part } }: Row): boolean {
    const { sheet, sections } = this.choices
    return sheet !== undefined && !sections && part.sheet !== undefined && part.sheet !== sheet
  }

  #takeOther(row: Row, chosen: Verdict): Verdict {
    const { role, reason } = chosen
    const goesOn = reason === 'wrapped' || /[.!?]$/.test(this.#last?.clue ?? '')
    if (reason === 'precedes-word')
      this.#question = [this.#question, clueOfRow(row)].filter(Boolean).join('; ')
    else if (reason === 'follows-word' && this.#last && !this.#last.clue && isNoteOfWord(row))
      extend(this.#last, 'note', clueOfRow(row), ', ')
    else if (role === 'clue' && this.#last) extend(this.#last, 'clue', clueOfRow(row), goesOn ? ' ' : '; ')
    if (role === 'title') this.title ??= headingOf(row)
    if (role === 'section') this.#trail.open(row)
    this.hasStatedSections ||= role === 'section' && reason === 'setting'
    const problem = role === 'skipped' && reason === 'setting' ? this.stated.take(row) : undefined
    return problem ? verdict('skipped', problem) : chosen
  }

  #takeWords(row: Row, chosen: Verdict, corrections: readonly Correction[]): Verdict {
    const words = chosen === CORRECTED ? tickedWords(row) : wordsOfRow(row)
    const { table, block } = row
    if (table && !this.tables.has(table.key)) this.tables.set(table.key, table)
    if (block.part.sheet !== undefined) this.sheets.set(block.part.sheet, block.part.name ?? '')
    let firstProblem: Reason | undefined
    let isPlayed = false
    for (const word of words) {
      const problem = this.#takeWord(word, corrections)
      firstProblem ??= problem
      isPlayed ||= problem === undefined
      if (problem) this.#noteSkip(row, problem, words.length > 1 ? word.entry.word : undefined)
    }
    if (isPlayed && corrections.length > 0) return CORRECTED
    if (isPlayed) return words.some((word) => isOdd(word, row)) ? ODD_WORD : chosen
    return verdict(firstProblem === 'another-meaning' ? 'clue' : 'skipped', firstProblem ?? 'no-word')
  }

  #takeWord({ entry: read, cell, sublist, group }: RowWord, all: readonly Correction[]): Reason | undefined {
    const of = read.word
    const corrections = correctionsOfWord(all, of)
    extend(read, 'clue', this.#question, '; ')
    const entry = corrections.reduce(corrected, withReading(read, this.habits))
    const section = this.#trail.sectionOf(sublist, group)
    if (section) entry.section = section
    const isUnticked = corrections.some(({ play }) => play === false)
    const problem = isUnticked ? 'corrected' : this.set.add(entry, sublist)
    const isPlayed = problem === undefined || problem === 'another-meaning'
    const holder = problem && (isPlayed || problem === 'duplicate') ? this.set.find(entry.word) : undefined
    this.#last = corrections.some(({ clue }) => clue !== undefined) ? undefined : problem ? holder : entry
    this.#shown?.push({ ...entry, of, cell, isPlayed })
    return problem
  }

  /** Notes a row, or one of its several words, if the reason is that it cannot be played. */
  #noteSkip(row: Row, reason: Reason, word?: string): void {
    const known = SKIP_REASONS.find((other) => other === reason)
    if (known)
      this.skipped.push({ line: row.block.line, text: shortened(word ?? textOf(row)), reason: known })
  }

  #noteVerdict(row: Row, { role, reason, sure }: Verdict): void {
    if (!sure) this.toCheck++
    if (role === 'word' || role === 'clue' || role === 'section') return
    if (!MEANT.includes(reason)) this.setAside++
    if (this.skipped.at(-1)?.line !== row.block.line) this.#noteSkip(row, reason)
  }
}
