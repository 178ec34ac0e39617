import { isWordClass } from './grammar'

/** Where something else goes: `from … to …`, `~ing`, `look ___ up`. */
const PLACEHOLDER = / ?(?:…+|\.{2,}|(?: \.){3}|[~～〜]+|_{2,}|(?<!\S)_(?![^ ?!])) ?/g
const PREFIX = String.raw`ab|an|auf|aus|bei|ein|mit|nach|vor|zu|um|durch|über|unter|weg|los|fest|fern|fort|frei|hoch|heim|teil|statt|kennen|spazieren|zurück|zusammen|weiter|wieder|vorbei|(?:hin|her|dar?)\p{Ll}{0,5}`
const NO_VERB = 'neben|gegen|hinten|unten|zwischen|wegen|innen|außen|drinnen|draußen|einen|offen'
/** `an|kommen` or `an/kommen`: a German dictionary's mark after a prefix that comes off. `an/neben` is two words. */
const SEPARABLE = new RegExp(
  String.raw`(?<=^| )(${PREFIX})(?:[|·](?=\p{Ll}+n(?!\p{L}))|(?<!en)/ ?(?!(?:${NO_VERB})(?!\p{L}))(?=\p{Ll}{3,}e[lr]?n(?!\p{L})))`,
  'gu',
)
/** `helfen +D` or `warten auf + Akk.`: the case or form that follows a word. */
const GOVERNED =
  /(?<=\p{L}) ?(\+ ?(?:[ADG]|(?:[Aa](?:kk|cc|bl)|[Dd]at|[Gg]en|[Ii]nf|[Ss]ubj)(?:\p{Ll}{0,5}i(?:ve?|f|vo))?)\.?)$/u
/** `draw <someone> in`, but no tag of HTML. */
const ANGLED = /(?<=\p{L} )<(?!(?:br|hr|div|[pbiu])\W)(\p{L}[\p{L} ./'’]*)>(?= |$)/gu
const SIGN = String.raw`[*>=|•·†→⇒√\p{So}\p{Emoji_Modifier}\ufe0f\u200d]`
const SIGNS_AROUND = new RegExp(
  String.raw`^(?:${SIGN} ?)+|(?: ?(?!°)${SIGN}| [-–—+/]+| #\p{L}+|(?<=\p{L})[–—])+$`,
  'gu',
)
const WRAPPED = /^(?:[“„«‘「『] ?([^“”„«»「」]*?) ?[”“»’」』]|[*_`]([^*_`]+)[*_`]|<([^<>]+)>)(?=$| [([])/
const USAGE = /^(hier|here|ici|aquí|qui|auch|also|aussi|fig|ugs|umg|wörtl|lit|AE|BE|AmE|BrE)$/
const LABEL = /^(\p{L}{1,10})(?:\.?:|(?<=^(?:n|v|adj|adv))\.) (?=\p{L})/u

const countOf = (text: string, sign: RegExp): number => text.match(sign)?.length ?? 0

/** A text without a quotation mark at its edge that has no partner, and with an open bracket closed. */
function balanced(text: string): string {
  const bare = countOf(text, /["“”„«»]/g) === 1 ? text.replace(/^["“”„«]|["“”»]$/, '') : text
  const open = countOf(bare, /\(/g) - countOf(bare, /\)/g)
  return open === 1 && !bare.startsWith('(') ? `${bare})` : bare
}

/** `hier: gründen` as `gründen (hier)`. */
function withLabelAsNote(text: string): string {
  const [all, label = ''] = LABEL.exec(text) ?? []
  return all && (USAGE.test(label) || isWordClass(label)) ? `${text.slice(all.length)} (${label})` : text
}

/** A text without the placeholders at its ends. One between its words is a part of the phrase. */
function withoutOuterPlaceholders(text: string): string {
  const outside = text.replace(/\([^()]*\)|\[[^[\]]*\]/g, (note) => '\0'.repeat(note.length))
  const hasLetter = (part: string): boolean => /\p{L}/u.test(part)
  return text.replace(PLACEHOLDER, (all: string, at: number) => {
    const isInner = hasLetter(outside.slice(0, at)) && hasLetter(outside.slice(at))
    if (isInner || outside[at] === '\0') return all
    return /^[?!]/.test(text.slice(at + all.length)) ? '' : ' '
  })
}

/** A word without what people type around one: signs, placeholders, stray quotation marks and labels. */
export function withoutStraySigns(text: string): string {
  const bare = withoutOuterPlaceholders(balanced(text).replace(WRAPPED, '$1$2$3').replace(ANGLED, '($1)'))
    .replace(SEPARABLE, '$1')
    .replace(SIGNS_AROUND, '')
    .replace(GOVERNED, ' ($1)')
    .trim()
  return /\p{L}/u.test(bare) ? withLabelAsNote(bare) : text
}
