import type { ReadChoices, Separator } from '../word-list'
import { columnNameOf } from '../layouts/column-names'
import { soundsLikeHeading, isFormField } from '../looks'
import { commonest, longestRun, meanOf, most, shareOf, wordsIn } from '../statistics'

/** A place at which a line is cut into cells. */
export interface Cut {
  pattern: RegExp
  /** Whether it parts any number of columns, rather than a word from all that follows. */
  makesColumns: boolean
  name?: Separator
  /** Its text, if it has no name. */
  own?: string
}

/** How the lines of a document are cut. */
export interface Cuts {
  main?: Cut | undefined
  /** For lines that lack the main one. */
  others: readonly Cut[]
  isDoubtful: boolean
}

const pair = (pattern: RegExp, more: Partial<Cut> = {}): Cut => ({ pattern, makesColumns: false, ...more })
const columns = (pattern: RegExp, more: Partial<Cut> = {}): Cut => ({ pattern, makesColumns: true, ...more })
const OUTSIDE_BRACKETS = String.raw`(?![^()[\]（）【】]{0,80}[)\]）】])`
const soft = (source: string, more: Partial<Cut>): Cut =>
  pair(new RegExp(`(?:${source})${OUTSIDE_BRACKETS}`, 'u'), more)

export const NAMED_CUTS = {
  tab: columns(/\t/, { name: 'tab' }),
  pipe: columns(/\|/, { name: 'pipe' }),
  semicolon: columns(/;/, { name: 'semicolon' }),
  comma: columns(/,/, { name: 'comma' }),
  dash: soft(
    String.raw`(?!(?<=,)\s-\s*(?:[-–(=:]|$))\s-{1,3}(?:\s|$)|(?<=[\p{L})])-{1,3}\s|(?<=[\p{L})])\s-(?!innen)(?=\p{L}{5}|\p{L}+ \p{L})|(?<=\p{L})--|(?<=\D)[–—―－]`,
    {
      name: 'dash',
    },
  ),
  colon: soft(String.raw`(?<=[^\d:])::?(?!//)|:\s|：`, { name: 'colon' }),
  equals: soft(String.raw`(?<=.)[=＝]+(?!>)`, { name: 'equals' }),
} satisfies Record<Exclude<Separator, 'none'>, Cut>

const { tab, pipe, semicolon, comma, dash, colon, equals } = NAMED_CUTS
const ARROW = pair(/(?<=.)(?:<?[-=–]{1,3}>|[→⇒↔⟶➔➜➡⇨🡪])/u, { own: '→' })
const SOFT = [ARROW, dash, colon, equals]

/** These start a clue on any line. */
export const SPACED_BAR = pair(/(?:^|\s)\|(?:\s|$)/, { name: 'pipe' })
const ALWAYS = [SPACED_BAR, tab]

/** How each delimiter looks when it parts columns: a sentence has a space after it. The first wins a tie. */
export const DELIMITING = {
  '\t': tab.pattern,
  ';': /;(?! +[^\s"])/,
  '|': pipe.pattern,
  ',': /,(?! +[^\s"]|(?<=\d,)\d{3}\b)/,
}

const TIGHT_COMMA = columns(DELIMITING[','], { name: 'comma' })
const SPACES = columns(/(?<=\S)[ \u00a0\u3000]{2,}|\u3000/, { own: '  ' })
const COUNT = pair(/ (?=\d[\d., ]*$)/, { own: ' ' })
const HYPHEN = pair(/(?<!, ?["¨']?)-/, { own: '-' })
/** Among lines with a dash, one that lacks the spaces around it: `abate-to grow less`. */
const TIGHT_DASH = soft(String.raw`(?<=^\p{L}+)-(?=\p{L}+ \S+ \S)|(?<=,.*\d|\))-(?=\p{L})`, { name: 'dash' })
const ONLY_HYPHEN = pair(/(?<=^\p{L}{3,})-(?=\p{L}{3}[^-]*$)/u, { name: 'dash' })
/** Where nearly all lines are cut, the sign that a finger hit in place of the usual one: `lake;lago`, `lake -lago`. */
const SLIP = soft(
  String.raw`(?<=^[\p{L}\p{M}]{2,}(?: \p{L}+)?)(?: ?; ?|[.,](?=\p{L}{3})| -(?=\p{L}{3}|\())`,
  {},
)
/** `abate To grow less` or `ABATE to grow less`, where only a change of case marks the meaning. */
const AT_CAPITAL = pair(
  /(?<=^\p{Lu}{2}[\p{Lu} -]*) (?=(?:\p{Lu} ?)?\p{Ll})|(?<=^\p{L}[\p{Ll}-]+) (?=(?:A|\p{Lu}\p{Ll}+) \p{Ll}+ \p{Ll})/u,
)
const FIRST_SPACE = pair(/ (?=(?:\S+ ){2})/, { own: ' ' })
/** `"Hund". EN: "dog". Added: today`, where each field after the word has a label. */
const BEFORE_LABEL = columns(/[.,;] +\p{Lu}\p{L}{1,11}: /u)
const WORD_AND_LABEL = new RegExp(
  String.raw`^(?:["“„«][^"“”»]+["“”»]|\S+)${BEFORE_LABEL.pattern.source}`,
  'u',
)
/** The one line that explains its word, among lines that do not. */
export const LONE_MEANING = pair(
  /(?<=^[^\s:]+(?: [^\s:]+){0,2}?)(?: ?:| ?[-–—=]) (?=(?:\S+ ){5}|\p{Ll}\S* \S)/u,
)
const MEANS = pair(/ (?:means|significa|signifie|veut dire|bedeutet|heißt|betekent|означает) /)
const FULL_STOP = pair(/(?<=\p{L}{3})\. (?=.*\p{L})/u, { own: '. ' })
const IS_A = pair(/ (?:is|are) (?=(?:an?|the|to|when) )/)
const AFTER_QUOTED = pair(/(?<=^|^["“„«][^"“”»]+["“”»]) (?![(/])/)
const AFTER_BRACKETED = pair(/(?<=^[[{][^\]}]+[\]}]) /)
const WORD_CLASS = String.raw`(?:n|v|adj|adv|vt|vi|prep|conj|pron|phr|noun|verb|adjective|adverb)`
/** As in a dictionary, the meaning follows the word's class or its sound: `abate (v) to grow less`. */
const AFTER_GRAMMAR = pair(
  new RegExp(
    String.raw`(?<=\p{L}.*(?:[([]${WORD_CLASS}\.?(?:[,/] ?${WORD_CLASS}\.?)?[)\]]| ${WORD_CLASS}\.|\s/[^/]+/|\s\[[^\]]+\]))\s+(?![([/]|${WORD_CLASS}\.)`,
    'iu',
  ),
)
/** A run of signs between two texts. Brackets and quotation marks come in pairs, and part nothing. */
const SIGNS =
  /(?<=[\p{L}\p{M}\p{N})\]][.?!]?\s*)(?![.?!][^.])[^\p{L}\p{M}\p{N}\s()[\]{}（）【】「」"'‘’“”„«»¿¡]+(?=\s*[\p{L}\p{N}("¿¡])/gu
/** Words and sentences have these in them. */
const PUNCTUATION = /^(?:[-‐‑.,;:!?`´،؛、，；。・\p{Cf}]|\.[,;])$/u
const OTHER_LETTER = String.raw`(?!\p{sc=Latin})\p{L}`
const TO_OTHER_SCRIPT = pair(
  new RegExp(
    String.raw`(?<=^\P{L}?\p{sc=Latin}.{0,200})[\s,/-]*(?=\(?${OTHER_LETTER})(?<![(ˈˌ]|[[/][^\]/]*)`,
    'u',
  ),
)
const TO_LATIN = pair(
  new RegExp(String.raw`(?<=^\P{L}?${OTHER_LETTER}.{0,200})[\s,/-]+(?=\p{sc=Latin})${OUTSIDE_BRACKETS}`, 'u'),
)

/** The cut at a text that someone chose as their separator. */
export const ownCut = (own: string): Cut =>
  pair(new RegExp(own.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')), { own })

const headOf = (line: string, cut: Cut): string => line.split(cut.pattern, 1)[0] ?? ''

/** Whether a line has something on both sides of a cut. */
function has(cut: Cut, line: string): boolean {
  const found = cut.pattern.exec(line)
  return found !== null && found.index + found[0].length < line.length
}

/** Whether most lines have a cut. A first line that does not may be a title, and is not counted. */
const isUsual = (cut: Cut, lines: readonly string[]): boolean =>
  [lines, lines.length > 2 ? lines.slice(1) : []].some((some) => most(some, (line) => has(cut, line)))

/** Whether a run of signs is a separator that needs no discovering. */
const isKnown = (signs: string): boolean =>
  PUNCTUATION.test(signs) || SOFT.some(({ pattern }) => pattern.exec(`a ${signs} b`)?.[0].trim() === signs)

/** Any run of signs that most lines have in them, such as `<>` or `#`. Several on a line make columns. */
function discovered(lines: readonly string[]): Cut[] {
  const signsOf = (line: string): string[] => {
    const outside = line.slice(0, 300).replace(/\([^()]*\)|\[[^[\]]*\]|(?<=\s)\/[^\s/][^/]*\//g, '()')
    return [...new Set(outside.match(SIGNS))].filter(
      (signs) => !isKnown(signs) && !(signs === '&' && line.includes(' & ')),
    )
  }
  const own = lines.length > 2 ? commonest(lines.flatMap(signsOf)) : undefined
  if (!own || shareOf(lines, (line) => signsOf(line).includes(own)) <= (own === '/' ? 0.85 : 0.6)) return []
  if (own === '/' && !most(lines, (line) => line.includes(' / ')) && SOFT.some((cut) => isUsual(cut, lines)))
    return []
  return [{ ...ownCut(own), makesColumns: most(lines, (line) => line.split(own).length > 2) }]
}

function headerCut([first = '']: readonly string[]): Cut | undefined {
  const names = (cut: Cut): number =>
    first.split(cut.pattern).filter((cell) => columnNameOf(cell)?.isExact).length
  return [semicolon, comma].find((cut) => names(cut) > 1)
}

/** Of the cuts that most lines have, the one that comes soonest in them. */
function soonest(cuts: readonly Cut[], lines: readonly string[]): Cut | undefined {
  const placeOf = (cut: Cut): number => meanOf(lines, (line) => headOf(line, cut).length)
  return cuts.filter((cut) => isUsual(cut, lines)).sort((a, b) => placeOf(a) - placeOf(b))[0]
}

/** A cut that only a part of the document has, as when plain words come before words with meanings. */
function cutOfPart(lines: readonly string[]): Cut | undefined {
  const isPair = (cut: Cut, line: string): boolean =>
    has(cut, line) && wordsIn(headOf(line, cut)) <= 5 && !soundsLikeHeading(line) && !isFormField(line)
  const count = (cut: Cut): number => lines.filter((line) => isPair(cut, line)).length
  const isOfPart = (cut: Cut): boolean =>
    longestRun(lines, (line) => isPair(cut, line)) >= 3 || count(cut) >= Math.max(3, lines.length / 5)
  const isMixed = lines.length > 2 && most(lines, (line) => SOFT.some((cut) => isPair(cut, line)))
  return SOFT.filter((cut) => isMixed || isOfPart(cut)).sort((a, b) => count(b) - count(a))[0]
}

/** Whether long lines may each be a word and its meaning. Sayings and sentences often start with a little word. */
const areDefinitions = (lines: readonly string[]): boolean =>
  lines.length >= 8 && meanOf(lines, wordsIn) > 4.5 && shareOf(lines, (line) => /^\S{1,3} /.test(line)) < 0.15

/** Signs that words and phrases also hold, and so count only when nearly every line has them. */
function weakCut(lines: readonly string[]): Omit<Cuts, 'others'> {
  const fits = (cut: Cut, share: number, longestHead = 6): boolean =>
    lines.length > 2 &&
    shareOf(lines, (line) => has(cut, line) && wordsIn(headOf(line, cut)) <= longestHead) >= share
  const sure =
    [SPACES, TO_OTHER_SCRIPT, TO_LATIN].find((cut) => fits(cut, 0.7)) ??
    [AFTER_GRAMMAR, MEANS, AFTER_QUOTED, AT_CAPITAL].find((cut) => fits(cut, 0.7, 5)) ??
    (fits(FULL_STOP, 0.9, 2) ? FULL_STOP : undefined) ??
    (fits(COUNT, 0.9, 2) ? COUNT : undefined)
  if (sure && !lines.every(soundsLikeHeading)) return { main: sure, isDoubtful: false }
  const firstComma = soft(String.raw`,(?!\s*[-–¨"']+\p{L}{0,3}(?:\s|$))`, { name: 'comma' })
  if (fits(firstComma, 0.8, 3))
    return { main: firstComma, isDoubtful: lines.length < 8 && !fits(firstComma, 0.8, 1) }
  const hasOwnHeads = (cut: Cut): boolean =>
    new Set(lines.map((line) => headOf(line, cut))).size > lines.length * 0.8
  const main = fits(HYPHEN, 0.9)
    ? HYPHEN
    : [IS_A, AFTER_BRACKETED, ...(areDefinitions(lines) ? [FIRST_SPACE] : [])].find(
        (cut) => fits(cut, 0.8, 3) && hasOwnHeads(cut),
      )
  return { main, isDoubtful: main !== undefined }
}

/** Cuts for the odd line that lacks the usual one. The fewer such lines, the likelier that it was meant. */
function lastResorts(main: Cut | undefined, lines: readonly string[]): Cut[] {
  if (!main || main === COUNT) return []
  const isNearlyAlways = lines.length >= 8 && shareOf(lines, (line) => has(main, line)) >= 0.8
  const slips = isNearlyAlways ? [...SOFT, SPACES, SLIP] : []
  if (main === dash) return [TIGHT_DASH, ...slips, ...(isNearlyAlways ? [ONLY_HYPHEN] : [])]
  const endsWordWithComma = (line: string): boolean => /^[\s/-]*,/.test(main.pattern.exec(line)?.[0] ?? '')
  return main === TO_OTHER_SCRIPT && most(lines, endsWordWithComma) ? [pair(/,/)] : slips
}

/** `fruit - apple - Apfel`: the lines are cut twice, and a few first cells come again and again. */
const partsGroupOff = (cut: Cut, lines: readonly string[]): boolean =>
  SOFT.includes(cut) &&
  new Set(lines.map((line) => headOf(line, cut))).size * 4 <= lines.length &&
  shareOf(lines, (line) => line.split(cut.pattern).length > 2) > 0.8

/** How these lines, without their bullets, are best cut. */
export function measureCuts(lines: readonly string[]): Cuts {
  const strong = [tab, pipe].find(
    (cut) => isUsual(cut, lines) || shareOf(lines, (line) => has(cut, line)) > 0.4,
  )
  if (strong) return { main: strong, others: [...ALWAYS, ...lastResorts(strong, lines)], isDoubtful: false }
  const starts = lines.map((line) => line.split(/\t|\s\|\s/, 1)[0] ?? '')
  const labelled = most(starts, (line) => WORD_AND_LABEL.test(line)) ? [BEFORE_LABEL] : []
  const candidates = [...labelled, ...discovered(starts), ...SOFT, ...(starts.length > 1 ? [semicolon] : [])]
  const first = soonest([...candidates, TIGHT_COMMA], starts)
  const usual = headerCut(starts) ?? (first === TIGHT_COMMA && isUsual(semicolon, starts) ? semicolon : first)
  const found = usual ?? cutOfPart(starts)
  const { main, isDoubtful } = found ? { main: found, isDoubtful: false } : weakCut(starts)
  if (main && !main.makesColumns && partsGroupOff(main, starts))
    return { main: { ...main, makesColumns: true }, others: ALWAYS, isDoubtful }
  const isSoft = main !== undefined && !main.makesColumns && main !== COUNT
  const others = isSoft ? [...ALWAYS, ...SOFT] : ALWAYS
  return { main, others: [...others, ...lastResorts(main, starts)], isDoubtful }
}

/** The cuts that the player has chosen, if any. */
export function chosenCuts({ ownSeparator, separator }: ReadChoices): Cuts | undefined {
  if (ownSeparator)
    return { main: ownSeparator === ARROW.own ? ARROW : ownCut(ownSeparator), others: [], isDoubtful: false }
  if (separator === 'none') return { others: [], isDoubtful: false }
  return separator && { main: NAMED_CUTS[separator], others: ALWAYS, isDoubtful: false }
}
