import { SAMPLE_ROWS } from '../table/table'
import { Lines } from './lines'
import { isFence, isRule, isTableRule } from './markdown'
import { withoutMarker } from './markers'

const SAMPLE_CHARACTERS = 50_000

/** A whole cell in quotation marks. */
const QUOTED_CELL = /(?<=^|[\t,;|•] ?)"[^"]*(?:""[^"]*)*"(?= ?(?:[\t,;|]|$))/gm

/** Whether a trimmed line is a remark or a setting. A `#` that heads a column of numbers is neither. */
export const isRemark = (line: string): boolean =>
  line.startsWith('#') && !/^# ?[\t,;|] ?["\p{L}]/u.test(line)

function hasContent(line: string): boolean {
  const text = line.trim()
  return text !== '' && !isRemark(text) && !isFence(text) && !isRule(text) && !isTableRule(text)
}

/** The first lines that may be entries, without bullets, and with an `x` for each cell in quotation marks. */
export function sampleLines(text: string): string[] {
  const lines = new Lines(text)
  let first = lines.next()
  while (first !== undefined && !hasContent(first)) first = lines.next()
  const start = lines.end - (first?.length ?? 0)
  const head = text.slice(start, start + SAMPLE_CHARACTERS).replace(QUOTED_CELL, 'x')
  return head.split('\n').filter(hasContent).slice(0, SAMPLE_ROWS).map(withoutMarker)
}
