import { isGrammar } from '../entries/grammar'
import { soundsLikeHeading, STEM_LETTERS } from '../text-traits'
import { MOST_COLUMNS, type LineStyle, type Row } from '../row'
import {
  commonest,
  FEWEST,
  isFilled,
  most,
  nearlyAll,
  SAMPLE_ROWS,
  SHARE,
  shareOf,
  varietyOf,
  wordsIn,
} from '../statistics'
import { GROUPS } from './column-kinds'
import { columnNameOf } from './column-names'
import { columnLayouts, everyColumn } from './columns'
import type { Layout, Lines } from './layout'
import { withoutWritingLine } from './markers'
import { itemsOf } from './rows'
import {
  CUTS,
  cutsIn,
  hasCut,
  LONE_MEANING,
  MEANING_CUTS,
  SLIP,
  SPACED_BAR,
  SURE_CUTS,
  type Cut,
} from './separators'

const QUOTED_CELL = /(?<=^|[\t,;|] ?)"[^"]*(?:""[^"]*)*"(?= ?(?:[\t,;|]|$))/g
const MOST_PIECES = 500
/** Nobody types a tab or a bar on this share of the lines by chance. */
const SURE_SHARE = 0.4
/** Lines with fewer items than this on average are rows of a table, or phrases with commas. */
const FEWEST_IN_RUN = 3.5
/** From how many words on a line with only spaces is a run of them, and the shares of it that may be like prose. */
const SPACED_RUN = { likely: 15, surely: 100, withSigns: 0.02, little: 0.12 }
const RARITY_OF_CLUE_FIRST = 0.05
/** `Pets: cat, dog, fish, owl` on many lines may be words with their synonyms. */
const RARITY_OF_LABELS = 0.25
const RARITY_OF_RUN = 0.15

/** The texts in which separators are looked for. */
export const textsOf = (rows: readonly Row[]): string[] =>
  rows.map(({ text }) => withoutWritingLine(text).replace(QUOTED_CELL, 'x'))

const rarityOf = ({ strength }: Cut): number => (1 - strength) / 2
const piecesAt = (cut: Cut, text: string): string[] => text.split(cut.pattern, MOST_PIECES)

/** How many cells a cut makes. Tabs that only line clues up make two, and so do the commas of a clue. */
function widthAt(cut: Cut, texts: readonly string[]): number {
  const widths = texts.map((text) => piecesAt(cut, text).length).filter((width) => width > 1)
  const usual = commonest(widths) ?? 2
  const share = shareOf(widths, (width) => width === usual)
  if (cut === CUTS.tab)
    return share > SHARE.half && !most(texts, (text) => piecesAt(cut, text).filter(isFilled).length <= 2)
      ? usual
      : 2
  // `fruit - apple - Apfel`: a few first cells come again and again.
  const hasGroups = varietyOf(texts.map((text) => piecesAt(cut, text)[0])) <= GROUPS.variety
  const mayBeColumns = cut.strength >= CUTS.comma.strength && (hasGroups || !MEANING_CUTS.includes(cut))
  if (cut === CUTS.label) return MOST_COLUMNS
  const isProse = [CUTS.script, CUTS.bracket, CUTS.capital, CUTS.count].includes(cut) || widths.length < 2
  return mayBeColumns && !isProse && share >= (cut === CUTS.pipe ? SHARE.half : SHARE.nearlyAll) ? usual : 2
}

/** How lines are taken apart at a cut, or at none. */
export function styleAt(
  cut: Cut | undefined,
  texts: readonly string[],
  { marker, isCutChosen }: Lines,
): LineStyle {
  if (!cut) return { marker, otherCuts: isCutChosen ? [] : [...SURE_CUTS, LONE_MEANING], width: 1 }
  const isNearlyAlways = texts.length >= FEWEST.forHabit && nearlyAll(texts, (text) => hasCut(cut, text))
  const mixed = isNearlyAlways || MEANING_CUTS.includes(cut) ? MEANING_CUTS : []
  const slips = isNearlyAlways ? [CUTS.gap, SLIP, ...(cut === CUTS.script ? [CUTS.comma] : [])] : []
  const otherCuts = isCutChosen ? SURE_CUTS : [...SURE_CUTS, ...mixed, ...slips]
  return { marker, cut, otherCuts, width: widthAt(cut, texts) }
}

/** A word on each line. */
export const wordOnEachLine = (lines: Lines): Layout[] =>
  lines.isCutChosen && lines.cuts.length > 0 && !lines.isAskedFor
    ? []
    : [{ name: 'words', variant: '', rarity: 0, style: styleAt(undefined, [], lines) }]

/** Whether the first word of each line could be one to learn. Sayings often start with a little word. */
function mayCutAtSpace(texts: readonly string[]): boolean {
  const heads = texts.map((text) => piecesAt(CUTS.space, text)[0] ?? '')
  const areOwn = varietyOf(heads) > SHARE.nearlyAll
  return (
    texts.length >= FEWEST.forHabit &&
    areOwn &&
    shareOf(heads, ({ length }) => length <= STEM_LETTERS) < SHARE.few
  )
}

/** The cuts that may stand between a word and its clue. */
export function pairCuts(cuts: readonly Cut[], texts: readonly string[]): readonly Cut[] {
  const sure = [CUTS.tab, CUTS.pipe].find((cut) => shareOf(texts, (text) => hasCut(cut, text)) > SURE_SHARE)
  const isFew = (cut: Cut): boolean =>
    texts.length > 2 &&
    texts.filter((text) => MEANING_CUTS.some((one) => hasCut(one, text)) || hasCut(cut, text)).length < 2
  return sure ? [sure] : cuts.filter((cut) => !isFew(cut) && (cut !== CUTS.space || mayCutAtSpace(texts)))
}

function stylesOf(lines: Lines): { cut: Cut; style: LineStyle }[] {
  const texts = textsOf(lines.rows)
  const found = lines.isCutChosen ? lines.cuts : pairCuts(lines.cuts, texts)
  const cuts = found.length === 0 && lines.isAskedFor ? [CUTS.space] : found
  return cuts.map((cut) => ({ cut, style: styleAt(cut, texts, lines) }))
}

function separated(name: 'pairs' | 'columns', cut: Cut, style: LineStyle): Layout[] {
  return columnLayouts().map((layout) => ({
    ...layout,
    name,
    variant: `${cut.name} ${layout.variant}`,
    rarity: rarityOf(cut) + (layout.variant.startsWith('0') ? 0 : RARITY_OF_CLUE_FIRST),
    style,
  }))
}

/** Word, separator, clue. */
export const wordAndClue = (lines: Lines): Layout[] =>
  stylesOf(lines)
    .filter(({ style }) => style.width === 2 || lines.isAskedFor)
    .flatMap(({ cut, style }) => separated('pairs', cut, { ...style, width: 2 }))

/** Typed columns. */
export const typedColumns = (lines: Lines): Layout[] =>
  stylesOf(lines)
    .filter(({ style }) => style.width > 2 || lines.isAskedFor)
    .flatMap(({ cut, style }) => separated('columns', cut, style))

/** Words that only spaces part have none of a sentence's signs. */
function isSpacedRun(text: string): boolean {
  const pieces = piecesAt(CUTS.space, text)
  const hasFewSigns = shareOf(pieces, (piece) => /[.,;!?]/.test(piece)) < SPACED_RUN.withSigns
  if (!hasFewSigns || varietyOf(pieces) <= SHARE.allButStrays) return false
  // No running text goes on for so long without repeating its little words.
  if (pieces.length >= SPACED_RUN.surely) return true
  const areAllLong = pieces.every((piece) => /^\p{Ll}{3,}$/u.test(piece) && !isGrammar(piece))
  return (
    areAllLong ||
    (pieces.length >= SPACED_RUN.likely && shareOf(pieces, ({ length }) => length <= 2) < SPACED_RUN.little)
  )
}

/** Words that run along the line at a cut, each perhaps with its clue: `cat,gato;dog,perro`. */
function runsAt(cut: Cut, lines: Lines): Layout[] {
  const texts = textsOf(lines.rows)
  const parsed = texts.map((text) => itemsOf(text, cut)).filter(({ items }) => items.length > 1)
  const items = parsed.flatMap((run) => run.items)
  const width = items.length / parsed.length
  const hasHeader = most(parsed[0]?.items ?? [], (item) => columnNameOf(item)?.isExact === true)
  const long = texts.filter((text) => wordsIn(text) > FEWEST.inRow)
  if (
    parsed.length === 0 ||
    (!lines.isAskedFor && (cut === CUTS.space ? !most(long, isSpacedRun) : hasHeader || width < FEWEST.alike))
  )
    return []
  const some = items.slice(0, SAMPLE_ROWS)
  const inner = cutsIn(some).find((one) => one !== CUTS.space && most(some, (item) => hasCut(one, item)))
  const labels = parsed.flatMap(({ label }) => label || [])
  const mayLabelsBeWords = labels.length > 1 && !most(labels, soundsLikeHeading)
  const rarity = RARITY_OF_RUN * (cut.isNeutral ? 1 : 2) + (mayLabelsBeWords ? RARITY_OF_LABELS : 0)
  const innerCuts = [
    ...(width >= FEWEST_IN_RUN || lines.isAskedFor ? [undefined] : []),
    ...(inner && parsed.length < FEWEST.alike ? [inner] : []),
  ]
  return innerCuts.map((innerCut) => ({
    name: 'cells',
    variant: `run ${cut.name} ${innerCut?.name ?? ''}`.trim(),
    rarity,
    style: { marker: lines.marker, cut, otherCuts: [SPACED_BAR], width, isRun: true, innerCut },
  }))
}

/** Several words on a line, in columns or running on. */
export function wordsSideBySide(lines: Lines): Layout[] {
  const { semicolon, comma, tab, gap, dash, space } = CUTS
  const signs: Cut = { ...dash, name: 'signs', pattern: / [-–•·/|] /, text: ' - ' }
  const cuts = lines.isCutChosen ? lines.cuts : [semicolon, comma, tab, gap, signs, space]
  const inColumns = stylesOf(lines)
    .filter(({ cut, style }) => (cut.isNeutral && cut !== space) || style.width > 2)
    .map(({ cut, style }) => ({ ...everyColumn, variant: cut.name, rarity: rarityOf(cut), style }))
  return [...cuts.flatMap((cut) => runsAt(cut, lines)), ...inColumns]
}
