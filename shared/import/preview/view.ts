import * as v from 'valibot'
import { CountSchema } from '../../game/schemas'
import type { Line, LineWord } from '../verdict'
import type {
  Entry,
  FileProblem,
  LayoutChoice,
  LayoutName,
  ReadChoices,
  TableLayout,
  WordList,
  ColumnUse,
} from '../word-list'

export const LINES_ON_PAGE = 100

export const LINE_FILTERS = ['all', 'doubtful', 'aside'] as const
export type LineFilter = (typeof LINE_FILTERS)[number]

/** Which lines the page wants. Pages count from 0. */
export const QuerySchema = v.object({
  filter: v.picklist(LINE_FILTERS),
  page: CountSchema,
  /** Whether it wants the cards of any question too, each of which takes a reading. */
  withCards: v.optional(v.boolean()),
})
export type Query = v.InferOutput<typeof QuerySchema>

/** A line cut down to what can be shown. */
export interface ShownLine extends Line {
  /** Its place among all the lines, since several may have the same number. */
  place: number
  /** How many of its words were left off. */
  moreWords: number
}

/** A list without its entries. */
export interface Outline extends Pick<
  WordList,
  | 'title'
  | 'language'
  | 'accents'
  | 'layout'
  | 'sections'
  | 'setAside'
  | 'toCheck'
  | 'doubts'
  | 'leftOut'
  | 'spareMedia'
> {
  count: number
}

/** One answer to "Which of these is your list?" */
export interface LayoutCard {
  choice: LayoutChoice
  name: LayoutName
  count: number
  /** The column that its words are in, from 0, and that column's header or else ''. */
  wordColumn: number
  wordColumnName: string
  entries: Pick<Entry, 'word' | 'clue'>[]
}

/** One page of a document, as it reads with some choices. It has either an outline or a problem. */
export interface LinePage {
  outline?: Outline
  problem?: FileProblem
  /** Absent where the format settles it. */
  encoding?: string | undefined
  tables: TableLayout[]
  /** How many lines each filter lets through. */
  totals: Record<LineFilter, number>
  /** The page asked for, or else the last. */
  page: number
  lines: ShownLine[]
  /** Two or three, if they were asked for and there is a question. */
  cards?: LayoutCard[]
}

/** What the preview shows. */
export interface Preview extends LinePage {
  fileName: string
  /** The version of the file, if it was in reach. */
  stamp?: string
  choices: ReadChoices
}

/** The page of a file that could not be opened. */
export const pageWithout = (problem: FileProblem): LinePage => ({
  problem,
  tables: [],
  totals: { all: 0, doubtful: 0, aside: 0 },
  page: 0,
  lines: [],
})

/** Whether another choice in the preview could cure a problem. */
export const isCurable = ({ code }: FileProblem): boolean => code === 'no-words' || code === 'broken-csv'

/** How many pages some lines take. */
export const pagesFor = (lines: number): number => Math.max(1, Math.ceil(lines / LINES_ON_PAGE))

/** Whether a line is played, as a word or as a clue. */
export const isTaken = ({ role }: Line): boolean => role === 'word' || role === 'clue'

/** Whether a line was left out, other than as a setting, a remark or part of a section that is not chosen. */
export const isSetAside = (line: Line): boolean =>
  !isTaken(line) && line.role !== 'section' && !['setting', 'remark', 'other-section'].includes(line.reason)

/** Whether showing a line would give a word away. */
export const givesAway = (line: Line): boolean =>
  isTaken(line) || line.reason === 'duplicate' || line.reason === 'other-section'

/** Lines in runs, each of one table. A line of no table stays in the run before it. */
export function runsOf<Row extends Line>(lines: readonly Row[]): { table: string; lines: Row[] }[] {
  const runs: { table: string; lines: Row[] }[] = []
  for (const line of lines) {
    const last = runs.at(-1)
    if (last && (last.table === line.table || line.table === '')) last.lines.push(line)
    else runs.push({ table: line.table, lines: [line] })
  }
  return runs
}

/** What stands in one or more columns of a line in the preview. */
export interface ShownCell {
  text: string
  /** What belongs to a word and has no column of its own. */
  beside?: string
  /** Absent in a line that is not played as one word. */
  use?: ColumnUse
  span: number
}

function besideOf({ reading, also = [], note, clue }: LineWord, uses: readonly ColumnUse[]): string {
  const ownNote = note && !uses.includes('note') ? [`(${note})`] : []
  const ownClue = clue && !uses.includes('clue') ? [`– ${clue}`] : []
  return [
    ...(reading ? [`(${reading})`] : []),
    ...also.map((form) => `/ ${form}`),
    ...ownNote,
    ...ownClue,
  ].join(' ')
}

/** A line under its columns. One that gives a single word shows that word and its clue as they will be played. */
export function cellsOf({ role, text, words, cells }: Line, uses: readonly ColumnUse[]): ShownCell[] {
  const [word] = words
  const hasOneList = uses.filter((use) => use === 'word').length === 1
  if (role !== 'word' || !word || words.length > 1 || !hasOneList) {
    const isWhole = cells.length === 1 || cells.length > uses.length
    if (isWhole) return [{ text: (cells.length === 1 && cells[0]) || text, span: uses.length }]
    return uses.map((_, column) => ({ text: cells[column] ?? '', span: 1 }))
  }
  const isClueAsInCells = word.clue === cells.filter((cell, at) => cell && uses[at] === 'clue').join('; ')
  return uses.map((use, column) => {
    if (use === 'word') return { text: word.word, beside: besideOf(word, uses), use, span: 1 }
    if (use !== 'clue' || isClueAsInCells) return { text: cells[column] ?? '', use, span: 1 }
    return { text: (column === uses.indexOf('clue') && word.clue) || '', use, span: 1 }
  })
}
