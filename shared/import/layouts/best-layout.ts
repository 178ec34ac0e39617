import type { Block } from '../document'
import type { Row } from '../row'
import { most, wordsIn } from '../statistics'
import { measureBody } from '../verdicts/body'
import { judge } from '../verdicts/judge'
import type { Doubt, LayoutChoice, ReadChoices } from '../word-list'
import { MOST_WORDS, SAMPLE_ROWS } from '../thresholds'
import type { Layout } from './layout'
import { proposedForLines, proposedForRows, type Proposed } from './layouts'
import { rowsOf } from './rows'
import { chosenCut, CUTS, hasCut } from './separators'
import { languageTermsOf, outcomeOf, scoreOf, termsOf, wordTextsOf, type Outcome, type Terms } from './score'
import { assignTables, underHeaders, type Headed } from './tables'

/** Layouts are tried on this many characters of each cell. */
const SAMPLE_CHARACTERS = 4000
/** Scores closer than this are alike. */
const CLOSE_SCORES = 0.08
/** A layout that is further behind than this is not offered. */
const WORTH_A_CARD = 0.3
/** A result that scores worse than this, rarity aside, is no word list. */
const BAD_SCORE = 0.8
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
  /** It and the best of the layouts that give other words. */
  rivals: LayoutChoice[]
  doubt?: Doubt | undefined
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
    if (rarity + Math.min(...rows.map(({ table }) => table?.rarity ?? 0)) > best + WORTH_A_CARD) continue
    const outcome = outcomeOf(rows, judge(rows, measureBody(rows), false), cuts)
    const terms = termsOf(outcome, rarity)
    if (layouts.length > 1 && scoreOf(terms) <= best + WORTH_A_CARD)
      Object.assign(terms, await languageTermsOf(outcome))
    tried.push({ layout, outcome, terms, score: scoreOf(terms) })
    best = Math.min(best, scoreOf(terms))
  }
  return tried.sort((a, b) => a.score - b.score)
}

function giveSameWords({ outcome: { words } }: Tried, { outcome: other }: Tried): boolean {
  const others = new Set(wordTextsOf(other.words))
  const shared = wordTextsOf(words).filter((word) => others.has(word)).length
  return others.size === 0 || shared >= Math.max(words.length, other.words.length) * SAME_WORDS
}

function doubtAbout(best: Tried, rival: Tried | undefined): Doubt | undefined {
  const { terms, layout, outcome } = best
  if (scoreOf({ ...terms, rarity: 0 }) > BAD_SCORE) {
    const isProse = most(outcome.words, ({ text }) => wordsIn(text) > MOST_WORDS.label)
    // Nobody types a bar by chance, so sayings with one before their clues are meant.
    const isMeant = outcome.words.every(
      ({ row, entry }) => row.isLine && entry.clue && hasCut(CUTS.pipe, row.text),
    )
    if (isProse && isMeant) return undefined
    return isProse ? 'prose' : terms.unexplained > terms.unlikeWords ? 'many-skipped' : 'lines'
  }
  if (!rival || rival.score - best.score >= CLOSE_SCORES) return undefined
  return layout.style?.cut === rival.layout.style?.cut && layout.usesOf ? 'columns' : 'separator'
}

/** Tries every layout on the start of a run of blocks, and keeps the one whose result is most like a word list. */
export async function bestLayoutOf(blocks: Block[], isLines: boolean, choices: ReadChoices): Promise<Winner> {
  const sample = blocks.slice(0, SAMPLE_ROWS).map(clipped)
  const all = await ranked((isLines ? proposedForLines : proposedForRows)(sample, choices), sample, choices)
  const cards: Tried[] = []
  for (const one of all) if (!cards.some((card) => giveSameWords(card, one))) cards.push(one)
  const [best, rival] = cards as [Tried, ...Tried[]]
  const said = [choices.layout, chosenCut(choices), choices.wordColumn, choices.clueColumn]
  const isChosen = said.some((one) => one !== undefined)
  const isSettled = isChosen || best.outcome.words.some(({ row }) => hasChosenUses(row, choices))
  const shown = cards.filter(({ score }, at) => at < 2 || score - best.score < WORTH_A_CARD)
  return {
    layout: best.layout,
    rivals: shown.slice(0, MOST_CARDS).map(({ layout: { name, variant } }) => ({ layout: name, variant })),
    doubt: isSettled || blocks[0]?.part.kind === 'cards' ? undefined : doubtAbout(best, rival),
  }
}
