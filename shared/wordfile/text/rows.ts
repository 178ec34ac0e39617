import { noteSetting } from '../list/settings'
import { isFilled, type Notes, type Row } from '../table/table'
import { couldBeTitle } from '../table/title'
import type { Lines } from './lines'
import { isFence, isRule, isTableRule, withoutInlineMarks } from './markdown'
import { withoutBareNumber, withoutMarker } from './markers'
import { isRemark } from './sample'
import type { Splitter } from './split-line'

/** How the lines of one text are to be read. */
export interface LineRules {
  split: Splitter
  /** Whether a first `# heading` is the title. Otherwise it is a remark like any other. */
  hasHeadings: boolean
  isMarkdown: boolean
  isSheet: boolean
  hasBareNumbers: boolean
  /** Whether quotation marks say "this is an entry". A spreadsheet may put them around anything. */
  quotesMarkEntries: boolean
}

/** What any line that is not simply an entry starts with. */
const MAY_BE_SPECIAL = /^(?:[^\p{L}]|[a-z][.)\t]|$)/u

/** Notes a setting, or the heading that a remark is if it stands above the list. */
function noteRemark(text: string, line: number, isOnTop: boolean, rules: LineRules, notes: Notes): void {
  // A spreadsheet pads every line with separators.
  const end = rules.isSheet ? text.search(/(?<![\t,;|])[\t,;|]*$/) : text.length
  if (noteSetting(text.slice(0, end), line, notes) || !rules.hasHeadings || !isOnTop) return
  const heading = /^#{1,6}\s+(\S.*)/.exec(text)?.[1]
  if (heading && couldBeTitle(heading)) notes.heading ??= withoutInlineMarks(heading)
}

/** Whether a rule underlines the row above it as a title. */
const underlines = (rule: string, row: Row, { isMarkdown }: LineRules): boolean =>
  !row.role && (isMarkdown || (/^[-=]/.test(rule) && !/^\p{Ll}/u.test(row.cells[0] ?? '')))

/** Takes note of a line that is no row, and says whether it was one of those. */
function passesOver(text: string, line: number, above: Above, rules: LineRules, notes: Notes): boolean {
  const row = above.row?.line === line - 1 ? above.row : undefined
  if (isRemark(text)) noteRemark(text, line, above.count === 0, rules, notes)
  else if (row && isTableRule(text)) row.role = 'header'
  else if (row && above.count === 1 && isRule(text) && underlines(text, row, rules)) row.role = 'title'
  else return text === '' || isFence(text) || (rules.isMarkdown && isRule(text))
  return true
}

/** The last row so far, which the next line may yet mark as a title or a header, and the number of rows. */
interface Above {
  row: Row | undefined
  count: number
}

function rowOf(text: string, isPlain: boolean, lines: Lines, rules: LineRules): Row | undefined {
  const line = lines.number
  const rest = isPlain ? text : rules.hasBareNumbers ? withoutBareNumber(text) : withoutMarker(text)
  const isQuoted = !isPlain && rules.quotesMarkEntries && rest.startsWith('"')
  const role = rest.length < text.length ? 'item' : isQuoted ? 'entry' : undefined
  const cells = rules.split(rest, lines)
  return cells && { line, cells: rules.isMarkdown ? cells.map(withoutInlineMarks) : cells, role }
}

/** The rows of a text. Settings, headings and broken CSV go into the notes. */
export function* rowsOf(lines: Lines, rules: LineRules, notes: Notes): Generator<Row> {
  const above: Above = { row: undefined, count: 0 }
  for (let text = lines.next(); text !== undefined; text = lines.next()) {
    const line = lines.number
    const isPlain = !MAY_BE_SPECIAL.test(text)
    if (!isPlain && passesOver(text.trim(), line, above, rules, notes)) continue
    const row = rowOf(text, isPlain, lines, rules)
    if (!row) {
      notes.problem = { code: 'broken-csv', line }
      return
    }
    if (!isPlain && !row.cells.some(isFilled)) continue
    if (above.row) yield above.row
    above.row = row
    above.count++
  }
  if (above.row) yield above.row
}
