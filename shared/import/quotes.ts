/** The offset just after the quotation that opens a text, in which `""` is one mark. 0 if none opens it. */
export function endOfQuotation(text: string): number {
  if (!text.startsWith('"')) return 0
  let close = text.indexOf('"', 1)
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2)
  return close + 1
}

/** Whether the whole of a text is in quotation marks. */
export const isQuoted = (text: string): boolean => text.length > 1 && endOfQuotation(text) === text.length

/** A text in quotation marks. */
export const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`

/** A text without the quotation marks around the whole of it. */
export const unquoted = (text: string): string =>
  isQuoted(text) ? text.slice(1, -1).replaceAll('""', '"') : text

/** The trimmed pieces of a text between separators, `most` at most. A piece in quotation marks keeps them. */
export function splitOutsideQuotes(text: string, separator: RegExp, most: number): string[] {
  const pieces: string[] = []
  const hasQuotes = text.includes('"')
  let rest = text
  while (pieces.length < most - 1) {
    const from = hasQuotes ? endOfQuotation(rest.replace(/^ +/, '')) + Math.max(0, rest.search(/[^ ]/)) : 0
    const found = separator.exec(rest[from - 1] === '"' ? rest.slice(from) : rest)
    if (!found) break
    const at = found.index + (rest[from - 1] === '"' ? from : 0)
    pieces.push(rest.slice(0, at).trim())
    rest = rest.slice(at + found[0].length)
  }
  pieces.push(rest.trim())
  return pieces
}
