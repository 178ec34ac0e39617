import type { Package } from '../office/package'
import { blocksOf, styleKindsOf, type Block, type Paragraph } from '../office/paragraphs'
import { isFilled, type ReadOptions, type Table } from '../table/table'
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

const cellText = (cell: Paragraph[]): string =>
  withoutMarker(cell.map(({ text }) => text).join(' '))
    .replace(/\s/g, ' ')
    .trim()

/** A table may only frame a list, or set it in columns. Then its cells hold whole lists, not a word and a clue. */
const isFrame = (cells: Paragraph[][]): boolean =>
  cells.length === 1 ||
  cells.every((cell) => cell.flatMap(({ text }) => text.split('\n')).filter(isFilled).length > 2)

const isTableRow = (block: Block): boolean => block.kind === 'row' && !isFrame(block.cells)

/** A block as lines of typed text. A row has a bullet, so that what stands above its table is not taken for entries. */
function blockAsText(block: Block): string {
  if (block.kind !== 'row') return paragraphAsText(block)
  if (isFrame(block.cells)) return block.cells.flat().map(paragraphAsText).join('\n')
  const cells = block.cells.map(cellText)
  return cells.some(isFilled) ? `• ${cells.map(quoted).join('\t')}` : ''
}

/** Whether a zip file is a Word document. */
export const isDocx = (file: Package): boolean => documentPart(file) !== undefined

/** Reads a Word document as the text that it would be if typed: a line for each paragraph, break and table row. */
export function readDocx(file: Package, options: ReadOptions): Table {
  const styles = styleKindsOf(file.read('word/styles.xml'))
  const lines: string[] = []
  const counts = { rows: 0, others: 0 }
  for (const block of blocksOf(file.read(documentPart(file) ?? ''), styles)) {
    const text = blockAsText(block)
    if (isFilled(text) && block.kind !== 'heading') counts[isTableRow(block) ? 'rows' : 'others']++
    lines.push(text)
  }
  const isSheet = counts.rows > 1 && counts.rows >= counts.others
  const dialect = { isSheet, isMarkdown: false, hasHeadings: true }
  if (!isSheet) return readLines(lines.join('\n'), dialect, options)
  const choices = { ...options.choices, separator: 'tab' as const }
  return { ...readLines(lines.join('\n'), dialect, { ...options, choices }), separator: undefined }
}
