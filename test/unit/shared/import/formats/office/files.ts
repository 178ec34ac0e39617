import { strToU8, zipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import type { Block } from '../../../../../../shared/import/document'
import { inMemory } from '../../../../../../shared/import/bytes/file'
import { openDocument } from '../../../../../../shared/import/open'

/** The bytes of a file that LibreOffice saved. */
export const saved = (name: string): Uint8Array =>
  new Uint8Array(readFileSync(`test/fixtures/formats/${name}`))

/** A zip file of some texts. */
export const zipOf = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])))

/** A part that lists relationships, each as its id, its type and its target. */
export const links = (...all: [string, string, string][]): string =>
  `<Relationships>${all.map(([id, type, to]) => `<Relationship Id="${id}" Type="x/${type}" Target="${to}"/>`).join('')}</Relationships>`

/** The blocks of a file that can be read. */
export async function blocksOf(bytes: Uint8Array): Promise<Block[]> {
  const read = await openDocument(inMemory(bytes), { name: 'list' })
  if (!read.ok) throw new Error(JSON.stringify(read.problem))
  return [...read.value.blocks]
}

/** Why a file cannot be read. */
export async function problemOf(bytes: Uint8Array, name = 'list'): Promise<unknown> {
  const read = await openDocument(inMemory(bytes), { name })
  return read.ok ? undefined : read.problem
}

/** A block as its cells between bars, and then its marks. */
export function shown({ cells, marks }: Block): string {
  const names = Object.entries(marks).map(([name, value]) => (value === true ? name : `${name}${value}`))
  return cells.join('|') + (names.length > 0 ? ` <${names.sort().join(' ')}>` : '')
}

/** Each block of a file, as `shown` gives it. */
export const linesOf = async (bytes: Uint8Array): Promise<string[]> => (await blocksOf(bytes)).map(shown)
