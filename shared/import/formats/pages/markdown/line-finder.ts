/** How many lines, such as empty ones and bare bullets, may lie between two tokens. */
const REACH = 500

const squeezed = (text: string): string => text.replace(/\s/g, '')

/**
 * Finds the number of each line that the lexer gives back, asked in order. Counting would not do, because the
 * lexer adds and drops line breaks where it joins tokens.
 */
export function lineFinder(lines: string[], skipped: number): (text: string) => number {
  let next = skipped
  return (text) => {
    const wanted = squeezed(text)
    const end = wanted === '' ? 0 : Math.min(lines.length, next + REACH)
    for (let index = next; index < end; index++) {
      if (squeezed(lines[index] ?? '').endsWith(wanted)) return (next = index + 1)
    }
    return next
  }
}
