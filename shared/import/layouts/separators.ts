import { countsOf, shareOf } from '../statistics'
import type { ReadChoices, Separator } from '../word-list'
import { SOUND_SIGN, startOf } from '../text-traits'
import { FEWEST, SHARE } from '../thresholds'

/** A place at which a line is cut into cells. */
export interface Cut {
  name: string
  pattern: RegExp
  /** How surely it parts two things when most lines have it, from 0 to 1. Phrases have commas and spaces too. */
  strength: number
  /** Whether it may as well stand between two words as between a word and its clue. */
  isNeutral?: boolean
  /** How the preview shows one that has no name there. */
  text?: string
}

const OUTSIDE_BRACKETS = String.raw`(?![^()[\]（）【】〔〕]{0,80}[)\]）】〕])`
const outside = (source: string): string => `(?:${source})${OUTSIDE_BRACKETS}`
/** Nobody types a bar by chance, so it cuts unless a bracket has opened before it too: a clue may start with `1)`. */
const BAR = String.raw`\|(?:(?<![([（【〔][^()[\]（）【】〔〕]{0,80})|${OUTSIDE_BRACKETS})`

/** A hyphen with a space beside it, unless it is a dictionary's sign for an ending, or any longer dash. */
const DASH = String.raw`(?!(?<=,)\s-\s*(?:[-–(=:]|$))\s-{1,3}(?:\s|$)|(?<=[\p{L})])-{1,3}\s|(?<=[\p{L})])\s-(?!innen)(?=\p{L}{5}|\p{L}+ \p{L})|(?<=\p{L})--|(?<=\D)[–—―－]`
/** A comma that parts neither thousands nor a word from its ending. */
const COMMA = String.raw`,(?!(?<=\d,)\d{3}\b|\s*[-–¨"']+\p{L}{0,3}(?:\s|$))`
/** Several spaces, or the dots that lead the eye across a page. */
const GAP = String.raw`(?<=[^\s.…])(?:\s*(?:(?:\. ?){4,}|(?:… ?){2,}\.*)\s*(?=[^\s.…])|[ \u00a0]{2,}|\s*\u3000+)`
const NOT_LATIN = String.raw`(?!\p{sc=Latin})\p{L}`
const SCRIPT = String.raw`(?<=^\P{L}?\p{sc=Latin}.{0,200})[\s,/-]*(?=[(（【〔]?${NOT_LATIN})(?<![(（【〔ˈˌ]|[[/][^\]/]*)|(?<=^\P{L}?${NOT_LATIN}.{0,200})[\s,/-]+(?=\p{sc=Latin})${OUTSIDE_BRACKETS}`
const CLASS = String.raw`(?:n|v|adj|adv|vt|vi|prep|conj|pron|phr|noun|verb|adjective|adverb)`
/** What ends a word in a dictionary: `abate (v)`, `abate v.`, `abate /əˈbeɪt/`, `[abate]` or `"abate"`. */
const BRACKET = String.raw`(?<=\p{L}.{0,200}(?:\(${CLASS}\.?(?:[,/] ?${CLASS}\.?)?\)| ${CLASS}\.|\s/[^/]+/|[\]}])|^["“„«][^"“”»]+["“”»])\s+(?![([/]|${CLASS}\.)|(?<=\p{L}/[^/]{0,40}${SOUND_SIGN}[^/]{0,40}/)\s*`
/** `abate To grow less` or `ABATE to grow less`. */
const CAPITAL = String.raw`(?<=^\p{Lu}{2}[\p{Lu} -]*) (?=(?:\p{Lu} ?)?\p{Ll})|(?<=^\p{L}[\p{Ll}-]+) (?=(?:A|\p{Lu}\p{Ll}+) \p{Ll}+ \p{Ll})`
/** The name of each field of `EN: "river". DE: "Fluss".` */
const FIELD = String.raw`\p{Lu}\p{L}{1,11}: `

const cut = (name: string, source: RegExp | string, strength: number, more?: Partial<Cut>): Cut => {
  return { name, pattern: typeof source === 'string' ? new RegExp(source, 'u') : source, strength, ...more }
}

/** Every separator that is known. Any other is found by being on most lines. */
export const CUTS = {
  tab: cut('tab', /\t/, 1, { isNeutral: true }),
  pipe: cut('pipe', BAR, 1),
  arrow: cut('arrow', /(?<=.)(?:<?[-=–]{1,3}>|[→⇒↔⟶➔➜➡⇨🡪])\ufe0f?/u, 1, { text: '→' }),
  dash: cut('dash', outside(DASH), 1),
  colon: cut('colon', outside(String.raw`(?<=[^\d:])::?(?!//)|:\s|：`), 1),
  equals: cut('equals', outside(String.raw`(?<=.)[=＝]+(?!>)`), 1),
  label: cut('label', `(?<=^|["”»])[.,;] +${FIELD}|^${FIELD}(?=.{1,200}["”»][.,;] +${FIELD})`, 0.95),
  semicolon: cut('semicolon', outside('[;；؛]'), 0.9, { isNeutral: true }),
  gap: cut('gap', GAP, 0.9, { isNeutral: true, text: '  ' }),
  script: cut('script', SCRIPT, 0.85),
  bracket: cut('bracket', new RegExp(BRACKET, 'iu'), 0.8),
  count: cut('count', / (?=\d[\d., ]*$)/, 0.7),
  comma: cut('comma', outside(`${COMMA}|[，、،]`), 0.7, { isNeutral: true }),
  capital: cut('capital', CAPITAL, 0.7),
  space: cut('space', /\s+/, 0.1, { isNeutral: true, text: ' ' }),
} satisfies Record<Exclude<Separator, 'none'>, Cut> & Record<string, Cut>

/** The signs that say "means". People mix them in one list. */
export const MEANING_CUTS: readonly Cut[] = [CUTS.arrow, CUTS.dash, CUTS.colon, CUTS.equals]

/** The bar of our own format. It and a tab start a clue on any line. */
export const SPACED_BAR = cut('pipe', String.raw`(?:^|\s)${BAR}(?:\s|$)`, 1)
export const SURE_CUTS: readonly Cut[] = [SPACED_BAR, CUTS.tab]

/** The one line that explains its word, among lines that do not. */
const LONE_MEANING = String.raw`(?<=^[^\s:]+(?: [^\s:]+){0,2}?)(?:(?: ?:| ?[-–—=]) (?=(?:\S+ ){5}|\p{Ll}\S* \S)|(?: ?[–—=-]) (?=\p{Ll}{4}[^-–]*$))`

/** Where nearly all lines are cut, what a finger hit in place of the usual sign: `lake;lago`, `lake -lago`. */
const SLIP = String.raw`(?<=^[\p{L}\p{M}]{2,}(?: \p{L}+)?)(?: ?; ?|[.,](?=\p{L}{3})| -(?=\p{L}{3}|\()|-(?=\p{L}+ \S+ \S|\p{Lu}\p{Ll}+$))|(?<=,.*\d|\))-(?=\p{L})`
/** The cuts of a line that is unlike the rest. */
export const STRAY_CUTS = { meaning: cut('meaning', LONE_MEANING, 1), slip: cut('slip', outside(SLIP), 1) }

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

/** The cut that the player has chosen. `null` leaves every line whole. */
export function chosenCut({ ownSeparator, separator }: ReadChoices): Cut | null | undefined {
  if (!ownSeparator) return separator === 'none' ? null : separator && CUTS[separator]
  const known = Object.values(CUTS).find(({ text }) => text === ownSeparator)
  return known ?? cut(ownSeparator, new RegExp(escaped(ownSeparator)), 1, { text: ownSeparator })
}

/** Whether a line has something on both sides of a cut. */
export function hasCut({ pattern }: Cut, line: string): boolean {
  const found = pattern.exec(line)
  return found !== null && found.index + found[0].length < line.length
}

/** A run of signs between two texts, or a word. Brackets and quotation marks come in pairs, and part nothing. */
const SIGNS_OR_WORD =
  /(?<=[\p{L}\p{M}\p{N})\]][.?!]?\s*)(?![.?!][^.\s])[^\p{L}\p{M}\p{N}\s()[\]{}（）【】「」"'‘’“”„«»¿¡]+(?=\s*[\p{L}\p{N}("¿¡])|(?<=^\S+(?: \S+)?) [\p{L}\p{M}]{1,12}(?= )/gu
/** The strength of a found sign that words have in them too, on a few lines and on many. */
const WEAK = { few: 0.4, many: 0.6 }
/** The share of a few lines that must have a weak cut. */
const SHARE_OF_FEW = 0.7
/** Words and names have these in them. */
const WEAK_SIGNS = /^(?:[-‐‑./]| .+)$/
const SOUND = new RegExp(`/[^/]*${SOUND_SIGN}[^/]*/`)
const NEVER_SIGNS = /^[!?`´。・\p{Cf}]$/u

/** What most lines have in their middle, if that is no known separator: `<>`, `#`, a bare hyphen, `means`. */
function discoveredCut(lines: readonly string[]): Cut[] {
  const isKnown = (signs: string): boolean =>
    Object.values(CUTS).some(({ pattern }) => pattern.exec(`a ${signs} b`)?.[0].trim() === signs)
  const signsOf = (line: string): string[] => {
    const bare = startOf(line)
      .replace(SOUND, '()')
      .replace(/ & |\([^()]*\)|\[[^[\]]*\]|(?<=\s)\/[^\s/][^/]*\//g, '()')
    return [...new Set(bare.match(SIGNS_OR_WORD))].filter((one) => one !== '-' || !hasCut(CUTS.dash, bare))
  }
  const counts = [...countsOf(lines.flatMap(signsOf))].sort((a, b) => b[1] - a[1])
  const [signs, count = 0] =
    counts.find(([one]) => one === '-' || !(NEVER_SIGNS.test(one) || isKnown(one))) ?? []
  if (!signs || lines.length < FEWEST.alike) return []
  const isWeak = WEAK_SIGNS.test(signs)
  const areFew = lines.length < FEWEST.forHabit
  if (isWeak && signs !== '-' && areFew) return []
  if (count < lines.length * (isWeak ? SHARE.nearlyAll : SHARE.clearly)) return []
  const text = signs.startsWith(' ') ? `${signs} ` : signs
  return [cut(text, outside(escaped(text)), isWeak ? (areFew ? WEAK.few : WEAK.many) : 1, { text })]
}

/** The share of the lines that must have a cut for it to be tried. A sign that says "means" may serve a part. */
const leastShareOf = (one: Cut, count: number): number =>
  one.strength === 1 ? SHARE.few : count < FEWEST.forHabit ? SHARE_OF_FEW : SHARE.clearly

/** The cuts that enough of these lines have, the commonest first. A title does not count against one. */
export function cutsIn(lines: readonly string[]): Cut[] {
  const shareWith = (one: Cut): number => {
    const has = lines.map((line) => (one.isNeutral ? one.pattern.test(line) : hasCut(one, line)))
    return Math.max(shareOf(has, Boolean), lines.length > 2 ? shareOf(has.slice(1), Boolean) : 0)
  }
  return [...discoveredCut(lines), ...Object.values(CUTS)]
    .filter(({ strength }) => lines.length > 2 || strength > CUTS.script.strength)
    .map((one) => ({ one, share: shareWith(one) }))
    .filter(({ one, share }) => share >= leastShareOf(one, lines.length))
    .sort((a, b) => b.share * b.one.strength - a.share * a.one.strength)
    .map(({ one }) => one)
}
