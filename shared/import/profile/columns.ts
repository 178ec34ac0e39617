import { holdsReadings } from '../readings/finder'
import type { ColumnUse } from '../word-list'
import {
  isFormOf,
  isReadingOf,
  isShort,
  isText,
  measureColumns,
  type Column,
  type Named,
  type Sample,
} from '../layouts/column-kinds'
import { columnNameOf, type ColumnRole } from '../layouts/column-names'
import { languageOfColumn } from '../layouts/header'
import { soundsLikeHeading } from '../looks'
import { meanOf, most } from '../statistics'
import { gridOf, groupsOf } from './side-by-side'

/** What each column is for. The other keys are those of a table. */
export interface GuessedUses {
  uses: ColumnUse[]
  isDoubtful: boolean
  isBare: boolean
  grid?: string[][] | undefined
}

const namedAs = (columns: readonly Named[], wanted: ColumnRole): Named | undefined =>
  columns.filter(({ role, kind }) => role === wanted && kind !== 'empty').sort((a, b) => a.rank - b.rank)[0]

/** These names say where a text stands, and not that it is a word. */
const SIDE_OF_CARD = /^(front|answer)$/i

const explains = (long: Column, short: Column): boolean =>
  long.script === short.script &&
  long.meanWords >= 4 &&
  short.meanWords <= 2.5 &&
  short.meanWords * 2 < long.meanWords

/** Some scripts have no spaces, so letters are counted too. */
function explainsInOtherScript(long: Column, short: Column): boolean {
  const lengthOf = ({ cells }: Column): number => meanOf(cells, ({ length }) => length)
  return (
    long.script !== short.script &&
    long.meanWords >= 3 &&
    isShort(short) &&
    lengthOf(short) * 3 < lengthOf(long) &&
    lengthOf(short) < (short.script === 'han' ? 5 : 12)
  )
}

const holdsGenders = ({ cells }: Column): boolean =>
  cells.length > 2 &&
  new Set(cells).size > 1 &&
  cells.every((cell) => /^(?:[mfn]\w?|masc\w*|fem\w*|neut\w*|der|die|das|[el]l|l[ae])\.?$/i.test(cell)) &&
  cells.some((cell) => /^[mfdel]/i.test(cell))

/** The column that is named for words, or else the first with text. Questions come before their answers. */
function wordColumn(
  columns: readonly Named[],
  { isCards, names }: Sample,
): { word?: Named | undefined; isDoubtful: boolean } {
  const texts = columns.filter(isText)
  const best = namedAs(
    columns.filter(({ kind }) => kind !== 'number' && kind !== 'code'),
    'word',
  )
  // "German, English word" are two languages, and neither is named for the words.
  const isOfLanguage = (column?: Column): boolean => !!column && !!languageOfColumn(names[column.index] ?? '')
  const named = isOfLanguage(best) && isOfLanguage(texts[0]) ? texts[0] : best
  // English has no genders, so a column of them tells which language is being learnt.
  const isGlossed = columns.some(holdsGenders) && languageOfColumn(names[texts[0]?.index ?? 0] ?? '') === 'en'
  const gendered = isGlossed ? texts.slice(1).find(isOfLanguage) : undefined
  const isSounded = (index: number): boolean =>
    columns[index + 1]?.kind === 'sounds' &&
    columns[index]?.script === 'latin' &&
    texts[0]?.script === 'latin'
  const first =
    gendered ??
    named ??
    texts.find(({ index, role }) => !role && isSounded(index)) ??
    texts.find(({ role }) => !role) ??
    texts[0] ??
    columns.find(({ cells }) => /\p{L}/u.test(cells.join('')))
  const second = texts.find((column) => column !== first && column.role !== 'note')
  if (!first || !second || first.cells.length < 2) return { word: first, isDoubtful: false }
  const isOnlySide = isCards || SIDE_OF_CARD.test(names[first.index] ?? '')
  if (isOnlySide && explainsInOtherScript(first, second)) return { word: second, isDoubtful: false }
  if (named && !isOnlySide) return { word: first, isDoubtful: false }
  if (explains(first, second))
    return {
      word: second,
      isDoubtful: !first.isSentences && first.meanWords < 6 && !(named && isShort(second)),
    }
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
    .filter(({ kind, index }) => kind === 'text' && !holdsReadings(word.index, index, rows))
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
    ordered.find((column) => column.kind === 'group' && !isSections(column)) ??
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
  const readings = spare.filter(({ index }) => holdsReadings(word.index, index, sample.rows))
  const notes = [...new Set([...readings, ...spare.filter(isNote)])].slice(0, 2)
  const useOf = (column: Named): ColumnUse => {
    if (column === word) return 'word'
    if (column === clue) return 'clue'
    if (column === section) return 'section'
    return notes.includes(column) ? 'note' : 'unused'
  }
  const isBare =
    !sample.isCards &&
    !sample.names.some(Boolean) &&
    clue?.kind === 'text' &&
    clue.script === word.script &&
    isShort(clue) &&
    isShort(word) &&
    !most(sample.rows, (row) => row[clue.index]?.includes(row[word.index]?.trim() || '\0') === true)
  const isCrowded =
    isBare && spare.some((column) => isText(column) && isShort(column) && column.script === word.script)
  // Rows that have a word in another column would be lost, as those with no kanji are.
  const hasGaps = spare.some((column) => isText(column) && column.share > word.share + 0.1 && isShort(column))
  return { uses: columns.map(useOf), isDoubtful: isDoubtful || isCrowded || hasGaps, isBare }
}

/** Each column with the meaning of its name. "Phrase" to the right of short words holds examples of them. */
function namedColumns({ rows, names, facts }: Sample): Named[] {
  const columns = measureColumns(rows, names.length)
  const illustrates = ({ index, meanWords }: Column): boolean =>
    /phrase|frase/i.test(names[index] ?? '') &&
    columns.slice(0, index).some((other) => isText(other) && other.meanWords * 2 < meanWords)
  // Readings with no characters beside them are the words.
  const isOnlyScript = (column: Column): boolean =>
    column.script === 'han' &&
    !columns.some((other) => other !== column && other.script === 'han' && isText(other))
  return columns.map((column) => {
    const label = names[column.index] ?? ''
    // A first column called Source holds the words that are translated.
    const name = column.index === 0 && /^source/i.test(label) ? undefined : columnNameOf(label)
    const isExample = name?.role === 'word' && illustrates(column)
    const role = isExample
      ? 'example'
      : name?.role === 'note' && isOnlyScript(column)
        ? undefined
        : name?.role
    const kind = facts[column.index]?.hidden ? 'empty' : column.kind
    return { ...column, kind, role, rank: name?.rank ?? Infinity }
  })
}

/** What each column is for, going by the header and by what the columns hold. */
export function guessUses(sample: Sample): GuessedUses {
  const columns = namedColumns(sample)
  const groups = groupsOf(columns, sample)
  const grid = groups.length > 1 ? undefined : gridOf(columns, sample)
  if (grid)
    return {
      uses: columns.map(({ kind }) => (kind === 'text' ? 'word' : 'unused')),
      isDoubtful: grid === 'possible',
      grid: grid === 'likely' ? columns.filter(isText).map(({ cells }) => cells) : undefined,
      isBare: false,
    }
  const lists = groups.map((group) => usesOfOneList(group, sample))
  return {
    uses: lists.flatMap(({ uses }) => uses),
    isDoubtful: lists.some(({ isDoubtful }) => isDoubtful),
    isBare: lists.some(({ isBare }) => isBare),
  }
}
