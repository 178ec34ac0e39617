const BULLET = String.raw`[•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔☐☑❖◆\uf0a7\uf0b7\uf0d8\uf0fc]\s*|[-*+–—]\s+(?:\[[ xX]\]\s+)?|o\t|\p{Extended_Pictographic}\ufe0f?\s+(?=[\p{L}\d[])`
const NUMBER = String.raw`(?:\(\d{1,7}\)|\[\d{1,7}\]\.?|\d{1,7}(?:\.\)| ?[.)．、）]-?))(?:\s+|(?=[\p{L}¿¡]))|\(?[a-z]\)\s+|[a-z]\.\s+`
const MARKER = new RegExp(String.raw`^(?:(?:${BULLET})?(?:${NUMBER})|${BULLET})(?=\S)`, 'u')
const BARE_NUMBER = /^(\d{1,7})(?: ?[-–:/] ?| +)(?=[\p{L}"¿¡])/u

/** A trimmed line without its bullet or number. A number with no stop or bracket is part of the entry. */
export const withoutMarker = (line: string): string => line.replace(MARKER, '')

/** Whether many of the lines count 1, 2, 3 with no stop or bracket. */
export function countsUp(lines: readonly string[]): boolean {
  const numbers = lines.flatMap((line) => BARE_NUMBER.exec(line)?.[1] ?? []).map(Number)
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]).length
  return steps >= 2 && steps >= numbers.length * 0.6 && numbers.length >= lines.length * 0.25
}

/** A line without the number that `countsUp` found. */
export const withoutBareNumber = (line: string): string => line.replace(BARE_NUMBER, '')

/** A text without the line for writing on that follows it. */
export const withoutWritingLine = (text: string): string =>
  text.endsWith('_') ? text.replace(/(?<![_\s])[_\s]*___$|^[_\s]*___$/, '') : text

/** Whether a cell is only a place to write or tick. */
export const isBlankToFill = (cell: string): boolean => /^\s*(?:_{3}|\.{4}|…{2}|[☐□])[\s_.…☐□]*$/.test(cell)

/** The items of a line that sets a numbered list in columns: `river  6. lake`. A 1 could be a first meaning. */
export const splitAtNumbers = (line: string): string[] =>
  line.split(/(?<![\s:–=-])\s+\(?(?!1\D)\d{1,3}[.)]\s*(?=\p{L})/u)
