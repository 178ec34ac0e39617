import { Lexer } from 'marked'
import { ok } from '../../../result'
import type { FormatOptions, ReadDocument } from '../../document'
import { blocksOf, type Draft } from './drafts'
import { draftsOfTokens } from './markdown/blocks'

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

const FIELD = /^[\w-]+:(?:\s|$)/
const SETTING = /^(title|language|lives|accents):\s*(["']?)(.+)\2$/i

/** The settings in a text's front matter, and how many lines that takes up. */
function frontMatterOf(lines: string[]): { settings: Draft[]; length: number } {
  const end = lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)\s*$/.test(line))
  const fields = lines[0]?.trim() === '---' && end > 1 ? lines.slice(1, end) : []
  const isYaml = fields.every((line) => FIELD.test(line) || /^(?:[\s#-]|$)/.test(line))
  const isWholeText = lines.slice(end + 1).every((line) => line.trim() === '')
  if (!isYaml || !FIELD.test(fields[0] ?? '') || isWholeText) return { settings: [], length: 0 }
  const settings = fields.flatMap((field, index) => {
    const [, key = '', , value] = SETTING.exec(field.trimEnd()) ?? []
    const name = key.toLowerCase()
    if (value === undefined) return []
    return [{ line: index + 2, cells: [`# ${name}: ${value}`], marks: {} }]
  })
  return { settings, length: end + 1 }
}

/** How many lines, such as empty ones and bare bullets, may lie between two tokens. */
const REACH = 500

const squeezed = (text: string): string => text.replace(/\s/g, '')

/**
 * Finds the number of each line that the lexer gives back, asked in order. Counting would not do, because the
 * lexer adds and drops line breaks where it joins tokens.
 */
function lineFinder(lines: string[], skipped: number): (text: string) => number {
  let next = skipped
  return (text) => {
    const wanted = squeezed(text)
    const end = wanted === '' ? 0 : Math.min(lines.length, next + REACH)
    for (let index = next; index < end; index++) {
      if (squeezed(lines[index] ?? '').endsWith(wanted)) return (next = index + 1)
    }
    return next
  }
}

/** Parses Markdown. Each line of a paragraph is a block, since lists are often typed that way. */
export const parseMarkdown: (text: string, options: FormatOptions) => ReadDocument = (text) => {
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
