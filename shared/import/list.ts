import { parseLanguageTag } from '../letters/languages'
import { spokenOf } from '../letters/reading'
import { fail, ok, type Result } from '../result'
import { FEWEST, SAMPLE_ROWS, SHARE } from './thresholds'
import type { Document } from './document'
import { Collector } from './entries/collector'
import { lettersByFrequency } from './entries/letters'
import { shortened } from './entry'
import { guessLanguage } from './language/guess-language'
import { Runs } from './layouts/runs'
import { most, spreadOver, sumOf } from './statistics'
import type { Row } from './row'
import { readingHabits } from './readings/finder'
import type { Line } from './verdict'
import {
  DELIMITERS,
  SEPARATORS,
  withAllEntries,
  LAYOUT_NAMES,
  type Encoding,
  type FileProblem,
  type GatheredList,
  type ListLayout,
  type Doubt,
  type ReadChoices,
  type WordList,
} from './word-list'
import { readText } from './formats/text'

/** What an import is told about a file. */
export interface ReadOptions {
  name: string
  choices?: ReadChoices | undefined
  /** Hears of every line in order, even if there proves to be no word. */
  onLine?: ((line: Line) => void) | undefined
  onProgress?: ((fraction: number) => void) | undefined
}

/** One pass over a document. */
interface Pass {
  found: Collector
  runs: Runs
  choices: ReadChoices
}

const FEWEST_WORRYING_SKIPS = 5

function isTurkish(rows: readonly Row[], { language }: ReadChoices): boolean {
  const sign = /[ıİ]|^# ?language: ?(tr|az|turkish|türkçe)\b/
  return language ? /^(tr|az)\b/.test(language) : rows.some(({ cells }) => sign.test(cells[0] ?? ''))
}

async function read(
  { blocks, size }: Document,
  choices: ReadChoices,
  { onLine, onProgress }: Partial<ReadOptions>,
): Promise<Pass | undefined> {
  const runs = new Runs(choices)
  let collector: Collector | undefined
  let count = 0
  for await (const { rows, verdicts } of runs.judged(blocks)) {
    const found = (collector ??= new Collector(
      choices,
      isTurkish(rows, choices),
      readingHabits(rows, choices),
      onLine,
      size,
    ))
    verdicts.forEach((verdict, at) => found.take(rows[at] as Row, verdict))
    count += rows.length
    if (size && count < size) onProgress?.(count / size)
  }
  return collector && { found: collector, runs, choices }
}

/** Reads without any chosen sections or sheet that the file no longer has, so that those cannot lock it. */
async function readFitting(document: Document, options: ReadOptions): Promise<Pass | undefined> {
  const { sections, sheet, ...rest } = options.choices ?? {}
  if (!sections && sheet === undefined) return read(document, rest, options)
  const hoped = sections ? { ...rest, sections } : { ...rest, sheet }
  // A listener must hear each line once, and so only of the pass that stands.
  const trial = await read(document, hoped, options.onLine ? {} : options)
  const hasSection = trial?.found.set.sections.some(({ name }) => sections?.includes(name))
  const hasSheet = sheet !== undefined && trial?.found.sheets.has(sheet)
  if (sections ? hasSection : hasSheet) return options.onLine ? read(document, hoped, options) : trial
  return read(document, hasSheet ? { ...rest, sheet } : rest, options)
}

/** Whether many lines have something in them and nothing to guess. Beside clues, a number only counts them. */
function areManySkipped({ skipped, set: { entries } }: Collector): boolean {
  const matters = most(spreadOver(entries, SAMPLE_ROWS), ({ clue }) => !!clue)
    ? /\p{L}|\d\D+\d/u
    : /[\p{L}\p{N}]/u
  const lost = skipped.filter(
    ({ reason, text }) => (reason === 'no-letters' || reason === 'too-long') && matters.test(text),
  )
  return lost.length >= FEWEST_WORRYING_SKIPS && lost.length > entries.length * SHARE.some
}

/** Whether so many lines are unsure that the list as a whole has been misread. */
const areMostOdd = ({ found: { toCheck, set }, choices }: Pass): boolean =>
  !choices.layout && toCheck >= FEWEST.forHabit && toCheck > set.entries.length * SHARE.some

/** The layout that is worth asking about, if any. A small part of the list is not. */
function askedAbout({ runs }: Pass) {
  const total = sumOf(runs.all, ({ count }) => count)
  return runs.all.find(({ winner, count }) => winner?.doubt && count >= total * SHARE.some)?.winner
}

/** What parts the cells: the delimiter of a CSV file, or where the typed lines are cut. */
function separatorOf(
  { delimiter }: Document,
  { runs }: Pass,
): Pick<ListLayout, 'separator' | 'ownSeparator'> {
  const style = runs.all.find(({ isLines }, at) => isLines && at < 2)?.winner?.layout.style
  const named = SEPARATORS.find((name) =>
    delimiter ? DELIMITERS[name] === delimiter : name === style?.cut?.name,
  )
  if (named || !style) return named ? { separator: named } : {}
  return { separator: 'none', ...(style.cut?.text && { ownSeparator: style.cut.text }) }
}

function layoutOf(document: Document, pass: Pass): ListLayout {
  const { found, runs, choices } = pass
  const tables = [...found.tables.values()]
  const [main] = runs.all
  const { name = 'words', style } = main?.winner?.layout ?? {}
  const isOneColumn = tables.every(({ uses }) => uses.length === 1)
  return {
    name: isOneColumn && (style?.isOwn || name === 'columns') && !choices.layout ? 'words' : name,
    offered: LAYOUT_NAMES.filter((one) => one !== 'stacked' || main?.hasStacks),
    rivals: (askedAbout(pass) ?? (main?.winner?.isUnsure ? main.winner : undefined))?.rivals ?? [],
    hasPartsSetAside: runs.hasPartsSetAside,
    isText: document.encoding !== undefined,
    ...separatorOf(document, pass),
    tables: tables.map(({ key, names, uses }) => ({
      key,
      columns: uses.map((use, at) => ({ name: names[at] ?? '', use })),
    })),
    columns: tables[0]?.names ?? [''],
    wordColumn: tables[0]?.sublists[0]?.word ?? 0,
    clueColumn: tables[0]?.sublists[0]?.clues[0] ?? null,
    sheets: [...found.sheets.values()],
    sheet: choices.sheet ?? 0,
  }
}

function doubtsOf(document: Document, pass: Pass): Doubt[] {
  const doubts: (Doubt | false | undefined)[] = [
    document.isEncodingGuessed && 'encoding',
    (document.isPartial || pass.runs.hasUnreadColumns) && 'partial',
    askedAbout(pass)?.doubt ??
      (!pass.choices.layout && areManySkipped(pass.found) ? 'many-skipped' : areMostOdd(pass) && 'lines'),
  ]
  return doubts.filter((doubt) => typeof doubt === 'string')
}

/** A file's own language is that of its words, and says nothing of its clues when those are played. */
async function languageOf(
  { stated: { settings }, tables, set }: Collector,
  choices: ReadChoices,
): Promise<string> {
  const [table] = tables.values()
  const stated =
    parseLanguageTag(choices.language ?? '') ?? (table?.isSwapped ? undefined : settings.language)
  return stated ?? table?.language ?? guessLanguage(spreadOver(set.entries, SAMPLE_ROWS).map(spokenOf))
}

/** Gives every line of a document its verdict, and derives the list. */
export async function gather(
  document: Document,
  options: ReadOptions,
): Promise<Result<GatheredList, FileProblem>> {
  const pass = await readFitting(document, options)
  if (!pass || pass.found.set.entries.length === 0)
    return fail({ code: 'no-words', skipped: pass?.found.skipped ?? [] })
  const { found, runs, choices } = pass
  const { skipped, setAside, toCheck } = found
  const { settings } = found.stated
  const { entries, sections } = found.set
  // What would be the only section names the whole list.
  const isWhole = sections.length === 1 && !found.hasStatedSections
  if (isWhole && sections[0]?.name) for (let at = 0; at < entries.length; at++) delete entries.at(at)?.section
  const label = isWhole && runs.all[0]?.winner?.layout.style?.isRun ? sections[0]?.name : undefined
  const titles = [
    settings.title,
    document.title,
    found.title,
    label,
    options.name.replace(/\.\w+$/, ''),
    options.name,
  ]
  return ok({
    title: titles.map((title) => shortened(title ?? '')).find(Boolean) ?? '',
    language: await languageOf(found, choices),
    accents: choices.accents ?? settings.accents ?? 'relaxed',
    ...(settings.lives === undefined ? {} : { lives: settings.lives }),
    encoding: (document.encoding ?? 'utf-8') as Encoding,
    entries,
    skipped,
    letters: lettersByFrequency(entries),
    layout: layoutOf(document, pass),
    sections: isWhole ? [] : sections,
    setAside,
    toCheck,
    doubts: doubtsOf(document, pass),
  })
}

/** The list of a document. */
export const listOf = (document: Document, options: ReadOptions): Promise<Result<WordList, FileProblem>> =>
  gather(document, options).then(withAllEntries)

/** Reads typed or pasted text as a plain text file. */
export async function parseText(text: string, options: ReadOptions): Promise<Result<WordList, FileProblem>> {
  const document = /\S/.test(text) ? readText(text) : fail({ code: 'empty-file' })
  return document.ok ? listOf(document.value, options) : document
}
