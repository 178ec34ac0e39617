import type { Result } from '../result'
import { cleanText } from '../import/entry'
import { makeEntryLines } from '../import/make'
import type { Line } from '../import/verdict'
import type { Entry, FileProblem, WordList } from '../import/word-list'

const LONG_LINE = 150

/** A list, with what became of each line of its document. */
export interface ImportedText {
  list: WordList
  lines: Line[]
}

/** A line's text is cut short at 200 characters, so a long one is looked up in the text that it came from. */
function inFull(line: Line, source: string[]): Line {
  if (line.text.length < LONG_LINE) return line
  const text = cleanText(source[line.line - 1] ?? '')
  return text.startsWith(line.text.slice(0, LONG_LINE)) ? { ...line, text } : line
}

/** Runs a reader on a text and gathers its lines. Nothing if it finds no list. */
export async function importedBy(
  source: string,
  read: (onLine: (line: Line) => void) => Promise<Result<WordList, FileProblem>>,
): Promise<ImportedText | undefined> {
  const lines: Line[] = []
  const sourceLines = source.split(/\r\n?|\n/)
  const result = await read((line) => lines.push(inFull(line, sourceLines)))
  return result.ok ? { list: result.value, lines } : undefined
}

/** Whether two lists have the same words with the same readings and clues. */
export const playAlike = (first: Entry[], second: Entry[]): boolean =>
  first.length === second.length &&
  first.every(
    ({ word, reading, clue }, index) =>
      word === second[index]?.word && reading === second[index].reading && clue === second[index].clue,
  )

/** Whether a list has a word that another lacks. */
export function hasOtherWords(entries: Entry[], than: Entry[]): boolean {
  const words = new Set(than.map(({ word }) => word))
  return entries.some(({ word }) => !words.has(word))
}

/** A second mark keeps a line such as `Language: French` from becoming a setting. */
function remark(text: string): string {
  const bare = text.replace(/\s+/g, ' ').replace(/^# ?/, '')
  return `${/^\p{L}+ ?:/u.test(bare) ? '##' : '#'} ${bare}\n`
}

/** What a line holds that no entry and no setting does. */
function leftOver(line: Line, list: WordList): string {
  const { role, reason, text, cells, table, words } = line
  if (reason === 'setting' || role === 'clue') return ''
  if (role === 'section' && list.sections.some(({ name }) => name && text.includes(name))) return ''
  if (!words.some(({ isPlayed }) => isPlayed)) return text
  const columns = list.layout.tables.find(({ key }) => key === table)?.columns
  return cells.filter((cell, index) => cell && columns?.[index]?.use === 'unused').join(' | ')
}

/** The remarks that go above the first word, and those that go under each word. */
function remarksOf({ list, lines }: ImportedText): Map<string | undefined, string> {
  const remarks = new Map<string | undefined, string>()
  const listed = new Set(list.entries.map(({ word }) => word))
  let latest: string | undefined
  for (const line of lines) {
    latest = line.words.findLast(({ isPlayed, word }) => isPlayed && listed.has(word))?.word ?? latest
    const text = leftOver(line, list)
    if (text) remarks.set(latest, (remarks.get(latest) ?? '') + remark(text))
  }
  return remarks
}

/** A document as lines of our own format. Whatever is not played stays in its place as a remark. */
export function retyped(reading: ImportedText): string {
  const remarks = remarksOf(reading)
  const lines = reading.list.entries.map(({ section = '', ...entry }, index, entries) => {
    const heading = section === (entries[index - 1]?.section ?? '') ? '' : `# section: ${section}\n`
    const under = remarks.get(entry.word) ?? ''
    remarks.delete(entry.word)
    return heading + makeEntryLines([entry]) + under
  })
  return (remarks.get(undefined) ?? '') + lines.join('')
}
