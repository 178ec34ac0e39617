import { hasLetter } from '../entry'
import type { Package } from '../office/package'
import { blocksOf, styleKindsOf, type Block, type Paragraph } from '../office/paragraphs'
import { isFilled, type ReadOptions, type Table } from '../table/table'
import { MOST_LINES_ABOVE } from '../table/title'
import { quoted } from '../text/fields'
import { withoutMarker } from '../text/markers'
import { readLines } from './plain-text'

const documentPart = ({ names }: Package): string | undefined =>
  names.find((name) => /^word\/document\d*\.xml$/.test(name))

function paragraphAsText({ kind, text }: Paragraph): string {
  if (kind === 'plain' || !isFilled(text)) return text
  if (kind === 'heading') return text.startsWith('#') ? text : `# ${text.replaceAll('\n', ' ')}`
  return text.replace(/^(?=.*\S)/gm, '• ')
}

function cellAsText(cell: Paragraph[]): string {
  const text = cell
    .map(({ text }) => text)
    .join(' ')
    .replace(/\s/g, ' ')
    .trim()
  return text.startsWith('"') ? quoted(text) : text
}

/** Whether a cell holds a list of its own, or an item of one. */
function holdsList(cell: Paragraph[]): boolean {
  const isItem = ({ kind, text }: Paragraph): boolean => kind === 'item' || withoutMarker(text) !== text
  const lines = cell.flatMap(({ text }) => text.split('\n')).filter(isFilled)
  return lines.length > 2 || cell.some((paragraph) => hasLetter(paragraph.text) && isItem(paragraph))
}

/** A table may only frame a list, or set it in columns. Then its rows are not a word and its clue. */
function isFrame(cells: Paragraph[][]): boolean {
  const filled = cells.filter((cell) => cell.some(({ text }) => isFilled(text)))
  return cells.length === 1 || (filled.length > 0 && filled.every(holdsList))
}

/** A block as typed text, and what it was. */
interface Piece {
  kind: Block['kind']
  text: string
}

function pieceOf(block: Block): Piece {
  if (block.kind !== 'row') return { kind: block.kind, text: paragraphAsText(block) }
  return isFrame(block.cells)
    ? { kind: 'item', text: block.cells.flat().map(paragraphAsText).join('\n') }
    : { kind: 'row', text: block.cells.map(cellAsText).join('\t') }
}

/** Whether the list is in tables, rather than in the paragraphs around them. */
function isMostlyRows(pieces: Piece[]): boolean {
  const filled = pieces.filter(({ kind, text }) => kind !== 'heading' && isFilled(text))
  const rows = filled.filter(({ kind }) => kind === 'row').length
  return rows > 1 && rows * 2 >= filled.length
}

/** The few paragraphs above a table are its title and instructions, so they become headings. */
function withIntroAsHeadings(pieces: Piece[]): Piece[] {
  const start = pieces.findIndex(({ kind }) => kind === 'row')
  if (pieces.slice(0, start).filter(({ text }) => isFilled(text)).length > MOST_LINES_ABOVE) return pieces
  return pieces.map((piece, index) =>
    index < start && piece.kind === 'plain' ? pieceOf({ kind: 'heading', text: piece.text }) : piece,
  )
}

const textOf = (pieces: Piece[]): string => pieces.map(({ text }) => text).join('\n')

/** Whether a zip file is a Word document. */
export const isDocx = (file: Package): boolean => documentPart(file) !== undefined

/** Reads a Word document as the text that it would be if typed: a line for each paragraph, break and table row. */
export function readDocx(file: Package, options: ReadOptions): Table {
  const styles = styleKindsOf(file.read('word/styles.xml'))
  const pieces = Array.from(blocksOf(file.read(documentPart(file) ?? ''), styles), pieceOf)
  const dialect = { isSheet: isMostlyRows(pieces), isMarkdown: false, hasHeadings: true }
  if (!dialect.isSheet) return readLines(textOf(pieces), dialect, options)
  const byTabs: ReadOptions = { ...options, choices: { separator: 'tab' } }
  return { ...readLines(textOf(withIntroAsHeadings(pieces)), dialect, byTabs), separator: undefined }
}
