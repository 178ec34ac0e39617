import type { Document } from '../document'
import { gather } from '../list'
import { gatherWithMedia } from '../media/attach'
import type { Line } from '../verdict'
import {
  withAllEntries,
  type Entry,
  type GatheredList,
  type LayoutChoice,
  type ReadChoices,
  type TableLayout,
  type WordList,
} from '../word-list'
import { setLayout } from './choosing'
import {
  isSetAside,
  LINES_ON_PAGE,
  pagesFor,
  type LayoutCard,
  type LineFilter,
  type LinePage,
  type Outline,
  type Query,
  type ShownLine,
} from './view'

/** The lines that are kept from one reading, so that turning a page seldom needs another. */
const LINES_KEPT = 50 * LINES_ON_PAGE
const MOST_UNSURE_KEPT = 1000
const MOST_WORDS_SHOWN = 1000
const LONGEST_CELL_SHOWN = 300
const ENTRIES_ON_CARD = 10

/** A page, and the texts of the document's unsure lines. */
export interface Looked extends LinePage {
  unsure: string[]
}

type Stretch = Omit<Looked, 'page'>
type OnProgress = (fraction: number) => void

const shorten = (cell: string): string =>
  cell.length > LONGEST_CELL_SHOWN ? `${cell.slice(0, LONGEST_CELL_SHOWN).replace(/\p{Cs}$/u, '')}…` : cell

const shown = (line: Line, place: number): ShownLine => ({
  ...line,
  place,
  cells: line.cells.map(shorten),
  words: line.words.slice(0, MOST_WORDS_SHOWN),
  moreWords: Math.max(0, line.words.length - MOST_WORDS_SHOWN),
})

function outlineOf(list: WordList): Outline {
  const { title, language, accents, layout, sections, setAside, toCheck, doubts, leftOut, spareMedia } = list
  return {
    title,
    language,
    accents,
    layout,
    sections,
    setAside,
    toCheck,
    doubts,
    leftOut,
    spareMedia,
    count: list.entries.length,
  }
}

/** The columns of tables that gave no word: as the player chose them, or else all unused. */
function tablesOf(lines: readonly Line[], choices: ReadChoices, known: TableLayout[] = []): TableLayout[] {
  const widths = new Map<string, number>()
  for (const { table, cells } of lines) widths.set(table, Math.max(widths.get(table) ?? 0, cells.length))
  for (const key of ['', ...known.map(({ key }) => key)]) widths.delete(key)
  return [...widths].map(([key, width]) => {
    const uses = choices.tables?.find((table) => table.key === key)?.uses ?? []
    const length = Math.max(width, uses.length)
    return { key, columns: Array.from({ length }, (_, at) => ({ name: '', use: uses[at] ?? 'unused' })) }
  })
}

/** A clue that stands on the lines below its word is whole only in the entry, so the word's line gets it from there. */
function completeClues(lines: readonly ShownLine[], entries: readonly Entry[]): void {
  const isClueBelow = (next?: Line): boolean => next?.role === 'clue' && next.reason !== 'another-meaning'
  const words = lines.flatMap((line, at) =>
    line.role === 'word' && isClueBelow(lines[at + 1]) ? line.words.slice(-1) : [],
  )
  if (words.length === 0) return
  const waiting = new Map(words.map((word) => [word.word, word]))
  for (const { word, clue } of entries) {
    const found = waiting.get(word)
    if (found && clue) found.clue = clue
  }
}

/** Counts every line and keeps a stretch of them. A corrected line passes every filter, so a tick never hides it. */
function gatherer(choices: ReadChoices, filter: LineFilter, first: number) {
  const corrected = new Set(choices.corrections?.map(({ text }) => text))
  const totals = { all: 0, doubtful: 0, aside: 0 }
  const lines: ShownLine[] = []
  const unsure: string[] = []
  function onLine(line: Line): void {
    const isCorrected = corrected.has(line.text)
    const before = totals[filter]
    totals.all++
    if (isCorrected || !line.sure) totals.doubtful++
    if (isCorrected || isSetAside(line)) totals.aside++
    if (!line.sure && unsure.length < MOST_UNSURE_KEPT) unsure.push(line.text)
    if (totals[filter] > before && before >= first && lines.length < LINES_KEPT)
      lines.push(shown(line, totals.all))
  }
  return { onLine, totals, lines, unsure }
}

/** Where the first difference between some lists is, if it lies too far down for a card to show. */
function startOfCards([first, ...rest]: readonly GatheredList[]): number {
  const differs = (at: number): boolean =>
    rest.some(({ entries }) => at >= entries.length || entries.at(at)?.word !== first?.entries.at(at)?.word)
  let at = 0
  while (at < (first?.entries.length ?? 0) && !differs(at)) at++
  return at < ENTRIES_ON_CARD ? 0 : at - ENTRIES_ON_CARD / 2
}

function cardOf(choice: LayoutChoice, { entries, layout }: GatheredList, start: number): LayoutCard {
  const { name, wordColumn, columns } = layout
  return {
    choice,
    name: choice.layout ?? name,
    count: entries.length,
    wordColumn,
    wordColumnName: columns[wordColumn] ?? '',
    entries: entries
      .slice(start, start + ENTRIES_ON_CARD)
      .map(({ word, clue }) => ({ word, clue: clue && shorten(clue) })),
  }
}

/** Serves the lines of one document, a page at a time. */
export class Pager {
  #kept?: { key: string; stretch: Stretch }

  constructor(
    private readonly document: Document,
    private readonly name: string,
  ) {}

  async look(choices: ReadChoices, query: Query, onProgress?: OnProgress): Promise<Looked> {
    const { filter, page, withCards } = query
    const start = page * LINES_ON_PAGE
    const first = start - (start % LINES_KEPT)
    const key = JSON.stringify([choices, filter, first])
    if (this.#kept?.key !== key)
      this.#kept = { key, stretch: await this.#read(choices, filter, first, onProgress) }
    const { stretch } = this.#kept
    const last = pagesFor(stretch.totals[filter]) - 1
    if (page > last) return this.look(choices, { ...query, page: last }, onProgress)
    const lines = stretch.lines.slice(start - first, start - first + LINES_ON_PAGE)
    const cards = withCards ? await this.#cards(choices, stretch.outline?.layout.rivals ?? []) : []
    return { ...stretch, page, lines, ...(cards.length > 1 && { cards }) }
  }

  /** Each card is read as a click on it would be, so its count is the one that is then played. */
  async #cards(choices: ReadChoices, rivals: readonly LayoutChoice[]): Promise<LayoutCard[]> {
    const lists = new Map<LayoutChoice, GatheredList>()
    for (const choice of rivals) {
      const read = await gather(this.document, { name: this.name, choices: setLayout(choices, choice) })
      if (read.ok) lists.set(choice, read.value)
    }
    const start = startOfCards([...lists.values()])
    return [...lists].map(([choice, list]) => cardOf(choice, list, start))
  }

  async #read(
    choices: ReadChoices,
    filter: LineFilter,
    first: number,
    onProgress?: OnProgress,
  ): Promise<Stretch> {
    const { onLine, ...gathered } = gatherer(choices, filter, first)
    const read = await gatherWithMedia(this.document, { name: this.name, choices, onLine, onProgress }).then(
      withAllEntries,
    )
    const found = { ...gathered, encoding: this.document.encoding }
    if (read.ok) {
      const { entries, layout } = read.value
      const tables = [...layout.tables, ...tablesOf(gathered.lines, choices, layout.tables)]
      completeClues(gathered.lines, entries)
      return { ...found, outline: outlineOf(read.value), tables }
    }
    const problem = read.problem.code === 'no-words' ? { code: read.problem.code } : read.problem
    return { ...found, problem, tables: tablesOf(gathered.lines, choices) }
  }
}
