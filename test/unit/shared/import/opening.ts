import { strToU8, zipSync } from 'fflate'
import type { Document } from '../../../../shared/import/document'
import { inMemory } from '../../../../shared/import/bytes/file'
import { openDocument, type OpenOptions } from '../../../../shared/import/open'
import type { FileProblem } from '../../../../shared/import/word-list'

type Content = string | Uint8Array

const bytesOf = (content: Content): Uint8Array => (typeof content === 'string' ? strToU8(content) : content)

/** The document of a file that must open. */
export async function opened(
  content: Content,
  name: string,
  more: Partial<OpenOptions> = {},
): Promise<Document> {
  const read = await openDocument(inMemory(bytesOf(content)), { name, ...more })
  if (!read.ok) throw new Error(`Refused: ${JSON.stringify(read.problem)}`)
  return read.value
}

/** Why a file does not open, if it does not. */
export async function problemOf(content: Content, name: string): Promise<FileProblem | undefined> {
  const read = await openDocument(inMemory(bytesOf(content)), { name })
  return read.ok ? undefined : read.problem
}

/** Each block as `part: cell | cell`, and in brackets if it is hidden. */
export const rowsIn = ({ blocks }: Document): string[] =>
  Array.from(blocks, ({ cells, part, marks }) => {
    const row = (part.name ? `${part.name}: ` : '') + cells.join(' | ').replace(/( \| )+$/, '')
    return marks.hidden ? `(${row})` : row
  })

/** The rows of a file that must open. */
export const rowsOf = async (content: Content, name: string): Promise<string[]> =>
  rowsIn(await opened(content, name))

/** What a document knows of the columns of its first block. */
export const columnsIn = ({ blocks }: Document) => [...blocks][0]?.part.columns

/** A zip file of these parts. */
export const zipOf = (parts: Record<string, Content>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, content]) => [name, bytesOf(content)])))
