import { endOfQuotation, unquoted } from '../quotes'
import { SOUND_SIGN } from '../text-traits'
import type { Entry } from '../word-list'
import { withEnding, formsAtCommas, formsAtSlashes } from './forms'
import { isWordClass } from './grammar'
import { withoutStraySigns } from './stray-signs'

type Written = Pick<Entry, 'word' | 'note' | 'also'>

/** What commas do in a list's words: part synonyms, part only inflections, or nothing at all. */
type Commas = 'synonyms' | 'inflections' | 'none'

const LONGEST_READ = 400
const LONGEST_QUOTED = 4000
const HAS_NOTATION = /[^\p{L}\p{M}\p{N} '’-]|^'| (?:-\p{L}{0,5}|[mfnv]|n[mf]|ad[jv])$/u
const BRACKETS =
  /\(([^()]*)\)|\[([^[\]]*)\]|\{([^{}]*)\}|[（(]([^（）()]*)[）)]|[【〔]([^【】〔〕]*)[】〕]|(?<=\s)\/(?! )([^/]+)\/(?=\s|$)/g
/** `der Turm, "-e` and `Hund, der`. */
const DICTIONARY_TAIL =
  /(?<=..)(?:(?:, ?| )(["¨']?[-–¨]["¨']?\p{L}{0,5}|=\p{L}{0,2})|, ?(der|die|das|[mfn]|e?n|e|er|s|i|ae|[ao]rum))$/u
/** `schola f.`, `invest V.`, `record n. & v.`, `happy adj`, `tamen, adv` and `quite: adverb`. */
const CLASS_TAIL =
  /(?<=\p{L}{2}|\p{Lo})(?:[,:]? |,)((?:(?!noun|verb)\p{Ll}{1,4}\.(?: ?[/&,])? ?){1,4}|(?<=^\p{Ll}.*)[NV]\.|Ad[jv]\.?|(?<=^(?:\S+ )?\S{3,} )[mfnv]|n[mf]|ad[jv]|(?<=, ?)(?:prep|conj|pron)|(?<=: )\p{Ll}+)$/u
/** `**bold**` and `<b>bold</b>`, as they are left in pasted text. */
const EMPHASIS = /\*\*(\p{L}[^*]*)\*\*|<([biu]|em|strong)>([^<]+)<\/\2>(?:&nbsp;)?/gu
/** `river/ˈrɪvə/`. */
const GLUED_SOUND = new RegExp(String.raw`(?<=^[^/]*\p{L})/[^/]*${SOUND_SIGN}[^/]*/$`, 'u')
/** `étudiant·e` and `Lehrer*in`. */
const INCLUSIVE_ENDING = /(?<=\p{L}{3})[.·*](e|ne|le|ve|t?rice|euse|ère|in|innen)(?= |$)/gu

const tidy = (text: string): string => text.replace(/ +/g, ' ').replace(/^[ ,;]+|[ ,;]+$| (?=,)/g, '')

/** A text with its notes taken out, once without and once with the parts that brackets make optional. */
function withoutBrackets(text: string): { short: string; long: string; notes: string[] } {
  const notes: string[] = []
  const replaced = (isLong: boolean): string =>
    text.replace(BRACKETS, (all: string, ...found: unknown[]) => {
      const inside = String(found.slice(0, -2).find((group) => group !== undefined)).trim()
      const at = Number(found.at(-2))
      const lettersBeside = [text[at - 1], text[at + all.length]].filter((sign) => /\p{L}/u.test(sign ?? ''))
      const isOptional =
        all.startsWith('(') &&
        (lettersBeside.length === 2 || !isWordClass(inside)) &&
        (at === 0 || (lettersBeside.length > 0 && /^-?[\p{Ll}']{1,8}$/u.test(inside)))
      if (!isOptional && !isLong && inside) notes.push(all.startsWith('/') ? all : inside)
      return isOptional ? (isLong ? `\0${inside}` : '') : ' '
    })
  const long = replaced(true).replace(/(\p{L}*)\0(\S*)/gu, (_, stem: string, ending: string) =>
    stem ? withEnding(stem, ending) : ending,
  )
  return { short: tidy(replaced(false)), long: tidy(long), notes }
}

/** A form without the grammar that a dictionary puts after it. */
function withoutTail(form: string): { bare: string; tails: string[] } {
  const classes = CLASS_TAIL.exec(form)
  const isClass = classes && isWordClass(classes[1]?.replace(/\bad?\./g, 'adj') ?? '')
  const tail = isClass ? classes : DICTIONARY_TAIL.exec(form)
  if (!tail) return { bare: form, tails: [] }
  const { bare, tails } = withoutTail(form.slice(0, tail.index))
  return { bare: tidy(bare), tails: [...tails, tail[1] ?? tail[2] ?? ''] }
}

/** A pasted word without the emphasis, brackets or quotation marks around it, and the stop or colon after it. */
const withoutWrapping = (text: string): string =>
  tidy(withoutStraySigns(text.replace(EMPHASIS, '$1$3').replace(GLUED_SOUND, ' $&')))
    .replace(/^\[([^[\]]*)\]$|^'([^']*)'$/, '$1$2')
    .replace(/ ?[:：]$|(?<=^\p{L}{4,}|^\p{Ll}[^.]* \p{L}{5,})\.$/u, '')
    .replace(/ (\([^()]*\))([?!.])$/, '$2 $1')
    .replace(INCLUSIVE_ENDING, '($1)')

/** `"AC/DC" (band) / "ACDC"`: each form in quotation marks stays whole. */
function readQuoted(text: string): Written | undefined {
  const end = endOfQuotation(text)
  const rest = /^(?: \(("(?:[^"]|"")*"|.*?)\))?((?: \/ "(?:[^"]|"")*")*)$/.exec(text.slice(end))
  const also = rest?.[2]?.match(/"(?:[^"]|"")*"/g)?.map(unquoted)
  return end > 0 && rest
    ? { word: unquoted(text.slice(0, end)), note: rest[1] && unquoted(rest[1]), also }
    : undefined
}

function readStrictly(text: string): Written {
  if (!/[([{/（【]/.test(text)) return { word: text }
  const { short, long, notes } = withoutBrackets(text)
  const [word = '', ...also] = [short, long].flatMap(formsAtSlashes).map(tidy)
  return { word, note: notes.join(', '), also }
}

function readLoosely(text: string, commas: Commas): Written {
  const { short, long, notes } = withoutBrackets(text)
  const whole = [...new Set([short, long])].map((form) => withoutTail(form.replace(/(?<=\p{L})\*+$/u, '')))
  const forms = whole
    .flatMap(({ bare }) => formsAtSlashes(bare))
    .map(tidy)
    .map(withoutTail)
  const [word = '', ...also] = forms.flatMap(({ bare }) =>
    commas === 'none' ? bare : formsAtCommas(bare, commas === 'synonyms'),
  )
  const tails = (forms[0]?.tails.length ? forms : whole)[0]?.tails.filter((tail) => /[^-–]/.test(tail)) ?? []
  return { word, note: [...tails, ...notes].join(', '), also }
}

function compact({ word, note, also = [] }: Written): Written {
  const others = [...new Set(also)].filter((form) => form !== word && /\p{L}/u.test(form))
  return { word, ...(note ? { note } : {}), ...(others.length > 0 ? { also: others } : {}) }
}

/**
 * Parts a clean text into the word, its note and its other forms. With `isLoose` it also understands the habits
 * of dictionaries and pasted lists, which our own format leaves alone.
 */
export function readNotation(text: string, isLoose: boolean, commas: Commas = 'inflections'): Written {
  if (!HAS_NOTATION.test(text) || text.length > (text.startsWith('"') ? LONGEST_QUOTED : LONGEST_READ))
    return { word: text }
  const whole = readQuoted(isLoose ? text.replace(/[,;]$/, '') : text)
  if (whole) return compact(whole)
  const bare = isLoose ? withoutWrapping(text) : text
  const read = isLoose ? readLoosely(bare, commas) : readStrictly(bare)
  return /\p{L}/u.test(read.word) ? compact(read) : { word: bare }
}
