import { strToU8, zipSync } from 'fflate'
import type { Result } from '../../../../shared/result'
import { parseWordFile } from '../../../../shared/import/parse'
import type { FileProblem, ReadChoices, WordList } from '../../../../shared/import/word-list'

/** The list of a reading that must succeed. */
export function listOf(read: Result<WordList, FileProblem>): WordList {
  if (!read.ok) throw new Error(`Refused: ${JSON.stringify(read.problem)}`)
  return read.value
}

/** The list in a text file. */
export const readText = (text: string, name = 'words.txt', choices: ReadChoices = {}): Promise<WordList> =>
  readBytes(strToU8(text), name, choices)

/** The list in a file. */
export const readBytes = async (bytes: Uint8Array, name = 'words', choices: ReadChoices = {}) =>
  listOf(await parseWordFile(bytes, { name, choices }))

/** Each entry as `word` or `word → clue`. */
export const shown = ({ entries }: WordList): string[] =>
  entries.map(({ word, clue }) => (clue === undefined ? word : `${word} → ${clue}`))

/** A zip file of text parts. */
export const zip = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])))

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

/** The XML of rows whose cells hold their own text. */
export function rowsXml(rows: string[][]): string {
  const cell = (text: string, column: number, row: number) =>
    text && `<c r="${'ABCDEFGH'[column]}${row}" t="inlineStr"><is><t>${escaped(text)}</t></is></c>`
  return rows
    .map(
      (cells, at) =>
        `<row r="${at + 1}">${cells.map((text, column) => cell(text, column, at + 1)).join('')}</row>`,
    )
    .join('')
}

/** A workbook with these sheets, each given as rows or as their XML. */
export function xlsx(
  sheets: Record<string, string[][] | string>,
  parts: Record<string, string> = {},
): Uint8Array {
  const names = Object.keys(sheets)
  const each = (make: (name: string, id: number) => string) => names.map(make).join('')
  const sheetParts = Object.values(sheets).map((rows, id) => [
    `xl/worksheets/s${id}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
  ])
  return zip({
    'xl/workbook.xml': `<workbook><sheets>${each((name, id) => `<sheet name="${escaped(name)}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Target="worksheets/s${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(sheetParts),
    ...parts,
  })
}

/** A Word paragraph, in whose text `\n` is a soft line break and `\t` a tab. */
export function paragraph(text: string, properties = ''): string {
  const runs = escaped(text).replaceAll('\n', '</w:t><w:br/><w:t>').replaceAll('\t', '</w:t><w:tab/><w:t>')
  return `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${runs}</w:t></w:r></w:p>`
}

/** A Word table. */
export function wordTable(rows: string[][]): string {
  const row = (cells: string[]) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`
  return `<w:tbl>${rows.map(row).join('')}</w:tbl>`
}

/** A Word document with this body. */
export const docx = (body: string, parts: Record<string, string> = {}): Uint8Array =>
  zip({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...parts })
