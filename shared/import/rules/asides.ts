import { lengthOfWord } from '../profile/body'
import { isSentence } from '../looks'
import { most, quantileOf, spreadOver } from '../statistics'
import type { Row } from '../row'
import type { Verdict } from '../verdict'
import { verdict } from './rule'

const ASIDE =
  /^\P{L}*(?:notes?|tips?|hints|references?|sources?|resources|links|credits|licen[cs]e|contributing|see also|how to|instructions?|directions|homework|activities|exercises?|examples?|(?:\p{L}+ )?sentences|dictation|ejemplos|ejercicios|exemples|exercices|beispiele|übungen|quellen)(?!\p{L})/iu
/** Whatever stands under these is not the list, however short it is. */
const NEVER_WORDS = /^\P{L}*(?:references|sources|credits|licen[cs]e|see also)\P{L}*$/iu
const FEWEST_IN_BODY = 6
const SHORTEST_SENTENCES = 3

/** The words between one label, header or instruction and the next, and the heading that they are under. */
interface Group {
  heading: string
  rows: Row[]
}

function groupsOf(rows: readonly Row[], verdicts: readonly Verdict[]): Group[] {
  const groups: Group[] = [{ heading: '', rows: [] }]
  for (const [at, row] of rows.entries()) {
    const role = verdicts[at]?.role
    const last = groups.at(-1) as Group
    if (role === 'word' && row.block.part.kind !== 'cards' && row.runOnLabel === undefined)
      last.rows.push(row)
    if (role === 'section') groups.push({ heading: row.text, rows: [] })
    if (role === 'header' || role === 'instruction') groups.push({ heading: last.heading, rows: [] })
  }
  return groups.filter((group) => group.rows.length > 0)
}

const lengthOf = (rows: readonly Row[]): number => quantileOf(spreadOver(rows, 200).map(lengthOfWord), 0.6)

const haveClues = (rows: readonly Row[]): boolean => most(rows, ({ filled }) => filled > 1)

/** What becomes of a group among the rest. Phrases with meanings are vocabulary, unless their heading says not. */
function verdictOn({ heading, rows }: Group, rest: readonly Row[]): Verdict | undefined {
  if (rest.length < Math.max(FEWEST_IN_BODY, rows.length)) return undefined
  const length = lengthOf(rows)
  const isLonger = length > lengthOf(rest) * 2
  const lacksClues = haveClues(rest) && !haveClues(rows)
  if (NEVER_WORDS.test(heading) || (ASIDE.test(heading) && (isLonger || lacksClues)))
    return verdict('instruction', 'unlike-list')
  if (!isLonger || length < SHORTEST_SENTENCES || rows.length < 2 || haveClues(rows)) return undefined
  return lacksClues && most(rows, ({ text }) => isSentence(text))
    ? verdict('instruction', 'sentence')
    : verdict('word', 'unlike-list', false)
}

/** Sets aside the tips, examples and references that have a part of the document to themselves. */
export function withoutAsides(rows: readonly Row[], verdicts: readonly Verdict[]): readonly Verdict[] {
  const groups = groupsOf(rows, verdicts)
  if (groups.length < 2 || groups.length > 200) return verdicts
  const changes = new Map<Row, Verdict | undefined>()
  for (const group of groups) {
    const rest = groups.flatMap((other) => (other === group ? [] : other.rows))
    const answer = verdictOn(group, rest)
    for (const row of group.rows) changes.set(row, answer)
  }
  return verdicts.map((old, at) => changes.get(rows[at] as Row) ?? old)
}
