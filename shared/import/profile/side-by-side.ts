import { isFormOf, isShort, isText, type Column, type Named, type Sample } from '../layouts/column-kinds'
import { columnNameOf, isPlainName } from '../layouts/column-names'
import { languageOfColumn } from '../layouts/header'
import { soundsLikeHeading } from '../looks'
import { withoutMarker } from '../layouts/markers'
import { isFilled, most } from '../statistics'

/** Whether the names are those of groups, as in "Red group, Blue group" or "Week 1, Week 2". */
function namesGroups(names: readonly string[]): boolean {
  const [first = [], ...rest] = names.map((name): string[] => name.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
  const shared = first.filter((word) => rest.every((words) => words.includes(word)))
  const isGroupWord = (word: string): boolean =>
    !['clue', 'example', 'note'].includes(columnNameOf(word)?.role ?? '')
  return (
    names.every(soundsLikeHeading) ||
    (shared.some((word) => columnNameOf(word)?.role !== 'word') && shared.every(isGroupWord))
  )
}

const isLanguage = (name: string): boolean => !soundsLikeHeading(name) && !!languageOfColumn(name)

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

/** Whether a column holds forms of the first, as `went` and `gone` follow `go`. */
function hasForms([first, ...rest]: readonly Column[], { rows }: Sample): boolean {
  const startsAlike = ({ index }: Column): boolean =>
    most(rows, (row) => row[index]?.trim()[0] === row[first?.index ?? 0]?.trim()[0])
  return rest.some((column) => isFormOf(first ?? column, column, rows) || startsAlike(column))
}

/**
 * Whether every column of text holds words of its own. It is `sure` by their numbers, names or order, `likely`
 * if they only look alike, and `possible` if they might as well be a word and its translations.
 */
export function gridOf(
  columns: readonly Named[],
  sample: Sample,
): 'sure' | 'likely' | 'possible' | undefined {
  const texts = columns.filter(({ kind }) => kind === 'text')
  const areAlike = texts.every((column) => column.meanWords <= 2.5 && column.script === texts[0]?.script)
  if (texts.length < 2 || sample.isCards || !areAlike) return undefined
  const isNumbered = ({ cells, index }: Column): boolean =>
    columns[index - 1]?.kind === 'number' ||
    most(cells, (cell) => /^\d/.test(cell) && withoutMarker(cell) !== cell)
  const names = texts.map(({ index }) => sample.names[index] ?? '')
  const areGroups =
    names.every(Boolean) &&
    namesGroups(names) &&
    !names.every(isLanguage) &&
    !(names.length === 2 && names.every(isPlainName))
  if (texts.every(isNumbered) || areGroups || isOneAlphabet(texts, sample)) return 'sure'
  if (!texts.every((column) => !column.role && isShort(column))) return undefined
  if (sample.rows.length === 1) return texts.length > 3 ? 'sure' : undefined
  const isAllText = columns.every(({ kind }) => kind === 'text' || kind === 'empty')
  if (texts.length < 3 || !isAllText || hasForms(texts, sample)) return undefined
  if (names.some(Boolean)) return texts.length > 3 && !names.some(languageOfColumn) ? 'possible' : undefined
  const endsEarly = sample.rows.at(-1)?.filter(isFilled).length !== texts.length
  return texts.length > 3 || endsEarly ? 'likely' : 'possible'
}

/** Lists side by side: the header's names come round again, or empty or numbered columns part like groups. */
export function groupsOf(columns: readonly Named[], { names }: Sample): Named[][] {
  const again = columns.find(
    (column) => isText(column) && names.lastIndexOf(names[column.index] || '\0') > column.index + 1,
  )
  // A label or a number may stand before each list's first named column.
  const lead = (again?.index ?? 0) - columns.findIndex(({ kind }) => kind !== 'empty')
  const startsGroup = ({ index, kind }: Column): boolean =>
    again
      ? names[index + lead] === names[again.index] && index > again.index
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
