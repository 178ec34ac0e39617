import { shortened } from '../entry'
import { firstScript, isExample, mayBeListed, soundsLikeHeading } from '../text-traits'
import { unquoted } from '../quotes'
import { hasCells, MOST_COLUMNS, type Sublist, type Row, type Table } from '../row'
import { commonest, isFilled, most, SAMPLE_ROWS, SHARE, shareOf, spreadOver, wordsIn } from '../statistics'
import type { ColumnUse, ReadChoices } from '../word-list'
import { measureColumns, type Column, type Sample } from './column-kinds'
import { columnNameOf } from './column-names'
import { markHeaders } from './header'
import type { Layout, Uses } from './layout'
import { sharedMarker, withoutMarker } from './markers'
import { CUTS } from './separators'

const widthOf = (cells: readonly string[]): number =>
  Math.min(MOST_COLUMNS, cells.findLastIndex(isFilled) + 1)

/** The uses as the player has changed them. A choice of a column that is no longer there is ignored. */
function chosenUses(guess: ColumnUse[], key: string, choices: ReadChoices): ColumnUse[] | undefined {
  const stored = choices.tables?.find((table) => table.key === key)?.uses
  if (stored) return guess.map((_, index) => stored[index] ?? 'unused')
  const existing = (column: number | null | undefined) =>
    typeof column === 'number' && column >= guess.length ? undefined : column
  const chosenWord = existing(choices.wordColumn)
  const chosenClue = existing(choices.clueColumn)
  if (chosenWord === undefined && chosenClue === undefined) return undefined
  const word = chosenWord ?? guess.indexOf('word')
  const usualClue = guess.indexOf(guess[word] === 'clue' ? 'word' : 'clue')
  const clue = chosenClue === undefined ? usualClue : chosenClue
  return guess.map((use, at) =>
    at === word ? 'word' : at === clue ? 'clue' : use === 'word' || use === 'clue' ? 'unused' : use,
  )
}

/** What stands above each of several lists side by side: a caption, or a header's cell that names no column. */
function headingsOf(names: readonly string[], caption: Row | undefined): string[] {
  const isHeading = (name: string): boolean =>
    names.indexOf(name) === names.lastIndexOf(name) &&
    (soundsLikeHeading(name) || !columnNameOf(name)?.isExact)
  return caption ? caption.cells.map(shortened) : names.map((name) => (isHeading(name) ? name : ''))
}

/** The lists that columns with these uses make. Each other column goes with the words before it. */
function sublistsOf(uses: readonly ColumnUse[], headings: readonly string[]): Sublist[] {
  const columnsFor = (use: ColumnUse): number[] =>
    uses.flatMap((other, index) => (other === use ? index : []))
  const words = columnsFor('word')
  return words.map((word, sublist) => {
    const from = sublist === 0 ? 0 : word
    const own = (use: ColumnUse): number[] =>
      columnsFor(use).filter((index) => index >= from && index < (words[sublist + 1] ?? Infinity))
    const section = columnsFor('section').findLast((index) => index < word) ?? own('section')[0]
    const heading = headings
      .slice(sublist === 0 ? 0 : (words[sublist - 1] ?? 0) + 1, word + 1)
      .findLast(Boolean)
    return {
      word,
      clues: own('clue'),
      notes: own('note'),
      section,
      name: words.length > 1 ? heading : undefined,
    }
  })
}

/** Some of the rows that show what the columns hold. */
function sampleOf(rows: readonly Row[]): string[][] {
  const isLines = rows[0]?.isLine === true
  const isListed = (row: Row): boolean =>
    row.block.part.kind === 'cards'
      ? !row.place && !row.block.marks.hidden
      : mayBeListed(row) && !(isLines && isExample(row.text))
  const wide = rows.filter((row) => hasCells(row) && isListed(row))
  const some = spreadOver(
    isLines || wide.length * 2 > rows.length ? wide : rows.filter(isListed),
    SAMPLE_ROWS,
  )
  return some.map(({ cells }) => (isLines ? cells.map(unquoted) : cells))
}

/** The rows under one header, with their columns measured. Layouts that take rows apart alike share this. */
export interface Headed {
  rows: readonly Row[]
  caption: Row | undefined
  sample: Sample
  columns: readonly Column[]
}

function headedOf(rows: readonly Row[], caption: Row | undefined, { usesOf }: Layout): Headed {
  const header = rows[0]?.place === 'header' ? rows[0] : undefined
  const { kind, columns = [] } = rows[0]?.block.part ?? { kind: 'lines' }
  const facts = rows[0]?.isLine ? [] : columns
  const cells = sampleOf(rows)
  const width = Math.max(1, ...[header?.cells ?? [], ...cells].map(widthOf))
  const names = Array.from({ length: width }, (_, at) =>
    shortened(unquoted(header?.cells[at]?.trim() ?? facts[at]?.name ?? '')),
  )
  const sample = { rows: cells, names, facts, isCards: kind === 'cards' }
  return { rows, caption, sample, columns: usesOf ? measureColumns(sample) : [] }
}

/** The uses of the columns as a layout has them. A few typed pairs, or a title above a table, show nothing. */
function guessUses({ rows, sample, columns }: Headed, { usesOf, name }: Layout): Uses | undefined {
  const areFewPairs =
    name === 'pairs' &&
    sample.rows.length < Math.max(2, rows.length * SHARE.some) &&
    !sample.names.some(Boolean)
  const plain: Uses = {
    uses: sample.names.map((_, at) => (at === 0 ? 'word' : at === 1 ? 'clue' : 'unused')),
    rarity: 0,
  }
  return !usesOf || areFewPairs
    ? plain
    : (usesOf(columns, sample) ?? (rows.some(hasCells) ? undefined : plain))
}

/** Whether the words are short and have meanings, rather than being phrases. */
function holdsVocabulary(rows: readonly Row[], uses: readonly ColumnUse[], { markRecords }: Layout): boolean {
  const firstForm = ({ cells }: Row): string => cells[uses.indexOf('word')]?.split(/[,;([/]/, 1)[0] ?? ''
  const clued = rows.filter((row) => (markRecords ? row.inRecord === 'word' : hasCells(row)))
  const areShort =
    shareOf(spreadOver(clued, SAMPLE_ROWS), (row) => wordsIn(firstForm(row)) <= 2) >= SHARE.clearMajority
  return areShort && (markRecords !== undefined || uses.includes('clue'))
}

/** How the cells of the word column are numbered. A typed line has lost its own marker already. */
function markingOf(rows: readonly Row[], column: number): Pick<Table, 'marker' | 'mayBeNumbered'> {
  if (rows[0]?.isLine && column === 0) return { mayBeNumbered: false }
  const words = rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[column]?.trim() || [])
  const areNumbered = words.length > 2 && most(words, (word) => withoutMarker(word) !== word)
  const marker = sharedMarker(words)
  return { marker, mayBeNumbered: rows[0]?.block.part.kind !== 'cards' || areNumbered || !!marker }
}

function tableOf(group: Headed, layout: Layout, choices: ReadChoices): Table | undefined {
  const guess = guessUses(group, layout)
  if (!guess) return undefined
  const {
    rows,
    caption,
    sample: { names },
    columns,
  } = group
  const { rarity, spare = [] } = guess
  const key = names.some(Boolean) ? names.join('|') : rows[0]?.isLine ? 'lines' : `${names.length} columns`
  const uses = chosenUses(guess.uses, key, choices) ?? guess.uses
  const word = uses.indexOf('word')
  return {
    ...markingOf(rows, word),
    key,
    names: [...names],
    uses,
    rarity,
    spare,
    sublists: sublistsOf(uses, headingsOf(names, caption)),
    script: commonest(spreadOver(rows, SAMPLE_ROWS).map(({ cells }) => firstScript(cells[word] ?? ''))),
    language: rows[0]?.block.part.columns?.[word]?.language ?? columns[word]?.language,
    isVocabulary: holdsVocabulary(rows, uses, layout),
    isSwapped: word !== guess.uses.indexOf('word'),
  }
}

/** Finds the headers in a run of rows, and measures what stands under each. */
export function underHeaders(rows: readonly Row[], layout: Layout): Headed[] {
  const { style, markRecords } = layout
  const mayHaveHeader = !style?.isOwn && !markRecords && rows[0]?.block.part.kind !== 'cards'
  const isDelimited = style?.cut === CUTS.pipe || (style?.cut?.isNeutral === true && !style.cut.text)
  if (mayHaveHeader) markHeaders(rows, !style || (!style.isRun && (style.width > 2 || isDelimited)))
  const starts = rows.flatMap((row, at) => (at === 0 || row.place === 'header' ? at : []))
  return starts.map((start, index) => {
    const caption = rows[start - 1]?.place === 'caption' ? rows[start - 1] : undefined
    return headedOf(rows.slice(start, starts[index + 1]), caption, layout)
  })
}

/** Gives each row its table, and says whether the layout suits all of them. */
export function assignTables(groups: readonly Headed[], layout: Layout, choices: ReadChoices): boolean {
  const tables = groups.map((group) => tableOf(group, layout, choices))
  for (const [at, group] of groups.entries()) {
    const table = tables[at] ?? tableOf(group, { ...layout, usesOf: undefined }, choices)
    for (const row of group.rows) row.table = table
  }
  return !tables.includes(undefined)
}
