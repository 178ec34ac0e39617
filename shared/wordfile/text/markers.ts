const BULLET = String.raw`[•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔☐☑❖◆\uf0a7\uf0b7\uf0d8\uf0fc]\s*|[-*+–—]\s+(?:\[[ xX]\]\s+)?|o\t`
const NUMBER = String.raw`(?:\(\d{1,7}\)|\d{1,7}(?:\.\)|[.)．、）]))(?:\s+|(?=[\p{L}¿¡]))|\(?[a-z]\)\s+|[a-z]\.\s+`
const MARKER = new RegExp(String.raw`^\s*(?:${BULLET}|${NUMBER})(?=\S)`, 'u')

/** A line without its bullet or number. A number with no stop or bracket is part of the entry. */
export function withoutMarker(line: string): string {
  const marker = MARKER.exec(line)
  return marker ? line.slice(marker[0].length) : line
}

const BARE_NUMBER = /^\s*(\d{1,7})(?: ?[-–:] | +)(?=[\p{L}"])/u

/** Whether the lines after any title count 1, 2, 3 with no stop or bracket. */
export function countsUp(lines: string[]): boolean {
  const numbers = lines.map((line) => Number(BARE_NUMBER.exec(line)?.[1]))
  const counted = numbers.slice(numbers[0] === 1 ? 0 : 1)
  return counted.length >= 3 && counted.every((number, index) => number === index + 1)
}

/** A line without the number that `countsUp` found. */
export const withoutBareNumber = (line: string): string => line.replace(BARE_NUMBER, '')
