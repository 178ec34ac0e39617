import { isGrammar } from '../entries/grammar'
import { isPhonetic, sizeOf, soundsLikeHeading } from '../text-traits'
import { MOST_COLUMNS, type LineStyle, type Row } from '../row'
import { commonest, isFilled, meanOf, most, nearlyAll, shareOf, varietyOf, wordsIn } from '../statistics'
import { FEWEST, MOST_WORDS, SAMPLE_ROWS, SHARE, STEM_LETTERS } from '../thresholds'
import { GROUPS } from './column-kinds'
import { columnNameOf } from './column-names'
import { COLUMN_LAYOUTS, everyColumn } from './columns'
import type { Layout, Lines } from './layout'
import { withoutWritingLine } from './markers'
import { itemsOf } from './rows'
import { CUTS, cutsIn, hasCut, MEANING_CUTS, SPACED_BAR, STRAY_CUTS, SURE_CUTS, type Cut } from './separators'

const QUOTED_CELL = /(?<=^|[\t,;|] ?)"[^"]*(?:""[^"]*)*"(?= ?(?:[\t,;|]|$))/g
/** These stand once in a line, and never between columns. */
const ONCE_CUTS = [CUTS.script, CUTS.bracket, CUTS.capital, CUTS.count]
const MOST_PIECES = 500
/** Nobody types a tab or a bar on this share of the lines by chance. */
const SURE_SHARE = 0.4
/** Lines with fewer items than this on average are rows of a table, or phrases with commas. */
const FEWEST_IN_RUN = 3.5
/** From how many words on a line with only spaces is a run of them, and the shares of it that may be like prose. */
const SPACED_RUN = { likely: 15, surely: 100, withSigns: 0.02, little: 0.12 }
/** `Pets: cat, dog, fish, owl` on many lines may be words with their synonyms. */
const RARITY_OF_LABELS = 0.25
const RARITY_OF_RUN = 0.15

/** The texts in which separators are looked for. */
export const textsOf = (rows: readonly Row[]): string[] =>
  rows.map(({ text }) => withoutWritingLine(text).replace(QUOTED_CELL, 'x'))

/** How unusual it is that a cut means anything. */
export const rarityOf = (cut?: Cut): number => (1 - (cut?.strength ?? 1)) / 2
const piecesAt = (cut: Cut, text: string): string[] => text.split(cut.pattern, MOST_PIECES)

/** How many cells a cut makes. Tabs that only line clues up make two, and so do the commas of a clue. */
function widthAt(cut: Cut, texts: readonly string[]): number {
  if (cut === CUTS.label) return MOST_COLUMNS
  const rows = texts.map((text) => piecesAt(cut, text))
  const widths = rows.map(({ length }) => length).filter((width) => width > 1)
  const usual = commonest(widths) ?? 2
  const share = shareOf(widths, (width) => width === usual)
  const arePairs = most(rows, (cells) => cells.filter(isFilled).length <= 2)
  if (cut === CUTS.tab) return share > SHARE.half && !arePairs ? usual : 2
  // A sign that says "means" parts columns only in `fruit - apple - Apfel` and `apple - noun - Apfel`.
  const hasGroups = varietyOf(rows.map(([first]) => first)) <= GROUPS.variety
  const hasNotes = most(rows, ([, second = '']) => isPhonetic(second.trim()) || isGrammar(second))
  const mayBeColumns = MEANING_CUTS.includes(cut)
    ? hasGroups || hasNotes
    : !ONCE_CUTS.includes(cut) && cut.strength >= CUTS.comma.strength
  const isSteady = widths.length > 1 && share >= (cut === CUTS.pipe ? SHARE.half : SHARE.nearlyAll)
  return mayBeColumns && isSteady ? usual : 2
}

/** Notes that were kept over time change their sign: that which nearly all the other lines have after a term. */
function cutOfRest(cut: Cut, texts: readonly string[]): Cut[] {
  const rest = texts.filter((text) => !hasCut(cut, text))
  const follows = (other: Cut, text: string): boolean =>
    hasCut(other, text) && sizeOf(piecesAt(other, text)[0] ?? '') <= MOST_WORDS.term
  const found = rest.length >= FEWEST.inRow ? cutsIn(rest) : []
  return found
    .filter((one) => one.strength > CUTS.comma.strength && nearlyAll(rest, (text) => follows(one, text)))
    .slice(0, 1)
}

/** How lines are taken apart at a cut, or at none. */
export function styleAt(cut: Cut | undefined, texts: readonly string[], lines: Lines): LineStyle {
  const { marker, isCutChosen } = lines
  if (!cut) return { marker, otherCuts: isCutChosen ? [] : [...SURE_CUTS, STRAY_CUTS.meaning], width: 1 }
  const isNearlyAlways = texts.length >= FEWEST.forHabit && nearlyAll(texts, (text) => hasCut(cut, text))
  const mixed = isNearlyAlways || MEANING_CUTS.includes(cut) ? MEANING_CUTS : []
  const slips = isNearlyAlways
    ? [CUTS.gap, STRAY_CUTS.slip, ...(cut === CUTS.script ? [CUTS.comma] : [])]
    : []
  const otherCuts = isCutChosen ? SURE_CUTS : [...SURE_CUTS, ...mixed, ...slips, ...cutOfRest(cut, texts)]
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
  const areLong = shareOf(heads, ({ length }) => length <= STEM_LETTERS) < SHARE.few
  return texts.length >= FEWEST.forHabit && varietyOf(heads) > SHARE.nearlyAll && areLong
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

/** The layouts of lines that are cut in two, or into more columns. */
const separated = (name: 'pairs' | 'columns', lines: Lines): Layout[] =>
  stylesOf(lines)
    .filter(({ style }) => lines.isAskedFor || (name === 'pairs') === (style.width === 2))
    .flatMap(({ cut, style }) => {
      const shared = { name, style: name === 'pairs' ? { ...style, width: 2 } : style, rarity: rarityOf(cut) }
      return COLUMN_LAYOUTS.map(({ variant, usesOf }) => ({
        ...shared,
        variant: `${cut.name} ${variant}`,
        usesOf,
      }))
    })

/** Word, separator, clue. */
export const wordAndClue = (lines: Lines): Layout[] => separated('pairs', lines)

/** Typed columns. */
export const typedColumns = (lines: Lines): Layout[] => separated('columns', lines)

/** Words that only spaces part have none of a sentence's signs. */
function isSpacedRun(text: string): boolean {
  const pieces = piecesAt(CUTS.space, text)
  const hasFewSigns = shareOf(pieces, (piece) => /[.,;!?]/.test(piece)) < SPACED_RUN.withSigns
  if (!hasFewSigns || varietyOf(pieces) <= SHARE.allButStrays) return false
  // No running text goes on for so long without repeating its little words.
  if (pieces.length >= SPACED_RUN.surely) return true
  if (pieces.every((piece) => /^\p{Ll}{3,}$/u.test(piece) && !isGrammar(piece))) return true
  return (
    pieces.length >= SPACED_RUN.likely && shareOf(pieces, ({ length }) => length <= 2) < SPACED_RUN.little
  )
}

/** Words that run along the line at a cut, each perhaps with its clue: `cat,gato;dog,perro`. */
function runsAt(cut: Cut, { rows, marker, isAskedFor }: Lines): Layout[] {
  const texts = textsOf(rows)
  const runs = texts.map((text) => itemsOf(text, cut)).filter(({ items }) => items.length > 1)
  const width = meanOf(runs, ({ items }) => items.length)
  const hasHeader = most(runs[0]?.items ?? [], (item) => columnNameOf(item)?.isExact === true)
  const long = texts.filter((text) => wordsIn(text) > FEWEST.inRow)
  const fits = cut === CUTS.space ? most(long, isSpacedRun) : !hasHeader && width >= FEWEST.alike
  if (runs.length === 0 || !(fits || isAskedFor)) return []
  const items = runs.length < FEWEST.alike ? runs.flatMap((run) => run.items).slice(0, SAMPLE_ROWS) : []
  const inner = cutsIn(items).filter((one) => one !== CUTS.space && most(items, (item) => hasCut(one, item)))
  const labels = runs.flatMap(({ label }) => label || [])
  const mayLabelsBeWords = labels.length > 1 && !most(labels, soundsLikeHeading)
  return [...(width >= FEWEST_IN_RUN || isAskedFor ? [undefined] : []), ...inner.slice(0, 1)].map(
    (innerCut) => ({
      name: 'cells',
      variant: `run ${cut.name} ${innerCut?.name ?? ''}`.trim(),
      rarity: RARITY_OF_RUN * (cut.isNeutral ? 1 : 2) + (mayLabelsBeWords ? RARITY_OF_LABELS : 0),
      style: { marker, cut, otherCuts: [SPACED_BAR], width, isRun: true, innerCut },
    }),
  )
}

/** Several words on a line, in columns or running on. */
export function wordsSideBySide(lines: Lines): Layout[] {
  const { semicolon, comma, tab, gap, dash, space } = CUTS
  // On many lines, a sign with no spaces parts columns or the forms of a word.
  const pattern = lines.rows.length > 1 ? / [-–•·/|] / : / [-–] |[•·/|]/
  const signs: Cut = { ...dash, name: 'signs', pattern, text: ' - ' }
  const cuts = lines.isCutChosen ? lines.cuts : [semicolon, comma, tab, gap, signs, space]
  const inColumns = stylesOf(lines)
    .filter(({ cut, style }) => (cut.isNeutral && cut !== space) || style.width > 2)
    .map(({ cut, style }) => ({ ...everyColumn, variant: cut.name, rarity: rarityOf(cut), style }))
  return [...cuts.flatMap((cut) => runsAt(cut, lines)), ...inColumns]
}
