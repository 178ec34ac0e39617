import { cleanText, shortened } from '../entry'
import type { Profile } from '../profile/profile'
import type { Row } from '../profile/row'
import type { Table } from '../profile/table'
import { unquoted } from '../quotes'
import { verdict } from '../rules/rule'
import { SKIP_REASONS, type Line, type LineWord, type Reason, type Verdict } from '../verdict'
import type { Correction, Entry, ReadChoices, SkippedLine } from '../word-list'
import { EntrySet, extend } from './entry-set'
import { clueOfRow, wholeRow, wordsOfRow, type RowWord } from './row-words'
import { headingOf, SectionTrail } from './sections'
import { noteSetting, type Settings } from './settings'

/** Looking a language up by name is slow, so a file gets no more than this many wrong tries. */
const MOST_BAD_SETTINGS = 50
const CORRECTED = verdict('word', 'corrected')
const NO_CORRECTIONS: readonly Correction[] = []

/** The text by which a correction names a row. */
const textOf = ({ text, isLine, cells }: Row): string =>
  shortened(isLine && !text.startsWith('#') && cells.length > 1 && !cells[0] ? cells.join(' ') : text)

function corrected(entry: Entry, { word, clue }: Correction): Entry {
  const { clue: oldClue, ...rest } = entry
  const newClue = clue === undefined ? oldClue : cleanText(clue)
  return { ...rest, word: cleanText(word ?? '') || entry.word, ...(newClue ? { clue: newClue } : {}) }
}

/** Lays the player's corrections over the verdicts, and derives from them what a list is made of. */
export class Collector {
  readonly settings: Settings = {}
  readonly skipped: SkippedLine[] = []
  /** The tables that have a word in them, played or not, and the sheets that those are on. */
  readonly tables = new Map<string, Table>()
  readonly sheets = new Map<number, { name: string; table: string }>()
  readonly set: EntrySet
  title?: string
  setAside = 0
  hasUnsureLines = false
  hasStatedSections = false
  #trail = new SectionTrail()
  #corrections = new Map<string, Correction[]>()
  #table?: Table | undefined
  /** The entry that a clue on the next line belongs to. */
  #last?: Entry | undefined

  constructor(
    private readonly choices: ReadChoices,
    isTurkish: boolean,
    private readonly onLine?: (line: Line) => void,
  ) {
    this.set = new EntrySet(isTurkish, choices.sections && new Set(choices.sections))
    for (const correction of choices.corrections ?? [])
      this.#corrections.set(correction.text, [...(this.#corrections.get(correction.text) ?? []), correction])
  }

  /** Takes the next row, with what the rules made of it. */
  take(row: Row, ruled: Verdict, profile: Profile): void {
    this.#trail.enter(row)
    if (row.table !== this.#table) this.set.endTable()
    this.#table = row.table
    const corrections = (this.#corrections.size > 0 && this.#corrections.get(textOf(row))) || NO_CORRECTIONS
    const shown: LineWord[] | undefined = this.onLine && []
    const final = this.#settle(row, this.#overruled(row, ruled, corrections), profile, corrections, shown)
    this.#count(row, final)
    const cells = (): string[] => row.cells.map((cell) => shortened(row.isLine ? unquoted(cell) : cell))
    this.onLine?.({
      ...final,
      line: row.block.line,
      text: textOf(row),
      cells: cells(),
      table: row.table?.key ?? '',
      words: shown ?? [],
    })
  }

  #overruled({ block: { part } }: Row, ruled: Verdict, corrections: readonly Correction[]): Verdict {
    const play = corrections.find(({ of, play }) => of === undefined && play !== undefined)?.play
    if (play === false)
      return ruled.role === 'word' || ruled.role === 'clue'
        ? verdict('skipped', 'corrected')
        : { ...ruled, sure: true }
    if (play || corrections.some((correction) => correction.play)) return CORRECTED
    const { sheet, sections } = this.choices
    const isOtherSheet = sheet !== undefined && !sections && part.sheet !== undefined && part.sheet !== sheet
    return isOtherSheet ? verdict('skipped', 'other-section') : ruled
  }

  #settle(
    row: Row,
    ruled: Verdict,
    profile: Profile,
    corrections: readonly Correction[],
    shown?: LineWord[],
  ): Verdict {
    if (ruled.role === 'word') return this.#takeWords(row, ruled, profile, corrections, shown)
    const wouldBe = shown && wordsOfRow(row, profile.lines).filter(({ entry }) => entry.word)
    for (const { entry } of wouldBe?.length === 0 ? [wholeRow(row, profile.lines)] : (wouldBe ?? []))
      shown?.push({ ...entry, of: entry.word, isPlayed: false })
    if (ruled.role === 'clue') {
      const joint = ruled.reason === 'wrapped' || /[.!?]$/.test(this.#last?.clue ?? '') ? ' ' : '; '
      if (this.#last) extend(this.#last, 'clue', clueOfRow(row, profile.body.fieldNames), joint)
      return ruled
    }
    this.#last = undefined
    if (ruled.role === 'title') this.title ??= headingOf(row)
    if (ruled.role === 'section') this.#trail.open(row)
    this.hasStatedSections ||= ruled.role === 'section' && ruled.reason === 'setting'
    if (ruled.role !== 'skipped' || ruled.reason !== 'setting') return ruled
    const problem =
      this.skipped.length < MOST_BAD_SETTINGS || !/^#\s*language/i.test(row.text)
        ? noteSetting(
            row.isLine ? row.text : row.cells.filter((cell) => cell.trim()).join(', '),
            this.settings,
          )
        : 'bad-setting'
    return problem ? verdict('skipped', problem) : ruled
  }

  #takeWords(
    row: Row,
    ruled: Verdict,
    { lines }: Profile,
    corrections: readonly Correction[],
    shown?: LineWord[],
  ): Verdict {
    const read = wordsOfRow(row, lines)
    const words = ruled === CORRECTED && !read.some(({ entry }) => entry.word) ? [wholeRow(row, lines)] : read
    if (row.table) this.#noteTable(row, row.table)
    let first: Reason | undefined = words.length === 0 ? 'no-word' : undefined
    let isPlayed = false
    for (const word of words) {
      const problem = this.#takeWord(word, corrections, shown)
      first ??= problem
      isPlayed ||= problem === undefined
      if (words.length > 1) this.#noteSkip(row.block.line, word.entry.word, problem)
    }
    if (words.length <= 1 && first) this.#noteSkip(row.block.line, textOf(row), first)
    if (isPlayed) return corrections.length > 0 ? CORRECTED : ruled
    return verdict(first === 'another-meaning' ? 'clue' : 'skipped', first ?? 'no-word')
  }

  #takeWord(
    { entry: read, lane, group }: RowWord,
    corrections: readonly Correction[],
    shown?: LineWord[],
  ): Reason | undefined {
    const own =
      corrections.length > 0
        ? corrections.filter(({ of }) => of === undefined || of === read.word)
        : corrections
    const of = read.word
    const entry = own.reduce(corrected, read)
    const section = this.#trail.sectionOf(lane, group)
    if (section) entry.section = section
    const problem = own.some(({ play }) => play === false) ? 'corrected' : this.set.add(entry, lane)
    const hasOwnClue = own.some(({ clue }) => clue !== undefined)
    this.#last = hasOwnClue
      ? undefined
      : problem === 'duplicate' || problem === 'another-meaning'
        ? this.set.find(entry.word)
        : problem
          ? undefined
          : entry
    shown?.push({ ...entry, of, isPlayed: problem === undefined || problem === 'another-meaning' })
    return problem
  }

  #noteTable({ block: { part } }: Row, table: Table): void {
    if (!this.tables.has(table.key)) this.tables.set(table.key, table)
    if (part.sheet !== undefined && !this.sheets.has(part.sheet))
      this.sheets.set(part.sheet, { name: part.name ?? '', table: table.key })
  }

  #noteSkip(line: number, text: string, reason: Reason | undefined): void {
    const known = reason && SKIP_REASONS.find((other) => other === reason)
    if (known) this.skipped.push({ line, text: shortened(text), reason: known })
  }

  #count(row: Row, { role, reason, sure }: Verdict): void {
    this.hasUnsureLines ||= !sure
    if (role === 'word' || role === 'clue' || role === 'section') return
    const isMeant = reason === 'setting' || reason === 'remark' || reason === 'other-section'
    if (!isMeant) this.setAside++
    if (this.skipped.at(-1)?.line !== row.block.line) this.#noteSkip(row.block.line, textOf(row), reason)
  }
}
