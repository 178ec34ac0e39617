import { Lexer } from 'marked'
import { ok } from '../../../result'
import type { FormatOptions, ReadDocument } from '../../document'
import { blocksOf } from './drafts'
import { draftsOfTokens } from './markdown/blocks'
import { frontMatterOf } from './markdown/front-matter'
import { lineFinder } from './markdown/line-finder'

/** Stands in for a tab between words while the lexer, which would make spaces of it in a list, is at work. */
const KEPT_TAB = '\uFDD0'

/** A quotation is read as plain lines, since the lexer does not keep count of those within one. */
const unquoted = (line: string): string => line.replace(/^( *)(?:> ?)+/, '$1')

function withTabsKept(line: string): string {
  if (!line.includes('\t') || line.includes('|')) return line
  const start = /^\s*(?:(?:[-*+]|\d+[.)]|#+)\s+)?/.exec(line)?.[0] ?? ''
  return start + line.slice(start.length).trimEnd().replaceAll('\t', KEPT_TAB)
}

/** Bullets that are typed in a row as an ornament, which the lexer would nest until its stack ran out. */
const unnested = (line: string): string => line.replace(/^( *[-*+] )(?:[-*+] +){2,}(?=[^-*+ ])/, '$1')

/** Reads Markdown. Each line of a paragraph is a block, since lists are often typed that way. */
export const readMarkdown: (text: string, options: FormatOptions) => ReadDocument = (text) => {
  const lines = text
    .split(/\r\n?|\n/)
    .map(unquoted)
    .map(unnested)
    .map(withTabsKept)
  const { settings, length } = frontMatterOf(lines)
  const lexer = new Lexer()
  const tokens = lexer.blockTokens(lines.slice(length).join('\n'))
  const drafts = draftsOfTokens(tokens, { lexer, findLine: lineFinder(lines, length), depth: 0 })
  drafts.forEach((draft, index) => {
    const isFirstOfLine = draft.line !== drafts[index - 1]?.line
    if (isFirstOfLine && /^\s*$/.test(lines[draft.line - 2] ?? '-')) draft.marks.afterGap = true
    draft.cells = draft.cells.map((cell) => cell.replaceAll(KEPT_TAB, '\t'))
  })
  return ok({ blocks: blocksOf([...settings, ...drafts]), size: lines.length })
}
