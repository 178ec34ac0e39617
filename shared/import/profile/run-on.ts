import { isGrammar } from '../entries/grammar'
import { splitOutsideQuotes } from '../quotes'
import { columnNameOf } from '../layouts/column-names'
import { endsWithColon, isSentence, soundsLikeHeading } from '../looks'
import { isFilled, meanOf, most, wordsIn } from '../statistics'
import { NAMED_CUTS, measureCuts, type Cut } from './separators'

/** A list that runs along the line: `apple, banana, cherry, lemon`. */
export interface RunOn {
  cut: Cut
  /** What parts a word from its clue within an item, as in Quizlet's `cat,gato;dog,perro;`. */
  inner?: Cut | undefined
  isDoubtful: boolean
}

const LABEL = /^([^,;:|\t]{1,60})[:：]\s+/
const RUN_CUTS: readonly Cut[] = [
  { ...NAMED_CUTS.semicolon, pattern: /[;；؛]/ },
  { ...NAMED_CUTS.comma, pattern: /[,，、،]/ },
  NAMED_CUTS.tab,
  { pattern: / [-–•·/] /, makesColumns: true, own: ' - ' },
]
const SPACE: Cut = { pattern: /\s+/, makesColumns: true, own: ' ' }
/** Among more lines than this, a few with commas are prose. */
const MOST_LINES_AROUND = 12
const FEWEST_ITEMS = 4
const FEWEST_SPACED_ITEMS = 15

/** The label and the items of a line. */
export function runOnItems(
  line: string,
  { cut, inner }: Omit<RunOn, 'isDoubtful'>,
): { label: string; items: string[] } {
  const label = inner?.name === 'colon' ? null : LABEL.exec(line)
  const rest = line.slice(label?.[0].length ?? 0)
  const items = (
    rest.includes('"') ? splitOutsideQuotes(rest, cut.pattern, 20_000) : rest.split(cut.pattern)
  ).filter(isFilled)
  const last = items
    .pop()
    ?.trim()
    .replace(/^(and|&) /, '')
    .replace(/^([^.]+)[.。]$/, '$1')
  return { label: label?.[1] ?? '', items: items.concat(last ?? []).map((item) => item.trim()) }
}

/** Whether a line is a run of words. Words that are parted by spaces alone have none of a sentence's signs. */
export function runsOn(line: string, cut: Cut): boolean {
  const pieces = line.replace(LABEL, '').split(cut.pattern, 200)
  if (cut !== SPACE) return pieces.length >= FEWEST_ITEMS
  const areLikeWords = !/[.,;!?]/.test(line) && meanOf(pieces, ({ length }) => length) > 3
  const areAllLong =
    pieces.length > FEWEST_ITEMS &&
    !line.includes('  ') &&
    pieces.every((piece) => /^\p{Ll}{3,}$/u.test(piece) && !isGrammar(piece))
  return (
    (pieces.length >= FEWEST_SPACED_ITEMS || areAllLong) &&
    areLikeWords &&
    new Set(pieces).size > pieces.length * 0.9
  )
}

/** Whether the separators are all in the clue of one word: `apple | red, round, sweet, crisp`. */
function isOneEntry(items: readonly string[]): boolean {
  const mark = [/\S\t/, /\|/, /\s[-–—=]\s/].find((sign) => sign.test(items[0] ?? ''))
  return mark !== undefined && !most(items, (item) => mark.test(item))
}

const isLikeEntry = (line: string): boolean =>
  !endsWithColon(line) && !isSentence(line) && !soundsLikeHeading(line)

/** The lines that run on at a cut, taken apart, and the other lines that look like entries. */
interface Runs {
  cut: Cut
  runs: string[]
  items: string[]
  labels: string[]
  rivals: string[]
}

/** One line is the list, unless it is a saying with commas. */
function loneRun({ cut, runs: [run = ''], items, rivals }: Runs, isOnlyLine: boolean): RunOn | undefined {
  const pieces = run.split(cut.pattern, 500).map((item) => item.trim())
  const inner = measureCuts(pieces.filter(isFilled)).main
  const meanWords = meanOf(items, wordsIn)
  const isAmongSayings = rivals.some((line) => cut.pattern.test(line)) && items.length < 6
  const isProse = (!isOnlyLine && !inner && meanWords > 2) || (cut === SPACE && items.length < 8)
  return isAmongSayings || isProse ? undefined : { cut, inner, isDoubtful: !inner && meanWords > 4 }
}

/** Several lines are the list, unless they are the rows of a table, or words with their synonyms. */
function severalRuns({ cut, runs, items, labels, rivals }: Runs): RunOn | undefined {
  const isTyped = runs.every((line) => /[,;] |[，、]/.test(line))
  const areTypedWords = isTyped && meanOf(items, wordsIn) < 1.6
  if (cut !== SPACE && !areTypedWords) return undefined
  const mayLabelsBeWords = labels.length > 0 && !most(labels, soundsLikeHeading)
  if (mayLabelsBeWords) return items.length >= runs.length * 6 ? { cut, isDoubtful: true } : undefined
  const isEven = new Set(runs.map((line) => line.split(cut.pattern).length)).size === 1
  const mayBeTable = isEven && labels.length === 0 && rivals.length === 0 && cut !== SPACE
  return { cut, isDoubtful: mayBeTable }
}

function runOnAt(cut: Cut, lines: readonly string[]): RunOn | undefined {
  const runs = lines.filter((line) => runsOn(line, cut))
  const isChance = lines.length > MOST_LINES_AROUND + runs.length * 3
  if (runs.length === 0 || isChance) return undefined
  const parsed = runs.map((line) => runOnItems(line, { cut }))
  const items = parsed.flatMap((run) => run.items).slice(0, 500)
  const rivals = lines.filter((line) => !runs.includes(line) && isLikeEntry(line))
  const isOutnumbered = rivals.length > runs.length + (items.length > 9 ? 2 : 0)
  const areEntries = most(parsed, (run) => isOneEntry(run.items))
  const hasHeader = most(parsed[0]?.items ?? [], (item) => !!columnNameOf(item)?.isExact)
  if (isOutnumbered || areEntries || hasHeader) return undefined
  const found = { cut, runs, items, rivals, labels: parsed.map(({ label }) => label).filter(Boolean) }
  return runs.length === 1 ? loneRun(found, lines.length === 1) : severalRuns(found)
}

/** Whether these lines are a list that runs along them, at the chosen separator if there is one. */
export function measureRunOn(lines: readonly string[], chosen?: Cut): RunOn | undefined {
  const cuts = [...RUN_CUTS, SPACE].filter(
    ({ name, own }) => !chosen || (name === chosen.name && own === chosen.own),
  )
  const found = cuts.reduce<RunOn | undefined>((first, cut) => first ?? runOnAt(cut, lines), undefined)
  return found && chosen ? { ...found, isDoubtful: false } : found
}
