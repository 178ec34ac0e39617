import type { Line, LineWord } from '../verdict'
import type { ColumnUse } from '../word-list'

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
  return uses.map((use, column) => {
    if (use === 'word') return { text: word.word, beside: besideOf(word, uses), use, span: 1 }
    const isFirstClue = column === uses.indexOf('clue')
    return { text: (isFirstClue ? word.clue : cells[column]) ?? '', use, span: 1 }
  })
}
