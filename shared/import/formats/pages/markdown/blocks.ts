import type { Lexer, MarkedToken, Token, Tokens } from 'marked'
import type { Part } from '../../../document'
import type { Draft } from '../drafts'
import { draftsOfHtml } from '../html/walk'
import { cellOf, draftsOfLine } from './inline'

/** Where a token stands. */
export interface Place {
  lexer: Lexer
  findLine: (text: string) => number
  /** How many lists it is within. */
  depth: number
}

const SETTING = /^#\s*(?:title|language|lives|accents|section|format)\s*:/i
const ADDRESS = /[/#]|\w\.\w|^$/

const isTableRule = (line: string): boolean =>
  /^[-|:\s]+$/.test(line) && line.includes('|') && line.includes('-')

/** The lexer cuts a row down to the width of its header, so rows are parted here and lose nothing. */
function tableOf(lines: string[], { lexer }: Place, line = 1): Draft[] {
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
    const own = draftsOfLine(source, index + 1, place.lexer)
    const isBroken = index > 0 && (place.depth > 0 || /(?: {2}|\\|<br ?\/?>)$/.test(lines[index - 1] ?? ''))
    for (const { marks } of own) marks.indent = place.depth
    if (own[0] && isBroken) own[0].marks.afterBreak = true
    return own
  })
  return header < 0 ? drafts : drafts.concat(tableOf(lines.slice(header), place, header + 1))
}

function headingOf({ raw, text, depth }: Tokens.Heading, place: Place): Draft[] {
  if (SETTING.test(raw.trim())) return [{ line: 1, cells: [raw.trim()], marks: {} }]
  // Dashes under several lines close a list; nobody means them all as a heading.
  if (text.includes('\n')) return paragraphOf(text, place)
  const title = cellOf(text.replace(/\{#[\w-]+\}$/, ''), place.lexer).text.replaceAll('\n', ' ')
  return title === '' ? [] : [{ line: 1, cells: [title], marks: { heading: depth } }]
}

function codeOf(text: string, line: number, depth: number): Draft[] {
  return text.split('\n').flatMap((source, index) => {
    const indent = depth + (/^(?: {2}|\t)/.test(source) ? 1 : 0)
    return source.trim() === '' ? [] : [{ line: line + index, cells: [source.trim()], marks: { indent } }]
  })
}

function listOf({ items }: Tokens.List, place: Place): Draft[] {
  return items.flatMap((item) => {
    const drafts = draftsOfTokens(item.tokens, { ...place, depth: place.depth + 1 })
    const [first] = drafts
    if (first && !first.table && !first.marks.item) {
      Object.assign(first.marks, { item: true, indent: place.depth })
      if (item.task) first.cells = first.cells.map((cell) => cell.replace(/^\[[ xX]\] +/, ''))
    }
    return drafts
  })
}

/** The lines of a token that holds no other blocks, numbered from its own first line. */
function draftsOfLeaf(token: MarkedToken, place: Place): Draft[] {
  switch (token.type) {
    case 'heading':
      return headingOf(token, place)
    case 'paragraph':
    case 'text':
      return paragraphOf(token.text, place)
    case 'code':
      return token.codeBlockStyle ? codeOf(token.raw, 1, place.depth) : codeOf(token.text, 2, place.depth)
    case 'table':
      return tableOf(token.raw.split('\n'), place)
    case 'html':
      return htmlBlockOf(token.raw, place)
    case 'def':
      // `[word]: meaning` has the shape of a link's definition.
      return ADDRESS.test(token.href) ? [] : codeOf(token.raw, 1, place.depth)
    default:
      return []
  }
}

/** Lines that only follow a tag such as `<details>` or `<br>` are still lines. */
function htmlBlockOf(html: string, place: Place): Draft[] {
  if (!/<(?:table|[uod]l|li|p|pre|script|style|h[1-6])[\s>]|<!--/i.test(html)) return paragraphOf(html, place)
  return draftsOfHtml(html)
}

function endsWithinElement(html: string): boolean {
  const tags = html.match(/<\/?(?:table|style|script)(?=[\s>])/gi) ?? []
  return tags.filter((tag) => tag[1] === '/').length * 2 < tags.length
}

/** An empty line ends a block of HTML, but not the table, style sheet or script in it. */
function withWholeElements(tokens: Token[]): Token[] {
  const whole: Token[] = []
  let open: Token | undefined
  for (const token of tokens) {
    if (open) open.raw += token.raw
    else whole.push(token)
    if (!open && token.type === 'html') open = token
    if (open && token.raw.includes('<') && !endsWithinElement(open.raw)) open = undefined
  }
  return whole
}

function draftsOfToken(token: MarkedToken, place: Place): Draft[] {
  if (token.type === 'list') return listOf(token, place)
  if (token.type === 'blockquote') return draftsOfTokens(token.tokens, place)
  if (token.type === 'checkbox') return []
  const source = token.type === 'paragraph' || token.type === 'text' ? token.text : token.raw
  const numbers = source.split('\n').map(place.findLine)
  return draftsOfLeaf(token, place).map((draft) => ({
    ...draft,
    line: numbers[draft.line - 1] ?? draft.line,
  }))
}

/** The lines and rows of some block tokens. */
export const draftsOfTokens = (tokens: Token[], place: Place): Draft[] =>
  withWholeElements(tokens).flatMap((token) => draftsOfToken(token as MarkedToken, place))
