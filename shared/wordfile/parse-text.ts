import { lettersOf } from '../letters/graphemes'
import { fail, ok, type Result } from '../result'
import { cleanText, cleanWord } from './entry'
import { guessLanguage } from './guess-language'
import type { Entry, FileProblem, ReadChoices, SkippedLine, WordList } from './word-list'

/** Reads typed or pasted text as a word file. */
export function parseText(
  text: string,
  { name, choices }: { name: string; choices?: ReadChoices },
): Result<WordList, FileProblem> {
  const settings = new Map<string, string>()
  const entries = new Map<string, Entry>()
  const skipped: SkippedLine[] = []
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const setting = /^# (\w+): (.*)/.exec(raw)
    if (setting) settings.set(setting[1] ?? '', setting[2] ?? '')
    if (raw.startsWith('#') || !raw.trim()) return
    const [first = '', clue] = raw.split(/\t| \| /)
    const word = cleanWord(first)
    if (!word.ok) skipped.push({ line: index + 1, text: raw, reason: word.problem })
    else if (entries.has(word.value.toLowerCase()))
      skipped.push({ line: index + 1, text: raw, reason: 'duplicate' })
    else
      entries.set(word.value.toLowerCase(), { word: word.value, ...(clue ? { clue: cleanText(clue) } : {}) })
  })
  if (entries.size === 0) return fail(text.trim() ? { code: 'no-words', skipped } : { code: 'empty-file' })
  const words = [...entries.values()].map(({ word }) => word)
  return ok({
    title: settings.get('title') ?? name.replace(/\.\w+$/, ''),
    language: choices?.language ?? settings.get('language') ?? guessLanguage(words),
    accents: choices?.accents ?? (settings.get('accents') === 'strict' ? 'strict' : 'relaxed'),
    ...(settings.has('lives') ? { lives: Number(settings.get('lives')) } : {}),
    encoding: 'utf-8',
    entries: [...entries.values()],
    skipped,
    letters: lettersOf(words.join(' ')),
    layout: {
      isText: true,
      separator: 'pipe',
      columns: ['', ''],
      wordColumn: 0,
      clueColumn: 1,
      sheets: [],
      sheet: 0,
    },
    doubts: [],
  })
}
