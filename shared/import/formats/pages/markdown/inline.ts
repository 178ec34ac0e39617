import { Parser, type Lexer } from 'marked'
import type { Draft } from '../drafts'
import { draftsOfHtml } from '../html/walk'

/** The mark of a footnote, and the backslash that asks for a line break. */
const UNSHOWN = /\[\^[\w-]+\](?!:)|(?<!\\)\\$/g
/** Bold that its writer meant, though a space or a bracket beside the stars keeps it from being Markdown's. */
const LOOSE_BOLD = /(?<![*\\])\*\*([^*]*\p{L}[^*]*)\*\*(?!\*)/gu
/** The links and highlights of note-taking programs. */
const WIKI_MARKS = /\[\[(?:[^[\]|]+\|)?([^[\]|]+)\]\]|(?<!=)==([^=\s](?:[^=]*[^=\s])?)==(?!=)/g

function htmlOf(source: string, lexer: Lexer): string {
  const text = source.replace(UNSHOWN, '').replace(WIKI_MARKS, '$1$2').replace(LOOSE_BOLD, '<b>$1</b>')
  // A tag that is left open on one line says nothing of the next.
  Object.assign(lexer.state, { inLink: false, inRawBlock: false })
  return Parser.parseInline(lexer.inlineTokens(text))
}

const isPlain = (source: string): boolean => !/[*_`[\\<&~]|==/.test(source)

/** One line of Markdown without its marks: no line if it shows no text, and several if it holds a `<br>`. */
export function draftsOfLine(source: string, line: number, lexer: Lexer): Draft[] {
  const text = source.trim()
  if (isPlain(text)) return text === '' ? [] : [{ line, cells: [text], marks: {} }]
  return draftsOfHtml(htmlOf(text, lexer), { keepsSpaces: true }).map((draft) => ({ ...draft, line }))
}

/** A heading or a cell without its marks. A bold beginning is not parted from the rest there. */
export function cellOf(source: string, lexer: Lexer): { text: string; bold: boolean; italic: boolean } {
  if (isPlain(source)) return { text: source.trim(), bold: false, italic: false }
  const drafts = draftsOfHtml(`<table><tr><td>${htmlOf(source.trim(), lexer)}`, { keepsSpaces: true })
  return {
    text: drafts.map(({ cells }) => cells.join(' ')).join('\n'),
    bold: drafts.every(({ marks }) => marks.bold),
    italic: drafts.every(({ marks }) => marks.italic),
  }
}
