import { hasLetter } from '../entry'
import type { ReadChoices } from '../word-list'
import { columnNameOf, type ColumnRole } from './column-names'
import { meanOf, most, wordsIn } from './measure'
import { isFilled, type Row, type Shape } from './table'

/** Columns further right than this are never looked at. */
export const MOST_COLUMNS = 100

/** Which columns are played. */
export interface Columns {
  word: number
  clue: number | null
  isDoubtful: boolean
}

interface Profile {
  index: number
  /** How many of its cells hold something, and how many hold letters. */
  filled: number
  lettered: number
  isNumbers: boolean
  meanWords: number
}

/** The number of columns up to the last that holds something. */
export const widthOf = (cells: string[]): number => Math.min(MOST_COLUMNS, cells.findLastIndex(isFilled) + 1)

/** The number of columns that any of the rows fills. */
export const widthOfAll = (rows: Row[]): number => Math.max(0, ...rows.map(({ cells }) => widthOf(cells)))

function profilesOf(rows: Row[]): Profile[] {
  return Array.from({ length: widthOfAll(rows) }, (_, index) => {
    const cells = rows.map((row) => row.cells[index]).filter(isFilled)
    return {
      index,
      filled: cells.length,
      lettered: cells.filter((cell) => hasLetter(cell.trim())).length,
      isNumbers: most(cells, (cell) => /^[\d\s.,)#-]+$/.test(cell)),
      meanWords: meanOf(cells, wordsIn),
    }
  })
}

/** The columns that could hold the words. */
function textColumns(profiles: Profile[]): Profile[] {
  const best = Math.max(1, ...profiles.map(({ lettered }) => lettered))
  return profiles.filter(({ lettered }) => lettered * 3 >= best)
}

/** Text after the word, or else a picture before it, or else a number after it. */
function clueBeside(word: number, profiles: Profile[]): number | undefined {
  const others = profiles.filter(({ index, filled }) => index !== word && filled > 0)
  const texts = others.filter(({ isNumbers }) => !isNumbers)
  const isAfter = ({ index }: Profile): boolean => index > word
  return (texts.find(isAfter) ?? texts.find(({ lettered }) => lettered === 0) ?? others.find(isAfter))?.index
}

function columnsByName(header: string[], profiles: Profile[]): Columns {
  const names = header.slice(0, MOST_COLUMNS).map(columnNameOf)
  const named = (role: ColumnRole): number | undefined =>
    names
      .flatMap((name, index) => (name?.role === role ? [{ index, rank: name.rank }] : []))
      .sort((a, b) => a.rank - b.rank)[0]?.index
  const unnamed = textColumns(profiles).filter(({ index }) => !names[index])
  const word = named('word') ?? unnamed[0]?.index ?? textColumns(profiles)[0]?.index ?? 0
  const spare = unnamed.filter(({ index }) => index !== word)
  const alike = textColumns(profiles).find(({ index }) => index !== word && names[index]?.role === 'word')
  const clue = named('clue') ?? (spare[0] ?? alike)?.index ?? null
  const isDoubtful = named('word') === undefined && spare.length > (named('clue') === undefined ? 1 : 0)
  return { word, clue: clue === word ? null : clue, isDoubtful }
}

function columnsByContent(profiles: Profile[], shape: Shape): Columns {
  const texts = textColumns(profiles)
  const [first, second] = texts
  if (!first) return { word: 0, clue: 1, isDoubtful: false }
  const isReversed =
    shape !== 'pairs' && second && second.filled > 1 && first.meanWords >= 3 && second.meanWords <= 1.5
  if (isReversed && shape === 'sheet') return { word: second.index, clue: first.index, isDoubtful: true }
  const clue = clueBeside(first.index, profiles) ?? first.index + 1
  return { word: first.index, clue, isDoubtful: Boolean(isReversed) || texts.length > 2 }
}

/** The columns that a table's header names or, failing that, its contents suggest. */
export function guessColumns(rows: Row[], header: string[] | undefined, shape: Shape): Columns {
  if (shape === 'fields' || (shape === 'pairs' && !header && rows.length < 2))
    return { word: 0, clue: 1, isDoubtful: false }
  return header ? columnsByName(header, profilesOf(rows)) : columnsByContent(profilesOf(rows), shape)
}

/** The guess as the player has changed it. A choice of a column that is no longer there is ignored. */
export function withChoices(guess: Columns, choices: ReadChoices, width: number): Columns {
  const existing = (column: number | undefined): number | undefined =>
    column !== undefined && column < width ? column : undefined
  const chosenWord = existing(choices.wordColumn)
  const chosenClue = choices.clueColumn === null ? null : existing(choices.clueColumn)
  const word = chosenWord ?? guess.word
  const usualClue = guess.clue === word ? guess.word : guess.clue
  const clue = chosenClue === undefined ? usualClue : chosenClue
  const isChosen = chosenWord !== undefined || chosenClue !== undefined
  return { word, clue: clue === word ? null : clue, isDoubtful: guess.isDoubtful && !isChosen }
}
