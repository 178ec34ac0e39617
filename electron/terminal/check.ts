import { files } from '../../shared/messages/en/files'
import type { Entry, SkippedLine, WordList } from '../../shared/wordfile/word-list'
import { counted } from './counted'
import { printableJson } from './printable'

const FIRST_ENTRIES = 10

const entryLine = ({ word, clue }: Entry): string => (clue ? `  ${word} | ${clue}` : `  ${word}`)

const skippedLine = ({ line, text, reason }: SkippedLine): string =>
  `  Line ${line}: "${text}" (${files.skipReason[reason]})`

const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', heading, ...lines] : []

/** How a file was read, for a person. */
export function describeList(list: WordList): string[] {
  const { entries, skipped } = list
  const more = entries.length - FIRST_ENTRIES
  const first = entries.slice(0, FIRST_ENTRIES).map(entryLine)
  const doubts = list.doubts.map((doubt) => `  ${files.doubt[doubt]}`)
  return [
    `Title:    ${list.title}`,
    `Language: ${list.language}${list.accents === 'strict' ? ', strict accents' : ''}`,
    `Encoding: ${list.encoding}`,
    ...(list.lives === undefined ? [] : [`Lives:    ${list.lives}`]),
    ...section(`${counted(entries.length, 'entry', 'entries')}:`, first),
    ...(more > 0 ? [`  and ${more} more`] : []),
    ...section(`${counted(skipped.length, 'line', 'lines')} skipped:`, skipped.map(skippedLine)),
    ...section('Worth a look:', doubts),
  ]
}

/** How a file was read, for a program: every entry and skipped line, in file order. */
export function listAsJson(list: WordList): string {
  const { title, language, encoding, accents, lives, doubts, entries, skipped } = list
  return printableJson({ title, language, encoding, accents, lives, doubts, entries, skipped })
}
