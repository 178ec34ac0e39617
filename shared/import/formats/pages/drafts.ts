import { NO_MARKS, type Block, type Marks, type Part } from '../../document'

/** A block that has yet to be given its part. */
export interface Draft {
  line: number
  cells: string[]
  marks: Marks
  /** The table that it is a row of, if any. */
  table?: Part
}

function withoutUnset(marks: Marks): Readonly<Marks> {
  const set = Object.entries(marks).filter(([name, value]) => value || (name === 'heading' && value === 0))
  return set.length === 0 ? NO_MARKS : Object.fromEntries(set)
}

/** The blocks of some drafts. Each stretch of lines between tables is one part. */
export function blocksOf(drafts: Draft[]): Block[] {
  let lines: Part | undefined
  return drafts.map(({ line, cells, marks, table }) => {
    if (table) lines = undefined
    const part = table ?? (lines ??= { kind: 'lines' })
    return { line, cells, marks: withoutUnset(marks), part }
  })
}

/** The blocks of a format that has no lines of its own, numbered by their place. */
export const placedBlocksOf = (drafts: Draft[]): Block[] =>
  blocksOf(drafts.map((draft, index) => ({ ...draft, line: index + 1 })))

/** Whether a line has a sign of the kind that stands between a word and its meaning. */
export const hasSeparator = (text: string): boolean => /\S(?: [-–—→]+ | ?[=\t] ?| ?: |[–—：])\s*\S/.test(text)

const NOTES_THEN_TEXT = /^((?:\s*(?:\([^()]*\)|\[[^[\]]*\]|\/[^/\s][^/]*\/))*) +([\p{L}\p{N}"“„«¿¡'‘].*)$/u

/** A bold term and the plain text after it, with a tab between them if nothing else parts them. */
export function joinTerm(term: string, rest: string): string {
  const word = term.trimEnd()
  const [, notes = '', meaning] = NOTES_THEN_TEXT.exec(term.slice(word.length) + rest) ?? []
  if (meaning === undefined || !/\p{L}/u.test(word) || /[-–—:=：,;]$/.test(word)) return term + rest
  const isParted = hasSeparator(`${word} ${meaning.split(' ', 4).join(' ')}`)
  return isParted ? term + rest : `${word}${notes}\t${meaning}`
}
