/** A cell, and the offset just after it. */
interface Field {
  cell: string
  end: number
}

/** The cells of one record, which quotes may carry over several lines. */
export interface Fields {
  cells: string[]
  end: number
  /** Whether a cell opens a quotation that does not close at its end. Such a cell is taken as it stands. */
  isBroken: boolean
}

function afterSpaces(text: string, start: number): number {
  let at = start
  while (text[at] === ' ') at++
  return at
}

/** The text in the quotation marks that open at `start`, where `""` is one mark, and the spaces after them. */
export function quotedAt(text: string, start: number): Field | undefined {
  if (text[start] !== '"') return undefined
  let close = text.indexOf('"', start + 1)
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2)
  if (close < 0) return undefined
  return { cell: text.slice(start + 1, close).replaceAll('""', '"'), end: afterSpaces(text, close + 1) }
}

/** A text in quotation marks, as `quotedAt` reads it. */
export const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`

/** A text without the quotation marks around the whole of it. */
export function unquoted(text: string): string {
  const field = quotedAt(text, 0)
  return field?.end === text.length ? field.cell : text
}

const endsField = (text: string, at: number, delimiter: string): boolean =>
  at >= text.length || text[at] === delimiter || text[at] === '\n'

function plainAt(text: string, start: number, delimiter: string): Field {
  let end = start
  while (!endsField(text, end, delimiter)) end++
  return { cell: text.slice(start, end), end }
}

/** Reads the record that begins at `start`, as CSV with any one-character delimiter. */
export function readFields(text: string, start: number, delimiter: string): Fields {
  const fields: Fields = { cells: [], end: start - 1, isBroken: false }
  do {
    const at = afterSpaces(text, fields.end + 1)
    const inQuotes = quotedAt(text, at)
    const isWhole = inQuotes !== undefined && endsField(text, inQuotes.end, delimiter)
    const { cell, end } = isWhole ? inQuotes : plainAt(text, at, delimiter)
    if (!isWhole && text[at] === '"') fields.isBroken = true
    fields.cells.push(cell)
    fields.end = end
  } while (text[fields.end] === delimiter)
  return fields
}
