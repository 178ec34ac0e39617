import type { Block } from '../document'
import type { Row } from '../row'
import { most, wordsIn } from '../statistics'
import { measureBody } from '../verdicts/body'
import { judge } from '../verdicts/judge'
import type { Doubt, LayoutChoice, ReadChoices } from '../word-list'
import { FEWEST, MOST_WORDS, SAMPLE_ROWS } from '../thresholds'
import type { Layout } from './layout'
import { proposedForLines, proposedForRows, type Proposed } from './layouts'
import { rowsOf } from './rows'
import { chosenCut, CUTS, hasCut } from './separators'
import { languageTermsOf, outcomeOf, scoreOf, termsOf, type Found, type Outcome, type Terms } from './score'
import { assignTables, underHeaders, type Headed } from './tables'

/** Layouts are tried on this many characters of each cell. */
const SAMPLE_CHARACTERS = 4000
/** A layout that is no further behind the best than this is worth a question, a notice, or a card. */
const WORTH = { question: 0.08, notice: 0.17, card: 0.3 }
/** A result that scores worse than this is no clean list, and one with more faults than that is no word list. */
const UNCLEAN_SCORE = 0.45
const MOST_FAULTS = 0.8
/** Results that share this much of their words are the same to a player. */
const SAME_WORDS = 0.75
const MOST_CARDS = 3
/** The fault of a layout that lacks the columns which the player has chosen uses for. */
const AGAINST_CHOICE = 10

interface Tried {
  layout: Layout
  outcome: Outcome
  terms: Terms
  score: number
}

/** The layout of a run, and anything that should be asked about it. */
export interface Winner {
  layout: Layout
  /** It and the best of the layouts that give another result. */
  rivals: LayoutChoice[]
  doubt?: Doubt | undefined
  /** Whether its result is no clean list, or another is nearly as good. */
  isUnsure?: boolean
  isNoList?: boolean
}

const clipped = (block: Block): Block =>
  block.cells.some(({ length }) => length > SAMPLE_CHARACTERS)
    ? { ...block, cells: block.cells.map((cell) => cell.slice(0, SAMPLE_CHARACTERS)) }
    : block

/** What the player's choices leave of some layouts. A choice that the file no longer allows is ignored. */
function allowed(layouts: Layout[], { layout: name, variant }: ReadChoices): Layout[] {
  const named = layouts.filter((layout) => layout.name === name)
  const exact = named.filter((layout) => layout.variant === variant)
  return [exact, named].find(({ length }) => length > 0) ?? layouts
}

/** Whether the player has said what the columns of a row's table are for. */
const hasChosenUses = ({ table }: Row, { tables = [] }: ReadChoices): boolean =>
  tables.some(({ key, uses }) => key === table?.key && uses.length > 1 === table.uses.length > 1)

/** The layouts that suit a sample, from best to worst. Terms only add, so one that is far behind is spared the rest. */
async function ranked({ layouts, cuts }: Proposed, sample: readonly Block[], choices: ReadChoices) {
  const taken = new Map<unknown, Headed[]>()
  const tried: Tried[] = []
  let best = Infinity
  for (const layout of allowed(layouts, choices).toSorted((a, b) => a.rarity - b.rarity)) {
    const key = (layout.markRecords ? layout : undefined) ?? layout.style ?? layout.unpack
    const groups = taken.get(key) ?? underHeaders(rowsOf(layout, sample), layout)
    taken.set(key, groups)
    if (!assignTables(groups, layout, {}) && tried.length > 0) continue
    const rows = groups.flatMap((group) => group.rows)
    const isAgainstChoice = choices.tables && !rows.some((row) => hasChosenUses(row, choices))
    const rarity = layout.rarity + (isAgainstChoice ? AGAINST_CHOICE : 0)
    if (rarity + Math.min(...rows.map(({ table }) => table?.rarity ?? 0)) > best + WORTH.card) continue
    const outcome = outcomeOf(rows, judge(rows, measureBody(rows), false), cuts)
    const terms = termsOf(outcome, rarity)
    if (layouts.length > 1 && scoreOf(terms) <= best + WORTH.card)
      Object.assign(terms, await languageTermsOf(outcome))
    tried.push({ layout, outcome, terms, score: scoreOf(terms) })
    best = Math.min(best, scoreOf(terms))
  }
  return tried.sort((a, b) => a.score - b.score)
}

/** Whether two layouts give much the same, going by some text of each word. */
function agree(
  { outcome: one }: Tried,
  { outcome: other }: Tried,
  textOf: (found: Found) => string,
): boolean {
  const others = new Set(other.words.map(textOf))
  const shared = one.words.filter((found) => others.has(textOf(found))).length
  return others.size === 0 || shared >= Math.max(one.words.length, other.words.length) * SAME_WORDS
}
const wordOf = ({ entry }: Found): string => entry.word
const firstClueOf = ({ clues }: Found): string => clues[0] ?? ''

const isBarred = ({ row }: Found): boolean => row.isLine && hasCut(CUTS.pipe, row.text)
const choiceOf = ({ layout: { name, variant } }: Tried): LayoutChoice => ({ layout: name, variant })

/** Rarity and one language only rank a result among its rivals. */
const isNoList = ({ terms }: Tried): boolean => scoreOf({ ...terms, rarity: 0, oneLanguage: 0 }) > MOST_FAULTS

/** Whether its clues, in a wide table that names no column, may be just more words. */
const hasWordsAsClues = ({ terms, outcome }: Tried): boolean =>
  terms.oneLanguage > 0 && most(outcome.words, ({ row }) => row.filled > 2 && !row.table?.names.some(Boolean))

function doubtAbout(best: Tried, rival: Tried | undefined): Doubt | undefined {
  const { terms, layout, outcome } = best
  if (isNoList(best)) {
    const isProse = most(outcome.words, ({ text }) => wordsIn(text) > MOST_WORDS.label)
    // Nobody types a bar by chance, so sayings with one before their clues are meant.
    if (isProse) return outcome.words.every(isBarred) ? undefined : 'prose'
    return terms.unexplained > terms.unlikeWords ? 'many-skipped' : 'lines'
  }
  if (!rival || rival.score - best.score >= WORTH.question) return undefined
  return layout.style?.cut === rival.layout.style?.cut && layout.usesOf ? 'columns' : 'separator'
}

/** Tries every layout on the start of a run of blocks, and keeps the one whose result is most like a word list. */
export async function bestLayoutOf(blocks: Block[], isLines: boolean, choices: ReadChoices): Promise<Winner> {
  const sample = blocks.slice(0, SAMPLE_ROWS).map(clipped)
  const all = await ranked((isLines ? proposedForLines : proposedForRows)(sample, choices), sample, choices)
  const distinct: Tried[] = []
  for (const one of all) if (!distinct.some((other) => agree(other, one, wordOf))) distinct.push(one)
  const [best, rival] = distinct as [Tried, ...Tried[]]
  // A few rows are too few to show whether their columns are in one language.
  const isSmallGrid = best.layout.name === 'cells' && !!best.layout.usesOf && sample.length < FEWEST.forHabit
  const near = all.filter(({ score }) => score - best.score < (isSmallGrid ? WORTH.card : WORTH.notice))
  const other = near.find((one) => !agree(best, one, wordOf) || !agree(best, one, firstClueOf))
  const said = [choices.layout, chosenCut(choices), choices.wordColumn, choices.clueColumn]
  const isChosen = said.some((one) => one !== undefined)
  const isSettled = isChosen || best.outcome.words.some(({ row }) => hasChosenUses(row, choices))
  const cards = new Set([
    best,
    other,
    rival,
    ...distinct.filter(({ score }) => score - best.score < WORTH.card),
  ])
  return {
    layout: best.layout,
    rivals: [...cards].flatMap((one) => (one ? choiceOf(one) : [])).slice(0, MOST_CARDS),
    doubt: isSettled || blocks[0]?.part.kind === 'cards' ? undefined : doubtAbout(best, rival),
    isNoList: !isSettled && isNoList(best),
    isUnsure: !isSettled && (!!other || best.score > UNCLEAN_SCORE || hasWordsAsClues(best)),
  }
}
