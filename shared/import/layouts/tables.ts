import { isGrammar } from '../entries/grammar'
import { shortened } from '../entry'
import {
  firstScript,
  isExample,
  isPhonetic,
  mayBeListed,
  soundsLikeHeading,
  startOf,
  stemOf,
} from '../text-traits'
import { unquoted } from '../quotes'
import { hasCells, MOST_COLUMNS, type Sublist, type Row, type Table } from '../row'
import { commonest, isFilled, most, shareOf, spreadOver, wordsIn } from '../statistics'
import type { ColumnUse, ReadChoices } from '../word-list'
import { FEWEST, SAMPLE_ROWS, SHARE } from '../thresholds'
import { measureColumns, type Column, type Sample } from './column-kinds'
import { columnNameOf } from './column-names'
import { markHeaders } from './header'
import type { Layout, Uses } from './layout'
import { LABEL, sharedMarker, withoutMarker } from './markers'
import { CUTS } from './separators'

const PLAIN_USES: readonly ColumnUse[] = ['word', 'clue']

const widthOf = (cells: readonly string[]): number =>
  Math.min(MOST_COLUMNS, cells.findLastIndex(isFilled) + 1)

/** The uses as the player has changed them. A choice of a column that is no longer there is ignored. */
function chosenUses(guess: ColumnUse[], keys: string[], choices: ReadChoices): ColumnUse[] | undefined {
  const [stored] = keys.flatMap((key) => choices.tables?.filter((table) => table.key === key) ?? [])
  if (stored) return guess.map((_, index) => stored.uses[index] ?? 'unused')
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
  const columnsFor = (use: ColumnUse): number[] => [...uses.keys()].filter((at) => uses[at] === use)
  const words = columnsFor('word')
  return words.map((word, place) => {
    const isOwn = (at: number): boolean => (place === 0 || at >= word) && at < (words[place + 1] ?? Infinity)
    const own = (use: ColumnUse): number[] => columnsFor(use).filter(isOwn)
    const section = columnsFor('section').findLast((at) => at < word) ?? own('section')[0]
    const heading = headings.slice((words[place - 1] ?? -1) + 1, word + 1).findLast(Boolean)
    const name = words.length > 1 ? heading : undefined
    return { word, clues: own('clue'), notes: own('note'), section, name }
  })
}

/** Some of the rows that show what the columns hold. */
function sampleOf(rows: readonly Row[]): string[][] {
  const isLines = rows[0]?.isLine === true
  const isListed = (row: Row): boolean =>
    row.block.part.kind === 'cards'
      ? !row.block.marks.hidden
      : mayBeListed(row) && !(isLines && isExample(row.text))
  const listed = rows.filter(isListed)
  const wide = listed.filter(hasCells)
  const some = spreadOver(isLines || wide.length * 2 > rows.length ? wide : listed, SAMPLE_ROWS)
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
  const areFew = sample.rows.length < Math.max(2, rows.length * SHARE.some) && !sample.names.some(Boolean)
  const plain = { uses: sample.names.map((_, at) => PLAIN_USES[at] ?? 'unused'), rarity: 0 }
  if (!usesOf || (name === 'pairs' && areFew)) return { ...plain, spare: [...sample.names.keys()].slice(2) }
  return usesOf(columns, sample) ?? (rows.some(hasCells) ? undefined : plain)
}

/** Whether the words are short and have meanings, rather than being phrases. */
function holdsVocabulary(rows: readonly Row[], uses: readonly ColumnUse[], { markRecords }: Layout): boolean {
  const firstForm = ({ cells }: Row): string => cells[uses.indexOf('word')]?.split(/[,;([/]/, 1)[0] ?? ''
  const clued = rows.filter((row) => (markRecords ? row.inRecord === 'word' : hasCells(row)))
  const areShort = shareOf(clued, (row) => wordsIn(firstForm(row)) <= 2) >= SHARE.clearly
  return areShort && (!!markRecords || uses.includes('clue'))
}

/** Whether a text ends with what may be its meaning in brackets: no grammar, sound, reading or other form. */
function endsWithMeaning(text: string): boolean {
  const [, word = '', inside = ''] =
    /^([^()[\]]+)(?: \([^()]{1,8}\))?(?: |(?!\(innen)(?=\([^)]{4}))[([](\p{L}.+)[)\]]\s*$/u.exec(
      startOf(text),
    ) ?? []
  const isNote =
    isGrammar(inside) || isPhonetic(`[${inside}]`) || stemOf(word) === stemOf(inside.split(/[ ,]/)[0])
  return !!inside && !isNote && firstScript(word) !== 'han'
}

/** Whether a line of a record may say what its word means, as no example or plural does. */
const isMeaning = ({ inRecord, isField, text }: Row, above: Row | undefined): boolean =>
  (inRecord === 'clue' || inRecord === 'question') &&
  (isField
    ? (columnNameOf(LABEL.exec(text)?.[1] ?? '')?.role ?? 'clue') === 'clue'
    : above?.inRecord !== 'clue')

/** How the cells of the word column are numbered. A typed line has lost its own marker already. */
function markingOf(words: readonly string[], isCards: boolean): Pick<Table, 'marker' | 'mayBeNumbered'> {
  const areNumbered = words.length > 2 && most(words, (word) => withoutMarker(word) !== word)
  const marker = sharedMarker(words)
  return { marker, mayBeNumbered: !isCards || areNumbered || !!marker }
}

function tableOf(group: Headed, layout: Layout, choices: ReadChoices): Table | undefined {
  const guess = guessUses(group, layout)
  if (!guess) return undefined
  const { names, facts, isCards } = group.sample
  const rows = group.rows.slice(0, SAMPLE_ROWS)
  const unnamed = rows[0]?.isLine ? 'lines' : `${names.length} columns`
  const key = names.some(Boolean) ? names.join('|') : unnamed
  // A header that is known only by its looks may have been a row when the columns were chosen.
  const keys =
    group.columns.some(({ role }) => role) || group.columns.every(({ language }) => language)
      ? [key]
      : [key, unnamed]
  const uses = chosenUses(guess.uses, keys, choices) ?? guess.uses
  const word = uses.indexOf('word')
  const words = rows.flatMap(
    ({ cells, inRecord = 'word' }) => (inRecord === 'word' && cells[word]?.trim()) || [],
  )
  const isClued =
    rows.filter((row, at) => (hasCells(row) && uses.includes('clue')) || isMeaning(row, rows[at - 1]))
      .length *
      2 >
    words.length
  const lacksClues = !isClued && !layout.style?.isOwn
  return {
    spare: [],
    ...guess,
    ...(rows[0]?.isLine && word === 0 ? { mayBeNumbered: false } : markingOf(words, isCards)),
    key,
    names: [...names],
    uses,
    sublists: sublistsOf(uses, headingsOf(names, group.caption)),
    script: commonest(words.map(firstScript)),
    language: facts[word]?.language ?? group.columns[word]?.language,
    isVocabulary: holdsVocabulary(rows, uses, layout),
    hasCluesInBrackets:
      lacksClues && words.length >= FEWEST.inRow && shareOf(words, endsWithMeaning) > SHARE.clearly,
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
