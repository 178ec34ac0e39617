import type { Block, ReadDocument } from '../../../../../../shared/import/document'

/** The blocks of a document that must have been read. */
export function blocksIn(read: ReadDocument): Block[] {
  if (!read.ok) throw new Error(`Not read: ${JSON.stringify(read.problem)}`)
  return [...read.value.blocks]
}

/** A block on one line: its text, or its cells in square brackets, and then its marks in braces. */
export function shown({ cells, marks, part }: Block): string {
  const names = Object.entries(marks).map(([name, value]) => (value === true ? name : `${name}=${value}`))
  const text = part.kind === 'lines' ? cells.join() : `[${cells.join('|')}]`
  return names.length === 0 ? text : `${text} {${names.sort().join(' ')}}`
}
