import { parseLanguageTag } from '../../letters/languages'
import { fail, ok, type Result } from '../../result'
import { guessLanguage } from './old-guess'
import { spreadOver } from '../table/measure'
import { planFor, type Plan } from '../table/plan'
import type { Decoding, ReadOptions, Table } from '../table/table'
import type { Doubt, FileProblem, Layout, ReadChoices, WordList } from '../word-list'
import { collectEntries, type Collected } from './collect'
import { doubtsAbout } from './doubts'
import { lettersByFrequency } from './letters'
import { shortened } from './skipped'

/** A file's own language is that of its words, and says nothing of its clues when those are played. */
const statedLanguage = ({ notes }: Table, plan: Plan, choices: ReadChoices): string | undefined =>
  parseLanguageTag(choices.language ?? '') ??
  (plan.isSwapped ? undefined : notes.settings.language) ??
  plan.language

function layoutOf(table: Table, { columns, header }: Plan, width: number, isText: boolean): Layout {
  const nameOf = (index: number): string => shortened(header?.[index] ?? table.columns?.[index]?.name ?? '')
  return {
    isText,
    ...(table.separator ? { separator: table.separator } : {}),
    columns: Array.from({ length: width }, (_, index) => nameOf(index)),
    wordColumn: columns.word,
    clueColumn: columns.clue !== null && columns.clue < width ? columns.clue : null,
    tables: [],
    sheets: table.sheets?.names ?? [],
    sheet: table.sheets?.chosen ?? 0,
  }
}

function titleOf({ notes }: Table, plan: Plan, fileName: string): string {
  const titles = [notes.settings.title, notes.heading, plan.title, fileName.replace(/\.\w+$/, ''), fileName]
  return titles.map((title) => shortened(title ?? '')).find(Boolean) ?? ''
}

function doubtsOf(table: Table, plan: Plan, found: Collected, decoding: Decoding | undefined): Doubt[] {
  return [
    ...(decoding?.isDoubtful ? (['encoding'] as const) : []),
    ...table.doubts,
    ...(plan.columns.isDoubtful ? (['columns'] as const) : []),
    ...doubtsAbout(found),
  ]
}

/** Reads a table to its end and makes a list of it. `decoding` is absent for a file that is not text. */
export function buildList(
  table: Table,
  { name, choices = {} }: ReadOptions,
  decoding?: Decoding,
): Result<WordList, FileProblem> {
  const plan = planFor(table, choices)
  const found = collectEntries(plan, table.rows, statedLanguage(table, plan, choices))
  const { entries } = found
  const { settings, problem } = table.notes
  if (problem) return fail(problem)
  const skipped = table.notes.skipped.concat(found.skipped).sort((a, b) => a.line - b.line)
  if (entries.length === 0) return fail({ code: 'no-words', skipped })
  return ok({
    title: titleOf(table, plan, name),
    language:
      statedLanguage(table, plan, choices) ??
      guessLanguage(spreadOver(entries, 1000).map(({ word }) => word)),
    accents: choices.accents ?? settings.accents ?? 'relaxed',
    ...(settings.lives === undefined ? {} : { lives: settings.lives }),
    encoding: decoding?.encoding ?? 'utf-8',
    entries,
    skipped,
    letters: lettersByFrequency(entries),
    layout: layoutOf(table, plan, found.width, decoding !== undefined),
    sections: [],
    setAside: skipped.length,
    doubts: doubtsOf(table, plan, found, decoding),
  })
}
