import type { Medium } from '../media/medium'
import type { Line, LineWord } from '../verdict'
import type { ColumnUse, Correction, LayoutChoice, ReadChoices, Section, TableLayout } from '../word-list'
import { isTaken } from './view'

const saysSomething = ({ play, word, clue }: Correction): boolean =>
  play !== undefined || word !== undefined || clue !== undefined

function withCorrections(choices: ReadChoices, all: Correction[]): ReadChoices {
  const corrections = all.filter(saysSomething)
  return { ...choices, corrections: corrections.length > 0 ? corrections : undefined }
}

/** Adds to what has been said of a line, or of one of its words. */
function amend(corrections: Correction[], change: Correction): Correction[] {
  const isSame = ({ text, of }: Correction): boolean => text === change.text && of === change.of
  return [...corrections.filter((other) => !isSame(other)), { ...corrections.find(isSame), ...change }]
}

/** Takes a line in or out, with all its words. */
export function tickLine(choices: ReadChoices, { text }: Line, play: boolean): ReadChoices {
  const others = (choices.corrections ?? []).map((other) =>
    other.text === text ? { ...other, play: undefined } : other,
  )
  return withCorrections(choices, amend(others, { text, play }))
}

/** Takes one word of a line in or out. Of a line that was out, only that word comes in. */
export function tickWord(choices: ReadChoices, line: Line, of: string, play: boolean): ReadChoices {
  const { text, words } = line
  const isFirstIn = play && line.role !== 'word'
  const rest = isFirstIn ? [{ text, play }, ...words.map(({ of }) => ({ text, of, play: false }))] : []
  return withCorrections(choices, [...rest, { text, of, play }].reduce(amend, choices.corrections ?? []))
}

/**
 * Gives a word of a line another spelling or clue, and takes it in. Only what differs is kept, so the rest still
 * follows the file. A line in which no word was found has no `of`.
 */
export function correct(
  choices: ReadChoices,
  line: Line,
  of: string | undefined,
  typed: { word: string; clue: string },
): ReadChoices {
  const before = line.words.find((word) => word.of === of)
  const word = typed.word.trim()
  const clue = typed.clue.trim()
  const change = {
    ...(word !== '' && word !== before?.word && { word }),
    ...(clue !== (before?.clue ?? '') && { clue }),
  }
  if (Object.keys(change).length === 0) return choices
  const isOneOfSeveral = of !== undefined && line.words.length > 1
  const takeIn = () => (isOneOfSeveral ? tickWord(choices, line, of, true) : tickLine(choices, line, true))
  const taken = isTaken(line) && before?.isPlayed ? choices : takeIn()
  return withCorrections(taken, amend(taken.corrections ?? [], { text: line.text, of, ...change }))
}

/** Drops all that has been said of a line. */
export const restoreLine = (choices: ReadChoices, { text }: Line): ReadChoices =>
  withCorrections(choices, choices.corrections?.filter((other) => other.text !== text) ?? [])

/** Gives a picture or a sound to another word, or to none. The word that had it gets the other's in exchange. */
export function moveMedium(
  choices: ReadChoices,
  { kind, name }: Medium,
  from?: LineWord,
  to?: LineWord,
): ReadChoices {
  const changes = [
    ...(from ? [{ of: from.of, kind, name: to?.[kind] ?? '' }] : []),
    ...(to ? [{ of: to.of, kind, name }] : []),
  ]
  const others =
    choices.media?.filter((old) => old.kind !== kind || !changes.some(({ of }) => of === old.of)) ?? []
  return { ...choices, media: [...others, ...changes] }
}

/** The use of each column of a table, counting a choice that has yet to be read. */
export function usesOf(choices: ReadChoices, { key, columns }: TableLayout): ColumnUse[] {
  const chosen = choices.tables?.find((table) => table.key === key)?.uses
  return columns.map(({ use }, column) => chosen?.[column] ?? use)
}

/** Other words may be of another language, so that is guessed afresh. */
function withUses(choices: ReadChoices, table: TableLayout, uses: ColumnUse[]): ReadChoices {
  const others = choices.tables?.filter(({ key }) => key !== table.key) ?? []
  const hasSameWords = usesOf(choices, table).every((use, at) => (use === 'word') === (uses[at] === 'word'))
  const language = hasSameWords ? choices.language : undefined
  return { ...choices, language, tables: [...others, { key: table.key, uses }] }
}

/** Says what a column is for. */
export function setUse(
  choices: ReadChoices,
  table: TableLayout,
  column: number,
  use: ColumnUse,
): ReadChoices {
  const uses = usesOf(choices, table).map((old, at) => (at === column ? use : old))
  return withUses(choices, table, uses)
}

/** Each column of words changes places with its nearest column of clues. */
function swapped(uses: readonly ColumnUse[]): ColumnUse[] {
  if (uses.indexOf('clue') < uses.indexOf('word') && uses.includes('clue'))
    return swapForwards([...uses].reverse()).reverse()
  return swapForwards(uses)
}

function swapForwards(uses: readonly ColumnUse[]): ColumnUse[] {
  const next = [...uses]
  let word: number | undefined
  for (const [column, use] of uses.entries()) {
    if (use === 'word') word = column
    if (use !== 'clue' || word === undefined) continue
    next[word] = 'clue'
    next[column] = 'word'
    word = undefined
  }
  return next
}

/** The tables that have both words and clues. */
export const swappable = (choices: ReadChoices, tables: readonly TableLayout[]): TableLayout[] =>
  tables.filter((table) => usesOf(choices, table).includes('word') && usesOf(choices, table).includes('clue'))

/** Swaps words and clues in every table that has both. */
export const swap = (choices: ReadChoices, tables: readonly TableLayout[]): ReadChoices =>
  swappable(choices, tables).reduce(
    (next, table) => withUses(next, table, swapped(usesOf(next, table))),
    choices,
  )

const NO_COLUMNS: ReadChoices = { tables: undefined, wordColumn: undefined, clueColumn: undefined }

/** Sets a named or a typed separator. The columns that it makes, and a layout that it rules out, are guessed afresh. */
export function setSeparator(
  choices: ReadChoices,
  { separator, ownSeparator }: Pick<ReadChoices, 'separator' | 'ownSeparator'>,
): ReadChoices {
  const layout = separator === 'none' || choices.layout === 'words' ? undefined : choices.layout
  return { ...choices, ...NO_COLUMNS, separator, ownSeparator, layout, variant: undefined }
}

/** Sets the layout. Its columns, and a separator that it rules out, are guessed afresh. */
export function setLayout(choices: ReadChoices, { layout, variant }: LayoutChoice): ReadChoices {
  const keepsSeparator = layout !== 'words' && choices.separator !== 'none'
  const { separator, ownSeparator } = keepsSeparator ? choices : ({} as ReadChoices)
  return { ...choices, ...NO_COLUMNS, separator, ownSeparator, layout, variant }
}

/** The names of the sections that are ticked, counting a choice that has yet to be read. */
export function chosenSections(choices: ReadChoices, sections: readonly Section[]): string[] {
  const asked = new Set(choices.sections)
  const found = sections.filter(({ name }) => asked.has(name))
  const isClear = found.length > 0 || choices.sections?.length === 0
  return (isClear ? found : sections.filter(({ isChosen }) => isChosen)).map(({ name }) => name)
}

/** Plays these sections. With all of them chosen, one that is added to the file later is played too. */
export function setSections(
  choices: ReadChoices,
  sections: readonly Section[],
  names: string[],
): ReadChoices {
  return { ...choices, sheet: undefined, sections: names.length === sections.length ? undefined : names }
}

/** Whether the player has said anything. */
export const hasChoices = (choices: ReadChoices): boolean =>
  Object.values(choices).some((value) => value !== undefined)
