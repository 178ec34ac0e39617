import { parseLanguageTag } from '../letters/languages'
import { spokenOf } from '../letters/reading'
import { fail, ok, type Result } from '../result'
import type { Document } from './document'
import { Collector } from './entries/collector'
import { doubtsAbout, holdSeparators } from './entries/doubts'
import { lettersByFrequency } from './entries/letters'
import { withOddWordsUnsure } from './entries/odd-words'
import { shortened } from './entry'
import { guessLanguage } from './guess-language'
import type { LineProfile } from './profile/lines'
import { spreadOver } from './statistics'
import { profiled } from './profile/profile'
import type { Row } from './row'
import { readingHabits } from './readings/finder'
import { judge } from './rules/rules'
import type { Line } from './verdict'
import {
  DELIMITERS,
  SEPARATORS,
  withAllEntries,
  type Encoding,
  type FileProblem,
  type GatheredList,
  type Layout,
  type ReadChoices,
  type WordList,
} from './word-list'

/** What the reader is told about a file. */
export interface ReadOptions {
  name: string
  choices?: ReadChoices | undefined
  /** Hears of every line in order, even if there proves to be no word. */
  onLine?: ((line: Line) => void) | undefined
  onProgress?: ((fraction: number) => void) | undefined
}

interface Reading {
  found: Collector
  lines: LineProfile
  choices: ReadChoices
}

function isTurkish(rows: readonly Row[], { language }: ReadChoices): boolean {
  const sign = /[ıİ]|^# ?language: ?(tr|az|turkish|türkçe)\b/
  return language ? /^(tr|az)\b/.test(language) : rows.some(({ cells }) => sign.test(cells[0] ?? ''))
}

function read(
  { blocks, size }: Document,
  choices: ReadChoices,
  { onLine, onProgress }: Partial<ReadOptions>,
): Reading | undefined {
  let reading: Reading | undefined
  let hasBegun = false
  let count = 0
  for (const { rows, profile } of profiled(blocks, choices)) {
    reading ??= {
      found: new Collector(
        choices,
        isTurkish(rows, choices),
        readingHabits(rows, choices, profile.lines.isOwn),
        onLine,
        size,
      ),
      lines: profile.lines,
      choices,
    }
    const ruled = judge(rows, profile, hasBegun)
    // A misreading shows in the first few thousand lines, and nobody would check more.
    const verdicts = count === 0 ? withOddWordsUnsure(rows, ruled, profile.lines) : ruled
    const { found } = reading
    verdicts.forEach((verdict, at) => found.take(rows[at] as Row, verdict, profile))
    hasBegun ||= verdicts.some(({ role }) => role === 'word')
    count += rows.length
    if (size && count < size) onProgress?.(count / size)
  }
  return reading
}

/** Reads without any chosen sections or sheet that the file no longer has, so that those cannot lock it. */
function readFitting(document: Document, options: ReadOptions): Reading | undefined {
  const { sections, sheet, ...rest } = options.choices ?? {}
  if (!sections && sheet === undefined) return read(document, rest, options)
  const hoped = sections ? { ...rest, sections } : { ...rest, sheet }
  // A listener must hear each line once, and so only of the reading that stands.
  const trial = read(document, hoped, options.onLine ? {} : options)
  const hasSection = trial?.found.set.sections.some(({ name }) => sections?.includes(name))
  const hasSheet = sheet !== undefined && trial?.found.sheets.has(sheet)
  if (sections ? hasSection : hasSheet) return options.onLine ? read(document, hoped, options) : trial
  return read(document, hasSheet ? { ...rest, sheet } : rest, options)
}

function layoutOf(document: Document, { found, lines, choices: { sheet = 0 } }: Reading): Layout {
  const tables = [...found.tables.values()]
  const cut = lines.runOn?.cut ?? lines.main
  const delimiter = document.delimiter && SEPARATORS.find((name) => DELIMITERS[name] === document.delimiter)
  const hasLines = tables.some(({ key }) => key === 'lines') || cut !== undefined
  const separator = delimiter || (cut?.own ? undefined : (cut?.name ?? (hasLines ? 'none' : undefined)))
  return {
    isText: document.encoding !== undefined,
    ...(separator ? { separator } : cut?.own ? { separator: 'none', ownSeparator: cut.own } : {}),
    tables: tables.map(({ key, names, uses }) => ({
      key,
      columns: uses.map((use, at) => ({ name: names[at] ?? '', use })),
    })),
    columns: tables[0]?.names ?? [''],
    wordColumn: tables[0]?.lanes[0]?.word ?? 0,
    clueColumn: tables[0]?.lanes[0]?.clue ?? null,
    sheets: [...found.sheets.values()].map(({ name }) => name),
    sheet,
  }
}

/** A file's own language is that of its words, and says nothing of its clues when those are played. */
async function languageOf(
  { stated: { settings }, tables, set }: Collector,
  choices: ReadChoices,
): Promise<string> {
  const [table] = tables.values()
  const stated =
    parseLanguageTag(choices.language ?? '') ?? (table?.isSwapped ? undefined : settings.language)
  return stated ?? table?.language ?? guessLanguage(spreadOver(set.entries, 1000).map(spokenOf))
}

/** Gives every line of a document its verdict, and derives the list. */
export async function gather(
  document: Document,
  options: ReadOptions,
): Promise<Result<GatheredList, FileProblem>> {
  const reading = readFitting(document, options)
  if (!reading || reading.found.set.entries.length === 0)
    return fail({ code: 'no-words', skipped: reading?.found.skipped ?? [] })
  const { found, lines, choices } = reading
  const { skipped, setAside } = found
  const { settings } = found.stated
  const { entries, sections } = found.set
  // What would be the only section names the whole list.
  const isWhole = sections.length === 1 && !found.hasStatedSections
  if (isWhole && sections[0]?.name) for (let at = 0; at < entries.length; at++) delete entries.at(at)?.section
  const label = isWhole && lines.runOn ? sections[0]?.name : undefined
  const isCutGuessed = !lines.isOwn && !choices.separator && !choices.ownSeparator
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
    layout: layoutOf(document, reading),
    sections: isWhole ? [] : sections,
    setAside,
    doubts: [
      ...(document.isEncodingGuessed ? (['encoding'] as const) : []),
      ...(document.isPartial ? (['partial'] as const) : []),
      ...(lines.isDoubtful || (isCutGuessed && (await holdSeparators(entries)))
        ? (['separator'] as const)
        : []),
      ...(await doubtsAbout(found, choices.sections !== undefined || choices.sheet !== undefined)),
    ],
  })
}

/** The list of a document. */
export const listOf = (document: Document, options: ReadOptions): Promise<Result<WordList, FileProblem>> =>
  gather(document, options).then(withAllEntries)
