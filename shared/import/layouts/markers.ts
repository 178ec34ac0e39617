import { shareOf } from '../statistics'
import { FEWEST, SHARE } from '../thresholds'

const BULLET = String.raw`[①-⑳❶-❿•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔☐☑❖◆\uf0a7\uf0b7\uf0d8\uf0fc]\s*|[-*+–—]\s+(?:\[[ xX]\]\s+)?|o\t|(?!©)\p{Extended_Pictographic}\ufe0f?\s+(?=[\p{L}\d[])`
const NUMBER = String.raw`(?:\(\d{1,7}\)|\[\d{1,7}\]\.?|\d{1,7}(?:\.\)| ?[.)．、）]-?))(?:\s+|(?=[\p{L}¿¡]))|#\d{1,7}[.):]?\s+|\(?[a-z]\)\s+|[a-z]\.\s+`
const MARKER = new RegExp(String.raw`^(?:(?:${BULLET})?(?:${NUMBER})|${BULLET})(?=\S)`, 'u')
const BARE_NUMBER = /^(\d{1,7})(?: ?[-–:/] ?| +)(?=[\p{L}"¿¡])/u
const SIGNS = /^[^\p{L}\p{N}\s©"'‘’“„«([{（【「<¿¡#:/,;|_`]+ ?(?=[\p{L}("¿¡])/u
const ROMAN_NUMBER = /^(?:[IVXL]{1,7}|[ivxl]{1,7})[.)]\s+/
const NESTED_NUMBER = /^\d{1,2}(?:[.-]\d{1,3})+\.?\s+(?=\p{L})/u
/** The name of a field at the start of a line: `Word:`. */
export const LABEL = /^:?(\p{L}[\p{L} _]{0,20})(?:\([^()]{1,20}\)|\d{1,4})?[:：] *(?=\S)/u
/** So many lines that all open with a number are numbered, even out of order. */
const FEWEST_UNORDERED = 12

/** A trimmed line without its bullet or number. A number with no stop or bracket is part of the entry. */
export const withoutMarker = (line: string): string => line.replace(MARKER, '')

/** Whether many of the lines count 1, 2, 3 with no stop or bracket, or all open with a number. */
function countsUp(lines: readonly string[]): boolean {
  const numbers = lines.flatMap((line) => BARE_NUMBER.exec(line)?.[1] ?? []).map(Number)
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]).length
  const doAll = numbers.length >= Math.max(FEWEST_UNORDERED, lines.length * SHARE.allButStrays)
  return (
    doAll ||
    (steps >= 2 &&
      steps >= numbers.length * SHARE.clearly &&
      (steps >= FEWEST.forHabit || numbers.length >= lines.length * SHARE.some))
  )
}

/** What many of these trimmed texts open with, besides the usual bullets: a bare number or any sign. */
export function sharedMarker(texts: readonly string[]): RegExp | undefined {
  if (countsUp(texts)) return BARE_NUMBER
  const number = [ROMAN_NUMBER, NESTED_NUMBER].find(
    (one) => shareOf(texts, (text) => one.test(text)) > SHARE.clearly,
  )
  if (number && texts.length >= FEWEST.alike) return number
  const signs = texts.flatMap((text) => SIGNS.exec(withoutMarker(text))?.[0] ?? [])
  return signs.length >= Math.max(FEWEST.alike, texts.length * SHARE.some) ? SIGNS : undefined
}

/** A trimmed text without its bullet or number, or else without the marker that it shares with others. */
export function unmarked(text: string, shared: RegExp | undefined): string {
  const bare = withoutMarker(text)
  return shared && (bare === text || shared !== BARE_NUMBER) ? bare.replace(shared, '') : bare
}

/** A text without the line for writing on that follows it. */
export const withoutWritingLine = (text: string): string =>
  text.endsWith('_') ? text.replace(/(?<![_\s])[_\s]*___$|^[_\s]*___$/, '') : text

/** Whether a cell is only a place to write or tick. */
export const isBlankToFill = (cell: string): boolean => /^\s*(?:_{3}|\.{4}|…{2}|[☐□])[\s_.…☐□]*$/.test(cell)

/** The items of a line that sets a numbered list in columns: `river  6. lake`. A 1 could be a first meaning. */
export const splitAtNumbers = (line: string): string[] =>
  line.split(/(?<![\s:–=-])\s+\(?(?!1\D)\d{1,3}[.)]\s*(?=\p{L})/u)
