import type { ColumnFacts } from '../document'
import type { ColumnUse } from '../word-list'
import { isFormOf, isReadingOf, measureColumns, type Column } from './column-kinds'
import { columnNameOf, type ColumnRole } from './column-names'
import { soundsLikeHeading } from './looks'
import { withoutMarker } from './markers'
import { most } from './measure'

/** The rows of a table, and what is known of its columns. */
export interface Sample {
  rows: readonly (readonly string[])[]
  names: readonly string[]
  facts: readonly ColumnFacts[]
  /** Whether the format vouches that the first field is the front of a card, and the second its back. */
  isCards: boolean
}

export interface GuessedUses {
  uses: ColumnUse[]
  isDoubtful: boolean
  isBare: boolean
}

interface Named extends Column {
  role: ColumnRole | undefined
  rank: number
}

const isShort = ({ meanWords }: Column): boolean => meanWords <= 1.5
const isText = ({ kind, share }: Column): boolean => kind === 'text' && share >= 0.3

const namedAs = (columns: readonly Named[], wanted: ColumnRole): Named | undefined =>
  columns.filter(({ role, kind }) => role === wanted && kind !== 'empty').sort((a, b) => a.rank - b.rank)[0]

/** The column that is named for words, or else the first with text. Questions come before their answers. */
function wordColumn(
  columns: readonly Named[],
  { isCards }: Sample,
): { word?: Named | undefined; isDoubtful: boolean } {
  const named = namedAs(
    columns.filter(({ kind }) => kind !== 'number' && kind !== 'code'),
    'word',
  )
  const texts = columns.filter(isText)
  const first =
    named ??
    texts.find(({ role }) => !role) ??
    texts[0] ??
    columns.find(({ cells }) => /\p{L}/u.test(cells.join('')))
  const second = texts.find((column) => column !== first && column.role !== 'note')
  if (!first || !second || first.cells.length < 2 || (named && !isCards))
    return { word: first, isDoubtful: false }
  if (
    first.meanWords >= 4 &&
    second.meanWords * 2 < first.meanWords &&
    second.meanWords <= 2.5 &&
    second.script === first.script
  )
    return { word: second, isDoubtful: !first.isSentences && first.meanWords < 6 }
  return {
    word: first,
    isDoubtful: !isCards && first.meanWords >= 3 && isShort(second) && second.script === first.script,
  }
}

/** The meaning: not a reading, a plural, a gender or an id, and an example only if there is nothing else. */
function clueColumn(word: Column, others: readonly Named[], { rows }: Sample): Named | undefined {
  const free = others.filter(({ role, kind }) => (!role || role === 'word') && kind !== 'empty')
  const ordered = [
    ...free.filter(({ index }) => index > word.index),
    ...free.filter(({ index }) => index < word.index),
  ]
  const texts = ordered
    .filter(({ kind }) => kind === 'text')
    .sort((a, b) => Number(isText(b)) - Number(isText(a)))
  const meanings = texts.filter((column) => !isReadingOf(word, column) && !isFormOf(word, column, rows))
  const isFigure = ({ kind, cells, index }: Column): boolean =>
    kind === 'number' &&
    index > word.index &&
    !cells.every((cell) => /^\d{3,}$/.test(cell) && others.length > 1)
  return (
    namedAs(others, 'clue') ??
    meanings[0] ??
    namedAs(others, 'example') ??
    texts[0] ??
    ordered.find(({ kind }) => kind === 'picture') ??
    (others.length === 1 ? ordered.find(isFigure) : undefined)
  )
}

/** Names of units come in runs, and there are several. */
function isSections({ cells, kind, role, share }: Named): boolean {
  const distinct = new Set(cells).size
  const runs = cells.filter((cell, index) => cell !== cells[index - 1]).length
  if (role === 'section') return distinct > 1 && (distinct < cells.length || share < 0.5 || cells.length < 4)
  if (role || kind === 'number' || kind === 'grammar') return false
  if (share < 0.3) return most(cells, soundsLikeHeading)
  return (
    distinct > 1 &&
    (kind === 'group' || (kind === 'code' && distinct * 3 <= cells.length)) &&
    runs <= distinct * 1.5
  )
}

function usesOfOneList(columns: readonly Named[], sample: Sample): GuessedUses {
  const { word, isDoubtful } = wordColumn(columns, sample)
  if (!word)
    return { uses: columns.map((_, at) => (at === 0 ? 'word' : 'unused')), isDoubtful, isBare: false }
  const others = columns.filter((column) => column !== word && column.kind !== 'empty')
  const clue = clueColumn(word, others, sample)
  const spare = others.filter((column) => column !== clue)
  const section = spare.filter(isSections).sort((a, b) => a.rank - b.rank)[0]
  const isNote = (column: Named): boolean =>
    column.role === 'note' ||
    column.kind === 'grammar' ||
    column.kind === 'sounds' ||
    (!column.role && isReadingOf(word, column))
  const notes = spare.filter(isNote).slice(0, 2)
  const useOf = (column: Named): ColumnUse =>
    column === word
      ? 'word'
      : column === clue
        ? 'clue'
        : column === section
          ? 'section'
          : notes.includes(column)
            ? 'note'
            : 'unused'
  const isBare =
    !sample.isCards &&
    !sample.names.some(Boolean) &&
    clue?.kind === 'text' &&
    clue.script === word.script &&
    isShort(clue) &&
    isShort(word)
  const isCrowded =
    isBare && spare.some((column) => isText(column) && isShort(column) && column.script === word.script)
  return { uses: columns.map(useOf), isDoubtful: isDoubtful || isCrowded, isBare }
}

/** Whether the names are those of groups, as in "Red group, Blue group" or "Week 1, Week 2". */
function namesGroups(names: readonly string[]): boolean {
  const [first = [], ...rest] = names.map((name) => name.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
  const shared = first.filter((word) => rest.every((words) => words.includes(word)))
  const isGroupWord = (word: string): boolean =>
    !['clue', 'example', 'note'].includes(columnNameOf(word)?.role ?? '')
  return (
    names.every(soundsLikeHeading) ||
    (shared.some((word) => columnNameOf(word)?.role !== 'word') && shared.every(isGroupWord))
  )
}

/** Whether each column goes on where the last left off in the alphabet, or the rows do. */
function isOneAlphabet(texts: readonly Column[], { rows }: Sample): boolean {
  const isSorted = (cells: string[]): boolean =>
    cells.length >= 8 &&
    cells.filter((cell, at) => at > 0 && cell.localeCompare(cells[at - 1] ?? '', 'en') < 0).length <=
      cells.length * 0.08
  const across = rows.flatMap((row) => texts.flatMap(({ index }) => row[index]?.trim() || []))
  const isDown = texts.every(
    ({ cells }, at) => (cells[0] ?? '').localeCompare(texts[at - 1]?.cells.at(-1) ?? '', 'en') >= 0,
  )
  return (isDown && isSorted(texts.flatMap(({ cells }) => cells))) || isSorted(across)
}

/** Whether every column of text holds words of its own, and whether that is sure. */
function gridOf(columns: readonly Named[], sample: Sample): { isSure: boolean } | undefined {
  const texts = columns.filter(({ kind }) => kind === 'text')
  if (texts.length < 2 || sample.isCards) return undefined
  const isNumbered = ({ cells, index }: Column): boolean =>
    columns[index - 1]?.kind === 'number' ||
    most(cells, (cell) => /^\d/.test(cell) && withoutMarker(cell) !== cell)
  const areAlike = texts.every((column) => column.meanWords <= 2.5 && column.script === texts[0]?.script)
  const names = texts.map(({ index }) => sample.names[index] ?? '')
  if (!areAlike) return undefined
  if (texts.every(isNumbered) || (names.every(Boolean) && namesGroups(names)) || isOneAlphabet(texts, sample))
    return { isSure: true }
  const isPlain = texts.every(({ role }) => !role) && texts.every(isShort)
  if (isPlain && sample.rows.length === 1 && texts.length > 3) return { isSure: true }
  const isForms = texts.some((column, at) => at > 0 && isFormOf(texts[0] ?? column, column, sample.rows))
  return isPlain && !isForms && texts.length > 3 && texts.length === columns.length
    ? { isSure: false }
    : undefined
}

/** Lists side by side: the header's names come round again, or empty or numbered columns part like groups. */
function groupsOf(columns: readonly Named[], { names }: Sample): Named[][] {
  const again = columns.find(
    (column) => isText(column) && names.lastIndexOf(names[column.index] || '\0') > column.index + 1,
  )
  const startsGroup = ({ index, kind }: Column): boolean =>
    again
      ? names[index] === names[again.index] && index > again.index
      : kind === 'text' && ['empty', 'number'].includes(columns[index - 1]?.kind ?? '')
  const groups: Named[][] = [[]]
  for (const column of columns) {
    if (startsGroup(column) && groups.at(-1)?.some(({ kind }) => kind === 'text')) groups.push([])
    groups.at(-1)?.push(column)
  }
  const shapes = groups.map((group) =>
    group.filter(({ kind }) => kind === 'text').map(({ script }) => script),
  )
  const areAlike = shapes.every((shape) => shape.length > 1 && shape.join() === shapes[0]?.join())
  return again || (areAlike && !names.some(Boolean)) ? groups : [[...columns]]
}

/** What each column is for, going by the header and by what the columns hold. */
export function guessUses(sample: Sample): GuessedUses {
  const columns = measureColumns(sample.rows, sample.names.length).map((column): Named => {
    const name = columnNameOf(sample.names[column.index] ?? '')
    const kind = sample.facts[column.index]?.hidden ? 'empty' : column.kind
    return { ...column, kind, role: name?.role, rank: name?.rank ?? Infinity }
  })
  const groups = groupsOf(columns, sample)
  const grid = groups.length > 1 ? undefined : gridOf(columns, sample)
  if (grid)
    return {
      uses: columns.map(({ kind }) => (kind === 'text' ? 'word' : 'unused')),
      isDoubtful: !grid.isSure,
      isBare: false,
    }
  const lists = groups.map((group) => usesOfOneList(group, sample))
  return {
    uses: lists.flatMap(({ uses }) => uses),
    isDoubtful: lists.some(({ isDoubtful }) => isDoubtful),
    isBare: lists.some(({ isBare }) => isBare),
  }
}
