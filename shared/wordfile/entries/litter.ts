import { isWordClass } from './grammar'

/** Where something else goes: `from … to …`, `~ing`, `look ___ up`. */
const PLACEHOLDER = /…+|\.{2,}|(?: \.){3}|[~～〜]+|_{2,}/g
const SIGN = String.raw`[*>=|•·†→⇒√\p{So}\p{Emoji_Modifier}\ufe0f\u200d]`
const SIGNS_AROUND = new RegExp(String.raw`^(?:${SIGN} ?)+|(?: ?(?!°)${SIGN}| [-–—+/]+)+$`, 'gu')
const WRAPPED = /^(?:[“„«‘「『] ?([^“”„«»「」]*?) ?[”“»’」』]|[*_`]([^*_`]+)[*_`]|<([^<>]+)>)(?=$| [([])/
const SEVERAL_CLASSES = / (\p{Ll}{1,4}\.(?: ?\/ ?\p{Ll}{1,4}\.?)+)$/u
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

/** A word without what people type around one: signs, placeholders, stray quotation marks and labels. */
export function withoutLitter(text: string): string {
  const bare = balanced(text)
    .replace(WRAPPED, '$1$2$3')
    .replace(/\([^()]*\)|[^()]+/g, (part) => (part.startsWith('(') ? part : part.replace(PLACEHOLDER, ' ')))
    .replace(SIGNS_AROUND, '')
    .replace(SEVERAL_CLASSES, (all, classes: string) => (isWordClass(classes) ? ` (${classes})` : all))
    .replace(/ {2,}(?=[?!]$)/, '')
    .trim()
  return /\p{L}/u.test(bare) ? withLabelAsNote(bare) : text
}
