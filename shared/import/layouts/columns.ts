import { soundsLikeHeading } from '../text-traits'
import { holdsReadings } from '../readings/finder'
import { groupBy, most, shareOf } from '../statistics'
import type { ColumnUse } from '../word-list'
import { FEWEST, MOST_WORDS, SHARE } from '../thresholds'
import { isFormOf, isReadingOf, isShort, isText, type Column, type Sample } from './column-kinds'
import { columnNameOf, isPlainName, type ColumnRole } from './column-names'
import type { Layout, Uses } from './layout'
import { withoutMarker } from './markers'

/** How unusual it is that… */
const RARITY = {
  /** …the words are in a later column than they could be, or the clues. */
  laterWords: 0.24,
  laterClues: 0.15,
  /** …they are if that column is in another script, and so may be any translation. */
  laterScript: 0.45,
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
const RANKS: readonly Ranks[] = [[0, 0], [0, 1], [1, 0], [2, 0]]
type Ranks = readonly [word: number, clue: number]

/** These names say where a text stands, and not that it is a word or a clue. */
const SIDE_OF_CARD = /^(front|back|question|answer)$/i

const namedAs = (columns: readonly Column[], wanted: ColumnRole): Column[] =>
  columns.filter(({ role, kind }) => role === wanted && kind !== 'empty').sort((a, b) => a.rank - b.rank)

/** The columns that may hold the words, the likeliest first: named so, followed by their sounds, or leftmost. */
function wordColumns(columns: readonly Column[], { rows }: Sample): Column[] {
  const isReading = ({ index }: Column) =>
    columns.some(
      (other) => other.index !== index && other.script === 'han' && holdsReadings(other.index, index, rows),
    )
  const texts = columns.filter((column) => isText(column) && !isReading(column))
  const named = namedAs(columns, 'word').filter(({ kind }) => kind !== 'number' && kind !== 'code')
  // "German, English word" are two languages, and neither is named for the words.
  const first = named[0]?.language && texts[0]?.language ? texts.slice(0, 1) : named
  const unnamed = texts.filter(({ role }) => !role)
  const sounded = unnamed.filter(
    ({ index, script }) => columns[index + 1]?.kind === 'sounds' && script === 'latin',
  )
  const likely = [...new Set([...first, ...sounded, ...unnamed, ...texts])]
  const lettered = columns.filter(({ cells }) => /\p{L}/u.test(cells.join('')))
  return likely.length > 0 ? likely : [...lettered, ...columns].slice(0, 1)
}

/** The columns that may hold the meaning: no reading, plural, gender or id, and an example only as a last resort. */
function clueColumns(word: Column, others: readonly Column[], { rows }: Sample): Column[] {
  const free = others
    .filter(({ role }) => !role || role === 'word')
    .sort((a, b) => Number(a.index < word.index) - Number(b.index < word.index))
  const texts = free.filter(({ kind, index }) => kind === 'text' && !holdsReadings(word.index, index, rows))
  const meanings = texts.filter((column) => !isReadingOf(word, column, rows) && !isFormOf(word, column, rows))
  const lastResorts = [
    ...texts,
    ...free.filter((column) => column.kind === 'group' && !isSections(column)),
    ...free.filter(({ kind }) => kind === 'picture'),
    ...free.filter(({ kind, index }) => kind === 'number' && index > word.index && others.length === 1),
  ]
  const isSparse = ({ share }: Column): number => Number(share < SHARE.some)
  const named = namedAs(others, 'clue')
  const examples = [...named, ...meanings].every(isSparse) ? namedAs(others, 'example').slice(0, 1) : []
  const translations = meanings.filter(
    ({ language, index }) => word.language && language && index < (named[0]?.index ?? 0),
  )
  const likely = [...new Set([...translations, ...named, ...meanings, ...examples])].sort(
    (a, b) => isSparse(a) - isSparse(b),
  )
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
  const { rows, isCards } = sample
  const rest = columns.filter((column) => column !== word && column !== clue && column.kind !== 'empty')
  const section = rest.filter(isSections).sort((a, b) => a.rank - b.rank)[0]
  const isNote = (one: Column): boolean =>
    one.role === 'note' ||
    ['grammar', 'sounds'].includes(one.kind) ||
    (!one.role && isReadingOf(word, one, rows))
  const readings = rest.filter(({ index }) => holdsReadings(word.index, index, rows))
  const notes = [...new Set([...readings, ...rest.filter(isNote)])].slice(0, 2)
  const uses = columns.map((column): ColumnUse => {
    if (column === word || column === clue) return column === word ? 'word' : 'clue'
    return column === section ? 'section' : notes.includes(column) ? 'note' : 'unused'
  })
  const isExplained = isCards || columns.some(({ role, language }) => language ?? (role && role !== 'other'))
  const spare = columns
    .filter((one, at) => uses[at] === 'unused' && isText(one) && isShort(one) && one.script === word.script)
    .filter((one) => !isExplained && ![word, clue ?? word].some((other) => isFormOf(other, one, rows)))
  return { uses, spare: spare.map(({ index }) => index) }
}

/** Whether a column is taken for something that its name, or that of a likelier one, speaks against. */
function defiesName(taken: Column | undefined, [first]: readonly Column[], role: ColumnRole): boolean {
  if (!first || !taken || first === taken || SIDE_OF_CARD.test(taken.name) || taken.role === role)
    return false
  return (
    !!taken.role ||
    ((first.role === role || (role === 'word' && !!first.language)) && first.share > taken.share - GAPS)
  )
}

/** The uses of one list's columns, with the words and the clues in the columns that are so likely. */
function usesOfList(columns: readonly Column[], sample: Sample, [wordRank, clueRank]: Ranks) {
  const words = wordColumns(columns, sample)
  const word = words[wordRank]
  if (!word) return undefined
  const others = columns.filter((column) => column !== word && column.kind !== 'empty')
  const isTurned = wordRank > 0 && SIDE_OF_CARD.test(words[0]?.name ?? '')
  const clues = isTurned ? words.slice(0, 1) : clueColumns(word, others, sample)
  const clue = clues[clueRank]
  if (!clue && clueRank > 0) return undefined
  const defies =
    (defiesName(word, words, 'word') && !sample.isCards) ||
    defiesName(clue, clues, 'clue') ||
    word.kind === 'code'
  const later = word.script === words[0]?.script ? RARITY.laterWords : RARITY.laterScript
  const place = (wordRank && later + wordRank * RARITY.eachColumn) + clueRank * RARITY.laterClues
  const takesTurns = clue?.kind === 'group' && !clue.role && clue.cells[0] !== clue.cells[1]
  const hasLabels = columns.length === 2 && word.index === 1 && takesTurns
  const rarity = defies ? RARITY.againstName : hasLabels ? RARITY.ignoredLabels : place
  return { ...usesAround(word, clue, columns, sample), rarity }
}

/** Lists side by side: the header's names come round again, or empty or numbered columns part like groups. */
function groupsOf(columns: readonly Column[], { names }: Sample): (readonly Column[])[] {
  const again = columns.find((one) => isText(one) && one.name && names.lastIndexOf(one.name) > one.index + 1)
  // A label or a number may stand before each list's first named column.
  const lead = (again?.index ?? 0) - columns.findIndex(({ kind }) => kind !== 'empty')
  const startsGroup = ({ index, kind }: Column): boolean =>
    again
      ? names[index + lead] === again.name && index > again.index
      : kind === 'text' && ['empty', 'number'].includes(columns[index - 1]?.kind ?? '')
  const groups: Column[][] = [[]]
  for (const column of columns) {
    if (startsGroup(column) && groups.at(-1)?.some(({ kind }) => kind === 'text')) groups.push([])
    groups.at(-1)?.push(column)
  }
  const shapeOf = ({ script, meanWords }: Column): string => `${script} ${meanWords > MOST_WORDS.name}`
  const shapes = groups.map((group) => group.filter(({ kind }) => kind === 'text').map(shapeOf))
  const areAlike = shapes.every((shape) => shape.length > 1 && (again || shape.join() === shapes[0]?.join()))
  const areExamples = groups.some((group) => group.find(isText)?.role === 'example')
  return areAlike && !areExamples && (again || !names.some(Boolean)) ? groups : [columns]
}

/** The uses of the columns of several lists side by side, if each has such columns. */
function usesOfLists(lists: (readonly Column[])[], sample: Sample, ranks: Ranks, more = 0): Uses | undefined {
  const all = lists.flatMap((columns) => usesOfList(columns, sample, ranks) ?? [])
  if (all.length < lists.length) return undefined
  const rarity = more + Math.max(...all.map((list) => list.rarity))
  return { uses: all.flatMap(({ uses }) => uses), spare: all.flatMap(({ spare }) => spare), rarity }
}

/** Word, clue, word, clue, with nothing between the lists. */
function inPairs(columns: readonly Column[], sample: Sample): Uses | undefined {
  const isBare = columns.every((column) => isText(column) && !column.role && !column.language)
  if (columns.length <= 2 || columns.length % 2 === 1 || !isBare || sample.isCards) return undefined
  const pairs = groupBy(columns, ({ index }) => index >> 1)
  return usesOfLists([...pairs.values()], sample, [0, 0], RARITY.pairsOfColumns)
}

/** These columns: one for the words and one for the clues, in each list that the table holds. */
export const COLUMN_LAYOUTS: readonly Layout[] = [
  ...RANKS.map((ranks): Layout => ({
    name: 'columns',
    variant: ranks.join(' '),
    rarity: 0,
    usesOf: (columns, sample) => usesOfLists(groupsOf(columns, sample), sample, ranks),
  })),
  { name: 'columns', variant: 'in pairs', rarity: 0, usesOf: inPairs },
]

/** Whether the names are those of groups, as in "Red group, Blue group" or "Week 1, Week 2". */
function namesGroups(columns: readonly Column[]): boolean {
  const names = columns.map(({ name }) => name)
  if (names.every(soundsLikeHeading)) return true
  if (columns.every(({ language }) => language) || (names.length === 2 && names.every(isPlainName)))
    return false
  const [first = [], ...rest] = names.map((name): string[] => name.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
  const shared = first.filter((word) => rest.every((words) => words.includes(word)))
  const roles = new Set(shared.map((word) => columnNameOf(word)?.role ?? 'section'))
  roles.delete('word')
  return roles.size === 1 && roles.has('section')
}

/** Whether each column goes on where the last left off in the alphabet, or the rows do. */
function isOneAlphabet(texts: readonly Column[], { rows }: Sample): boolean {
  const follows = (cell = '', before = ''): boolean => cell.localeCompare(before, 'en') >= 0
  const isSorted = (cells: string[]): boolean =>
    cells.length >= FEWEST.forHabit && shareOf(cells, (cell, at) => follows(cell, cells[at - 1])) > IN_ORDER
  const across = rows.flatMap((row) => texts.flatMap(({ index }) => row[index]?.trim() || []))
  const goesOn = texts.every(({ cells }, at) => follows(cells[0], texts[at - 1]?.cells.at(-1)))
  return isSorted(across) || (goesOn && isSorted(texts.flatMap(({ cells }) => cells)))
}

/** Numbers, the names of groups or one alphabet speak for a word in every cell, and forms of one word against it. */
function rarityOfEveryColumn(texts: readonly Column[], columns: readonly Column[], sample: Sample): number {
  const [first, ...rest] = texts
  if (!first || rest.length === 0) return RARITY.againstName
  const hasNumber = (cell: string): boolean => /^\d/.test(cell) && withoutMarker(cell) !== cell
  const numbered = texts.filter(
    ({ cells, index }) => columns[index - 1]?.kind === 'number' || most(cells, hasNumber),
  )
  const areNumbered = numbered.length > Math.max(1, texts.length / 2)
  if (areNumbered || namesGroups(texts) || isOneAlphabet(texts, sample)) return RARITY.evidentColumns
  const isNamed = sample.isCards || texts.some(({ role, language }) => role ?? language)
  if (isNamed || rest.some((other) => isFormOf(first, other, sample.rows))) return RARITY.againstName
  const hasOthers = columns.some(({ kind, name }) => name || kind === 'grammar' || kind === 'sounds')
  return (rest.length > 1 ? RARITY.everyColumn : RARITY.bothColumns) + (hasOthers ? RARITY.namedColumns : 0)
}

/** Every cell is a word. */
export const everyColumn: Layout = {
  name: 'cells',
  variant: '',
  rarity: 0,
  usesOf(columns, sample) {
    const texts = columns.filter(({ kind }) => kind === 'text')
    const uses = columns.map((column) => (texts.includes(column) ? 'word' : 'unused'))
    return { uses, rarity: rarityOfEveryColumn(texts, columns, sample) }
  },
}
