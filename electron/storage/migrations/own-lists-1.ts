import { isUtf8 } from 'node:buffer'
import { readFile } from 'node:fs/promises'
import { readNotation } from '../../../shared/import/entries/notation'
import { quoted, splitOutsideQuotes } from '../../../shared/import/quotes'
import { writeAtomically } from '../writer'

/** Format 1 began an own list with these lines, and did not name its format. */
const HEAD = /^(# title: .*\r?\n)?# language: \S+\r?\n# accents: \w+(\r?\n# lives: \d+)?(\r?\n)(?!#)/
const FORMAT_LINE = /^\s*#\s*format:\s*hangman\s*$/im

/** It quoted every word that held one of these separators, or opened with a bullet or a number. */
const SEPARATOR = /[\t,;]|: | [-–—=] /
const MARKER =
  /^\s*(?:[•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔☐☑❖◆\uf0a7\uf0b7\uf0d8\uf0fc]|[-*+–—]\s|o\t|(?:\(\d+\)|\d+(?:\.\)|[.)．、）]))[\s\p{L}¿¡]|(?:\(?[a-z]\)|[a-z]\.)\s)/u
const BAR = / \| /

const isEntry = (line: string): boolean => line.trim() !== '' && !line.startsWith('#')
const wordCellOf = (line: string): string => splitOutsideQuotes(line, BAR, 2)[0] ?? ''

/** Whether most lines, a title aside, hold what format 1 would have quoted. Then a person typed them. */
function isTypedByHand(lines: string[]): boolean {
  const isTyped = (line: string): boolean =>
    !BAR.test(line) && !line.startsWith('"') && (MARKER.test(line) || SEPARATOR.test(line))
  const isMost = (some: string[]): boolean => some.filter(isTyped).length * 2 > some.length
  return isMost(lines) || (lines.length > 2 && isMost(lines.slice(1)))
}

/** `bark (verb)` and `bark (noun)` were two words to format 1, and stay so: they are put in quotation marks. */
function withTwinsQuoted(lines: string[]): string[] {
  const bare = (line: string): string => readNotation(wordCellOf(line), false).word.toLowerCase()
  const spellings = new Map<string, Set<string>>()
  for (const line of lines.filter(isEntry))
    spellings.set(bare(line), (spellings.get(bare(line)) ?? new Set()).add(wordCellOf(line)))
  return lines.map((line) => {
    const isTwin = isEntry(line) && !line.startsWith('"') && spellings.get(bare(line))?.size !== 1
    return isTwin ? line.replace(wordCellOf(line), quoted) : line
  })
}

/** An own list of format 1 in today's format, with the same words. Nothing for any other text. */
export function ownTextFromFormat1(text: string): string | undefined {
  const [head, , , newline = '\n'] = HEAD.exec(text) ?? []
  if (!head || FORMAT_LINE.test(text)) return undefined
  const lines = text.slice(head.length).split(newline)
  if (isTypedByHand(lines.filter(isEntry))) return undefined
  return `${head}# format: hangman${newline}${withTwinsQuoted(lines).join(newline)}`
}

/** Converts each of these files that format 1 saved. After a stop anywhere, it can be run again. */
export async function convertOwnLists(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const bytes = await readFile(path)
    const text = isUtf8(bytes) ? ownTextFromFormat1(bytes.toString().replace(/^\ufeff/, '')) : undefined
    if (text) await writeAtomically(path, text)
  }
}
