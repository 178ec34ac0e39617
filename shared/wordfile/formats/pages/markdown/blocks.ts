import type { Lexer, MarkedToken, Token, Tokens } from 'marked'
import type { Part } from '../../../document'
import type { Draft } from '../drafts'
import { draftsOfHtml } from '../html/walk'
import { cellOf, draftsOfLine } from './inline'

/** Where a token stands. */
export interface Place {
  lexer: Lexer
  line: number
  /** How many lists it is within. */
  depth: number
}

const SETTING = /^#\s*(?:title|language|lives|accents|section|format)\s*:/i
const ADDRESS = /[/#]|\w\.\w|^$/

const breaksIn = (text: string): number => text.split('\n').length - 1
const isTableRule = (line: string): boolean =>
  /^[-|:\s]+$/.test(line) && line.includes('|') && line.includes('-')

/** The lexer cuts a row down to the width of its header, so rows are parted here and lose nothing. */
function tableOf(lines: string[], { lexer, line }: Place): Draft[] {
  const table: Part = { kind: 'table' }
  return lines.flatMap((source, index) => {
    const inner = source.trim().replace(/^\||(?<!\\)\|$/g, '')
    const cells = inner.split(/(?<!\\)\|/).map((cell) => cellOf(cell.replaceAll('\\|', '|'), lexer))
    const filled = cells.filter((cell) => cell.text !== '')
    if (filled.length === 0 || isTableRule(source) || index === 1) return []
    const bold = filled.every((cell) => cell.bold)
    const marks = { header: index === 0, bold, italic: filled.every((cell) => cell.italic) }
    return [{ line: line + index, cells: cells.map((cell) => cell.text), marks, table }]
  })
}

function paragraphOf(text: string, place: Place): Draft[] {
  const lines = text.split('\n')
  // A table whose rule has too few or too many columns is still meant as one.
  const header = lines.findIndex((line, index) => line.includes('|') && isTableRule(lines[index + 1] ?? ''))
  const drafts = (header < 0 ? lines : lines.slice(0, header)).flatMap((source, index) => {
    const own = draftsOfLine(source, place.line + index, place.lexer)
    const isBroken = index > 0 && (place.depth > 0 || /(?: {2}|\\|<br ?\/?>)$/.test(lines[index - 1] ?? ''))
    for (const { marks } of own) marks.indent = place.depth
    if (own[0] && isBroken) own[0].marks.afterBreak = true
    return own
  })
  return header < 0
    ? drafts
    : drafts.concat(tableOf(lines.slice(header), { ...place, line: place.line + header }))
}

function headingOf({ raw, text, depth }: Tokens.Heading, place: Place): Draft[] {
  if (SETTING.test(raw.trim())) return [{ line: place.line, cells: [raw.trim()], marks: {} }]
  // Dashes under several lines close a list; nobody means them all as a heading.
  if (text.includes('\n')) return paragraphOf(text, place)
  const title = cellOf(text.replace(/\{#[\w-]+\}$/, ''), place.lexer).text.replaceAll('\n', ' ')
  return title === '' ? [] : [{ line: place.line, cells: [title], marks: { heading: depth } }]
}

function codeOf({ text, codeBlockStyle }: Tokens.Code, place: Place): Draft[] {
  const isIndented = codeBlockStyle === 'indented'
  const line = isIndented ? place.line : place.line + 1
  if (isIndented && /^\s*[-*+] /.test(text)) return draftsOfTokens(place.lexer.blockTokens(text), place)
  return text.split('\n').flatMap((source, index) => {
    const indent = place.depth + (isIndented || /^(?: {2}|\t)/.test(source) ? 1 : 0)
    return source.trim() === '' ? [] : [{ line: line + index, cells: [source.trim()], marks: { indent } }]
  })
}

function listOf({ items }: Tokens.List, place: Place): Draft[] {
  let line = place.line
  return items.flatMap((item) => {
    const drafts = draftsOfTokens(item.tokens, { ...place, line, depth: place.depth + 1 })
    const [first] = drafts
    if (first && !first.table && !first.marks.item) {
      Object.assign(first.marks, { item: true, indent: place.depth })
      if (item.task) first.cells = first.cells.map((cell) => cell.replace(/^\[[ xX]\] +/, ''))
    }
    line += breaksIn(item.raw)
    return drafts
  })
}

function draftsOfToken(token: MarkedToken, place: Place): Draft[] {
  switch (token.type) {
    case 'heading':
      return headingOf(token, place)
    case 'paragraph':
    case 'text':
      return paragraphOf(token.text, place)
    case 'code':
      return codeOf(token, place)
    case 'list':
      return listOf(token, place)
    case 'blockquote':
      return draftsOfTokens(token.tokens, place)
    case 'table':
      return tableOf(token.raw.split('\n'), place)
    case 'html':
      return htmlBlockOf(token.raw, place)
    case 'def':
      // `[word]: meaning` has the shape of a link's definition.
      return ADDRESS.test(token.href) ? [] : codeOf({ ...token, type: 'code', text: token.raw }, above(place))
    default:
      return []
  }
}

const above = (place: Place): Place => ({ ...place, line: place.line - 1 })

/** Lines that only follow a tag such as `<details>` or `<br>` are still lines. */
function htmlBlockOf(html: string, place: Place): Draft[] {
  if (!/<(?:table|[uod]l|li|p|pre|script|style|h[1-6])[\s>]|<!--/i.test(html)) return paragraphOf(html, place)
  return draftsOfHtml(html).map((draft) => ({ ...draft, line: place.line + draft.line - 1 }))
}

/** An empty line ends a block of HTML, but not the table in it. */
function withWholeTables(tokens: Token[]): Token[] {
  const whole: Token[] = []
  let open: Token | undefined
  for (const token of tokens) {
    if (open) open.raw += token.raw
    else whole.push(token)
    if (!open && token.type === 'html' && /<table[\s>]/i.test(token.raw)) open = token
    if (/<\/table>/i.test(token.raw)) open = undefined
  }
  return whole
}

/** The lines and rows of some block tokens. */
export function draftsOfTokens(tokens: Token[], place: Place): Draft[] {
  let line = place.line
  return withWholeTables(tokens).flatMap((token) => {
    const drafts = draftsOfToken(token as MarkedToken, { ...place, line })
    line += breaksIn(token.raw)
    return drafts
  })
}
