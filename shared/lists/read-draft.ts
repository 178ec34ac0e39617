import type { Draft } from './draft'
import { listOf, parseText } from '../import/list'
import type { Entry, ReadChoices, SkippedLine, WordList } from '../import/word-list'
import { makeOwnText } from './own-text'
import { hasOtherWords, playAlike, importedBy, retyped, type ImportedText } from './retype'

const MOST_SKIPPED_NAMED = 50
const SAMPLE_ENTRIES = 3

/** Other markup says no more than the plain text that comes with it. */
const TELLING_MARKUP = /<(table|li|h[1-6]|dt)[\s>]/i

/** What was on the clipboard, and where in the text it went. */
export interface Paste {
  text: string
  html: string
  at: number
}

export interface DraftJob extends Pick<Draft, 'text' | 'language' | 'accents'> {
  /** The title of a list that has none. */
  untitled: string
  paste: Paste | undefined
  wantsOffer: boolean
}

/** Another reading of a stretch of the text: the one that a file of it would get. */
export interface Offer {
  from: number
  to: number
  lines: string
  title: string | undefined
  count: number
  sample: Entry[]
}

/** What the editor shows of its text. */
export interface DraftSummary {
  list: (Pick<WordList, 'title' | 'language' | 'accents' | 'lives'> & { count: number }) | undefined
  /** The list's words, one to a line, which cross to the page far sooner than as many strings. */
  words: string
  skipped: SkippedLine[]
  skippedCount: number
  offer: Offer | undefined
}

interface Options {
  name: string
  choices: ReadChoices
}

/** The text as it will be read once it is saved. */
async function readStrictly(
  text: string,
  options: Options,
): Promise<{ list?: WordList; skipped: SkippedLine[] }> {
  const read = await parseText(makeOwnText({}, text), options)
  const all = read.ok ? read.value.skipped : read.problem.code === 'no-words' ? read.problem.skipped : []
  // The format line is not in the editor.
  const skipped = (all ?? []).map((skip) => ({ ...skip, line: skip.line - 1 }))
  return read.ok ? { list: read.value, skipped } : { skipped }
}

const guessText = (text: string, options: Options): Promise<ImportedText | undefined> =>
  importedBy(text, (onLine) => parseText(text, { ...options, onLine }))

async function guessHtml(html: string, options: Options): Promise<ImportedText | undefined> {
  if (!TELLING_MARKUP.test(html)) return undefined
  const { parseHtml } = await import('../import/formats/pages/html')
  const document = await parseHtml(html, options)
  return document.ok ? importedBy('', (onLine) => listOf(document.value, { ...options, onLine })) : undefined
}

function offerOf(reading: ImportedText, from: number, text: string): Offer {
  const { list, lines } = reading
  const settings = lines.filter(({ role, reason }) => role === 'skipped' && reason === 'setting')
  const written = settings.map((line) => `${line.text}\n`).join('') + retyped(reading)
  return {
    from,
    to: from + text.length,
    lines: text.endsWith('\n') ? written : written.trimEnd(),
    title: lines.some(({ role }) => role === 'title') ? list.title : undefined,
    count: list.entries.length,
    sample: list.entries.slice(0, SAMPLE_ENTRIES),
  }
}

/** A paste is someone's document, so any difference in its reading is worth offering. */
async function offerForPaste({ text, paste }: DraftJob, options: Options): Promise<Offer | undefined> {
  if (!paste) return undefined
  const from = text.startsWith(paste.text, paste.at) ? paste.at : text.indexOf(paste.text)
  if (from < 0) return undefined
  const guess = (await guessHtml(paste.html, options)) ?? (await guessText(paste.text, options))
  const typed = (await readStrictly(paste.text, options)).list?.entries ?? []
  return guess && !playAlike(guess.list.entries, typed) ? offerOf(guess, from, paste.text) : undefined
}

/** Every typed line is meant, so a guess that only leaves lines out is not offered. */
async function offerForTyped(text: string, typed: Entry[], options: Options): Promise<Offer | undefined> {
  const guess = await guessText(text, options)
  return guess && hasOtherWords(guess.list.entries, typed) ? offerOf(guess, 0, text) : undefined
}

/** Reads the editor's text by our strict grammar, and offers the guessing reader's view where that differs. */
export async function readDraft(job: DraftJob): Promise<DraftSummary> {
  const name = `${job.untitled}.txt`
  const choices = { language: job.language ?? undefined, accents: job.accents ?? undefined }
  const { list, skipped } = await readStrictly(job.text, { name, choices })
  const offer = job.wantsOffer
    ? ((await offerForPaste(job, { name, choices })) ??
      (await offerForTyped(job.text, list?.entries ?? [], { name, choices })))
    : undefined
  const words = list?.entries.map(({ word }) => word).join('\n') ?? ''
  const shown = { words, skipped: skipped.slice(0, MOST_SKIPPED_NAMED), skippedCount: skipped.length, offer }
  if (!list) return { ...shown, list }
  const { title, language, accents, lives, entries } = list
  return { ...shown, list: { title, language, accents, lives, count: entries.length } }
}
