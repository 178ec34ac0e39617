import { MOST_WORDS, soundsLikeHeading } from '../text-traits'
import { holdsReadings } from '../readings/finder'
import { FEWEST, most, SHARE, shareOf } from '../statistics'
import type { ColumnUse } from '../word-list'
import { isFormOf, isReadingOf, isShort, isText, type Column, type Sample } from './column-kinds'
import { columnNameOf, isPlainName, type ColumnRole } from './column-names'
import type { Layout, Uses } from './layout'
import { withoutMarker } from './markers'

/** How unusual it is that… */
const RARITY = {
  /** …the words are in a later column than they could be, or the clues. */
  laterWords: 0.2,
  laterClues: 0.15,
  eachColumn: 0.01,
  /** …a column holds something else than its name says. */
  againstName: 0.8,
  /** …columns with nothing to show it each hold words, or each two a list. */
  everyColumn: 0.25,
  bothColumns: 0.35,
  pairsOfColumns: 0.3,
  /** …such columns have names. */
  namedColumns: 0.2,
  /** …they do if their numbers, names or order say so. */
  evidentColumns: -0.1,
  /** …a column of a few labels by turns, such as `Word` and `Meaning`, says nothing of the one beside it. */
  ignoredLabels: 0.4,
}
/** A named column that fills fewer rows than another by this share may give way to it. */
const GAPS = 0.15
/** Words in alphabetical order have no more than a slip or two. */
const IN_ORDER = 0.92
/** A section's name starts no more runs of rows than this, on average. */
const RUNS_OF_SECTION = 1.5
/** Which of the likeliest columns are tried for the words, and which for their clues. */
// prettier-ignore
const RANKS = [[0, 0], [0, 1], [1, 0], [2, 0]] as const

/** These names say where a text stands, and not that it is a word or a clue. */
const SIDE_OF_CARD = /^(front|back|question|answer)$/i

const namedAs = (columns: readonly Column[], wanted: ColumnRole): Column[] =>
  columns.filter(({ role, kind }) => role === wanted && kind !== 'empty').sort((a, b) => a.rank - b.rank)

/** The columns that may hold the words, the likeliest first: named so, followed by their sounds, or leftmost. */
function wordColumns(columns: readonly Column[]): Column[] {
  const texts = columns.filter(isText)
  const named = namedAs(columns, 'word').filter(({ kind }) => kind !== 'number' && kind !== 'code')
  // "German, English word" are two languages, and neither is named for the words.
  const areLanguages = named[0]?.language !== undefined && texts[0]?.language !== undefined
  const isSounded = ({ index, role, script }: Column): boolean =>
    !role && columns[index + 1]?.kind === 'sounds' && script === 'latin'
  const lettered = columns.filter(({ cells }) => /\p{L}/u.test(cells.join('')))
  const unnamed = texts.filter(({ role }) => !role)
  const likely = [
    ...(areLanguages ? texts.slice(0, 1) : named),
    ...texts.filter(isSounded),
    ...unnamed,
    ...texts,
  ]
  return [...new Set(likely.length > 0 ? likely : [...lettered, ...columns].slice(0, 1))]
}

/** The columns that may hold the meaning: no reading, plural, gender or id, and an example only as a last resort. */
function clueColumns(word: Column, others: readonly Column[], { rows }: Sample): Column[] {
  const free = others
    .filter(({ role }) => !role || role === 'word')
    .sort((a, b) => Number(a.index < word.index) - Number(b.index < word.index))
  const texts = free.filter(({ kind, index }) => kind === 'text' && !holdsReadings(word.index, index, rows))
  const meanings = texts.filter((column) => !isReadingOf(word, column) && !isFormOf(word, column, rows))
  const lastResorts = [
    ...namedAs(others, 'example'),
    ...texts,
    ...free.filter((column) => column.kind === 'group' && !isSections(column)),
    ...free.filter(({ kind }) => kind === 'picture'),
    ...free.filter(({ kind, index }) => kind === 'number' && index > word.index && others.length === 1),
  ]
  const likely = [...namedAs(others, 'clue'), ...meanings]
  return likely.length > 0 ? likely : lastResorts.slice(0, 1)
}

/** Names of units come in runs, and there are several. */
function isSections({ cells, kind, role, share }: Column): boolean {
  const distinct = new Set(cells).size
  const runs = cells.filter((cell, index) => cell !== cells[index - 1]).length
  if (role === 'section')
    return distinct > 1 && (distinct < cells.length || share < SHARE.half || cells.length < FEWEST.inRow)
  if (role || kind === 'number' || kind === 'grammar') return false
  if (share < SHARE.some) return most(cells, soundsLikeHeading)
  const areFew = kind === 'group' || (kind === 'code' && distinct * FEWEST.alike <= cells.length)
  return distinct > 1 && areFew && runs <= distinct * RUNS_OF_SECTION
}

function usesAround(word: Column, clue: Column | undefined, columns: readonly Column[], sample: Sample) {
  const rest = columns.filter((column) => column !== word && column !== clue && column.kind !== 'empty')
  const section = rest.filter(isSections).sort((a, b) => a.rank - b.rank)[0]
  const isNote = (column: Column): boolean =>
    column.role === 'note' ||
    ['grammar', 'sounds'].includes(column.kind) ||
    (!column.role && isReadingOf(word, column))
  const readings = rest.filter(({ index }) => holdsReadings(word.index, index, sample.rows))
  const notes = [...new Set([...readings, ...rest.filter(isNote)])].slice(0, 2)
  const useOf = (column: Column): ColumnUse => {
    if (column === word || column === clue) return column === word ? 'word' : 'clue'
    return column === section ? 'section' : notes.includes(column) ? 'note' : 'unused'
  }
  const isExplained =
    sample.isCards || columns.some(({ role, language }) => language ?? (role && role !== 'other'))
  const isSpare = (column: Column): boolean =>
    useOf(column) === 'unused' &&
    isText(column) &&
    isShort(column) &&
    column.script === word.script &&
    ![word, clue ?? word].some((other) => isFormOf(other, column, sample.rows))
  return {
    uses: columns.map(useOf),
    spare: isExplained ? [] : rest.filter(isSpare).map(({ index }) => index),
  }
}

/** The uses of one list's columns, with the words and the clues in the columns that are so likely. */
function usesOfList(
  columns: readonly Column[],
  sample: Sample,
  wordRank: number,
  clueRank: number,
): Uses | undefined {
  const words = wordColumns(columns)
  const word = words[wordRank]
  if (!word) return undefined
  const others = columns.filter((column) => column !== word && column.kind !== 'empty')
  const isSide = ({ index }: Column): boolean => SIDE_OF_CARD.test(sample.names[index] ?? '')
  const clues = wordRank > 0 && words[0] && isSide(words[0]) ? [words[0]] : clueColumns(word, others, sample)
  const clue = clues[clueRank]
  if (!clue && clueRank > 0) return undefined
  const isAgainst = (first: Column | undefined, role: ColumnRole, taken: Column | undefined): boolean =>
    !!first &&
    !!taken &&
    first !== taken &&
    !isSide(taken) &&
    taken.role !== role &&
    ((first.role === role && first.share > taken.share - GAPS) || !!taken.role)
  const defiesNames =
    (isAgainst(words[0], 'word', word) && !sample.isCards) || isAgainst(clues[0], 'clue', clue)
  const place =
    (wordRank > 0 ? RARITY.laterWords + wordRank * RARITY.eachColumn : 0) + clueRank * RARITY.laterClues
  const hasLabels = columns.length === 2 && word.index === 1 && clue?.kind === 'group' && !clue.role
  const rarity = defiesNames ? RARITY.againstName : hasLabels ? RARITY.ignoredLabels : place
  return { ...usesAround(word, clue, columns, sample), rarity }
}

/** Lists side by side: the header's names come round again, or empty or numbered columns part like groups. */
function groupsOf(columns: readonly Column[], { names }: Sample): Column[][] {
  const again = columns.find(
    (column) => isText(column) && names.lastIndexOf(names[column.index] || '\0') > column.index + 1,
  )
  // A label or a number may stand before each list's first named column.
  const lead = (again?.index ?? 0) - columns.findIndex(({ kind }) => kind !== 'empty')
  const startsGroup = ({ index, kind }: Column): boolean =>
    again
      ? names[index + lead] === names[again.index] && index > again.index
      : kind === 'text' && ['empty', 'number'].includes(columns[index - 1]?.kind ?? '')
  const groups: Column[][] = [[]]
  for (const column of columns) {
    if (startsGroup(column) && groups.at(-1)?.some(({ kind }) => kind === 'text')) groups.push([])
    groups.at(-1)?.push(column)
  }
  const shapes = groups.map((group) =>
    group
      .filter(({ kind }) => kind === 'text')
      .map(({ script, meanWords }) => `${script} ${meanWords > MOST_WORDS.name}`),
  )
  const areAlike = shapes.every((shape) => shape.length > 1 && shape.join() === shapes[0]?.join())
  return areAlike && (again || !names.some(Boolean)) ? groups : [[...columns]]
}

function joined(lists: readonly (Uses | undefined)[], rarity = 0): Uses | undefined {
  const all = lists.filter((list) => list !== undefined)
  if (all.length < lists.length) return undefined
  const uses = all.flatMap((list) => list.uses)
  const spare = all.flatMap((list) => list.spare ?? [])
  return { uses, spare, rarity: rarity + Math.max(...all.map((list) => list.rarity)) }
}

/** Word, clue, word, clue, with nothing between the lists. */
function inPairs(columns: readonly Column[], sample: Sample): Uses | undefined {
  const isBare = columns.every((column) => isText(column) && !column.role && !column.language)
  if (columns.length <= 2 || columns.length % 2 === 1 || !isBare || sample.isCards) return undefined
  const pairs = columns.flatMap((_, at) => (at % 2 === 0 ? [columns.slice(at, at + 2)] : []))
  return joined(
    pairs.map((pair) => usesOfList(pair, sample, 0, 0)),
    RARITY.pairsOfColumns,
  )
}

/** These columns: one for the words and one for the clues, in each list that the table holds. */
export function columnLayouts(): Layout[] {
  const ranked = RANKS.map(([word, clue]): Layout => ({
    name: 'columns',
    variant: `${word} ${clue}`,
    rarity: 0,
    usesOf: (columns, sample) =>
      joined(groupsOf(columns, sample).map((group) => usesOfList(group, sample, word, clue))),
  }))
  return [...ranked, { name: 'columns', variant: 'in pairs', rarity: 0, usesOf: inPairs }]
}

/** Whether the names are those of groups, as in "Red group, Blue group" or "Week 1, Week 2". */
function namesGroups(names: readonly string[]): boolean {
  const [first = [], ...rest] = names.map((name): string[] => name.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
  const roles = first
    .filter((word) => rest.every((words) => words.includes(word)))
    .map((word) => columnNameOf(word)?.role)
  const shareAGroup =
    roles.some((role) => role !== 'word') &&
    roles.every((role) => !role || ['word', 'section'].includes(role))
  return names.every(soundsLikeHeading) || (shareAGroup && !(names.length === 2 && names.every(isPlainName)))
}

/** Whether each column goes on where the last left off in the alphabet, or the rows do. */
function isOneAlphabet(texts: readonly Column[], { rows }: Sample): boolean {
  const isSorted = (cells: string[]): boolean =>
    cells.length >= FEWEST.forHabit &&
    shareOf(cells, (cell, at) => cell.localeCompare(cells[at - 1] ?? '', 'en') >= 0) > IN_ORDER
  const across = rows.flatMap((row) => texts.flatMap(({ index }) => row[index]?.trim() || []))
  const joints = texts.every(
    ({ cells }, at) => (cells[0] ?? '').localeCompare(texts[at - 1]?.cells.at(-1) ?? '', 'en') >= 0,
  )
  return isSorted(across) || (joints && isSorted(texts.flatMap(({ cells }) => cells)))
}

const initialOf = (cell = ''): string | undefined => /\p{L}/u.exec(cell)?.[0]

/** Numbers, the names of groups or one alphabet speak for a word in every cell, and forms of one word against it. */
function rarityOfEveryColumn(texts: readonly Column[], columns: readonly Column[], sample: Sample): number {
  const isNumbered = ({ cells, index }: Column): boolean =>
    columns[index - 1]?.kind === 'number' ||
    most(cells, (cell) => /^\d/.test(cell) && withoutMarker(cell) !== cell)
  const names = texts.map(({ index }) => sample.names[index] ?? '')
  const areLanguages = texts.every(({ language }, at) => language && !soundsLikeHeading(names[at] ?? ''))
  if (
    texts.filter(isNumbered).length > Math.max(1, texts.length / 2) ||
    (namesGroups(names) && !areLanguages) ||
    isOneAlphabet(texts, sample)
  )
    return RARITY.evidentColumns
  const [first, ...rest] = texts
  const startsAlike = ({ index }: Column): boolean =>
    most(sample.rows, (row) => initialOf(row[index]) === initialOf(row[first?.index ?? 0]))
  const hasForms = sample.rows.length > 1 && rest.some(startsAlike)
  if (hasForms || sample.isCards || texts.some(({ role, language }) => role ?? language))
    return RARITY.againstName
  const hasOthers = columns.some(({ kind }) => kind === 'grammar' || kind === 'sounds')
  return (
    (texts.length > 2 ? RARITY.everyColumn : RARITY.bothColumns) +
    (hasOthers || names.some(Boolean) ? RARITY.namedColumns : 0)
  )
}

/** Every cell is a word. */
export const everyColumn: Layout = {
  name: 'cells',
  variant: '',
  rarity: 0,
  usesOf(columns, sample) {
    const texts = columns.filter(({ kind }) => kind === 'text')
    const uses = columns.map((column) => (texts.includes(column) ? 'word' : 'unused'))
    return {
      uses,
      rarity: texts.length < 2 ? RARITY.againstName : rarityOfEveryColumn(texts, columns, sample),
    }
  },
}
