import { endOfQuotation, unquoted } from '../quotes'
import type { Entry } from '../word-list'
import { isWordClass, opensWithArticle } from './grammar'

type Written = Pick<Entry, 'word' | 'note' | 'also'>

const HAS_NOTATION = /[()[\]{}/（【,;"]|\.$/
const BRACKETS =
  /\(([^()]*)\)|\[([^[\]]*)\]|\{([^{}]*)\}|（([^（）]*)）|【([^【】]*)】|(?<=\s)\/(?! )([^/]+)\/(?=\s|$)/g
const STAYS_WHOLE = /^(and\/or|et\/ou|y\/o|e\/ou?|und\/oder|en\/of|и\/или|k?m\/[hs]|[a-z]\/[a-z])$|\d|:\/\//i
const ENDING =
  /^(-\p{L}{1,6}|[aeo]s?|um|in|innen|ne|le|se|ve|te|[ée]e|trice|rice|euse|ère|ive|esa|ora|ая|ое)$/u
const MOST_FORMS = 8

const tidy = (text: string): string => text.replace(/ +/g, ' ').replace(/^[ ,;]+|[ ,;]+$| (?=,)/g, '')

/** `alto` with `a` is `alta`, `acteur` with `trice` is `actrice`, and `petit` with `e` is `petite`. */
function withEnding(word: string, written: string): string {
  const ending = written.replace(/^-/, '')
  const replaced = [
    [/^(as?|um)$/, /(os?|us|e)$/],
    [/^trice$/, /teur$/],
    [/^(rice|euse)$/, /eu[rx]$/],
    [/^ère$/, /er$/],
    [/^ive$/, /if$/],
    [/^ve$/, /f$/],
    [/^se$/, /[rx]$/],
    [/^(ая|ое)$/, /[ыио]й$/],
  ].find(([form]) => form?.test(ending))?.[1]
  return (replaced ? word.replace(replaced, '') : word) + ending
}

/** The forms of `to give/make a speech` or `alto/a`. */
function formsAtTightSlash(text: string): string[] {
  const found = /[^\s/]+(?:\/[^\s/]+)+/.exec(text)
  if (!found || STAYS_WHOLE.test(found[0]) || !/\p{Ll}|\p{Lo}/u.test(found[0])) return [text]
  const [first = '', ...rest] = found[0].split('/')
  const before = text.slice(0, found.index)
  const after = text.slice(found.index + found[0].length)
  const second = `${rest.join('/')}${after}`
  if (before && opensWithArticle(text) && opensWithArticle(second))
    return [before + first, ...formsAtTightSlash(second)]
  const forms = [
    first,
    ...rest.map((other) => (first.length > 3 && ENDING.test(other) ? withEnding(first, other) : other)),
  ]
  const tails = formsAtTightSlash(after)
  return forms.map((form, at) => before + form + (tails[at] ?? tails[0]))
}

/** The forms that slashes part. */
function formsOf(text: string): string[] {
  const [first = '', ...rest] = text.split(/ \/ ?|\/ /, MOST_FORMS).map(tidy)
  const forms = [
    first,
    ...rest.map((other) => (ENDING.test(other) && first.length > 3 ? withEnding(first, other) : other)),
  ]
  return forms.flatMap(formsAtTightSlash)
}

/** A text with its notes taken out, once without and once with the parts that brackets make optional. */
function withoutBrackets(text: string): { short: string; long: string; notes: string[] } {
  const notes: string[] = []
  const replaced = (isLong: boolean): string =>
    text.replace(BRACKETS, (all: string, ...found: unknown[]) => {
      const inside = String(found.slice(0, 6).find((group) => group !== undefined)).trim()
      const at = Number(found[6])
      const isAttached = /\p{L}/u.test(text[at - 1] ?? '') || /\p{L}/u.test(text[at + all.length] ?? '')
      const isOptional =
        all.startsWith('(') &&
        !isWordClass(inside) &&
        (at === 0 || (isAttached && /^-?[\p{Ll}']{1,8}$/u.test(inside)))
      if (!isOptional && !isLong && inside) notes.push(all.startsWith('/') ? all : inside)
      return isOptional ? (isLong ? `\0${inside}` : '') : ' '
    })
  const long = replaced(true).replace(/(\p{L}*)\0(\S*)/gu, (_, stem: string, ending: string) =>
    stem ? withEnding(stem, ending) : ending,
  )
  return { short: tidy(replaced(false)), long: tidy(long), notes }
}

/** Dictionaries also write `der Euro, -s`, `schola f.` and `go, went, gone`. */
function withoutDictionaryTail({ word, note, also = [] }: Written): Written {
  const tail =
    /(?:, ?| )(["¨]?[-–=¨]["¨]?\p{L}{0,5}|(?:[mfnv]|adj|adv|vt|vi|prep|pl)\.(?: ?pl\.)?)$|, ?(der|die|das|[mfn]|e?n|e|er|s)$/u.exec(
      word,
    )
  if (tail && tail.index > 1)
    return {
      word: word.slice(0, tail.index),
      note: [tail[1] ?? tail[2], note].filter(Boolean).join(', '),
      also,
    }
  const [first = '', ...rest] = word.split(/ ?[,;] ?/)
  const stem = (form: string): string | undefined => form.split(' ').at(-1)?.slice(0, 3).toLowerCase()
  const isForm = (form: string): boolean =>
    opensWithArticle(form)
      ? opensWithArticle(first)
      : !form.includes(' ') &&
        (ENDING.test(form) || stem(form) === stem(first) || (rest.length > 1 && /^\p{Ll}/u.test(first)))
  if (rest.length === 0 || !rest.every(isForm) || /[.!?]$/.test(word)) return { word, note, also }
  return {
    word: first,
    note,
    also: [...rest.map((form) => (ENDING.test(form) ? withEnding(first, form) : form)), ...also],
  }
}

/** `"AC/DC" (band) / "ACDC"`: each form in quotation marks stays whole. */
function readQuoted(text: string): Written | undefined {
  const end = endOfQuotation(text)
  const rest = /^(?: \(("(?:[^"]|"")*"|.*?)\))?((?: \/ "(?:[^"]|"")*")*)$/.exec(text.slice(end))
  const also = rest?.[2]?.match(/"(?:[^"]|"")*"/g)?.map(unquoted)
  return end > 0 && rest
    ? { word: unquoted(text.slice(0, end)), note: rest[1] && unquoted(rest[1]), also }
    : undefined
}

function compact({ word, note, also = [] }: Written): Written {
  const others = [...new Set(also)].filter((form) => form !== word && /\p{L}/u.test(form))
  return { word, ...(note ? { note } : {}), ...(others.length > 0 ? { also: others } : {}) }
}

/**
 * Parts a clean text into the word, its note and its other forms. With `isLoose` it also understands the habits
 * of dictionaries and pasted lists, which our own format leaves alone.
 */
export function readNotation(text: string, isLoose: boolean): Written {
  if (!HAS_NOTATION.test(text) || text.length > (text.startsWith('"') ? 4000 : 400)) return { word: text }
  const whole = readQuoted(isLoose ? text.replace(/[,;]$/, '') : text)
  if (whole) return compact(whole)
  const bare = isLoose ? tidy(text).replace(/^\[([^[\]]*)\]$|^'([^']*)'$/, '$1$2') : text
  if (!/[([{/（【]/.test(bare) && !isLoose) return { word: bare }
  const { short, long, notes } = withoutBrackets(bare)
  const [word = '', ...also] = [...formsOf(short), ...formsOf(long)]
  if (!/\p{L}/u.test(word)) return { word: bare }
  const read = { word, note: notes.join(', '), also }
  return compact(isLoose ? withoutDictionaryTail(read) : read)
}
