import { graphemesOf } from '../letters/graphemes'
import { isFormOf, plainly } from '../letters/inflections'
import { asHiragana } from '../letters/reading'

/** A stretch of a text, from `start` up to `end`. */
export interface Span {
  start: number
  end: number
}

interface Token extends Span {
  plain: string
  /** What stands between it and the token before. */
  joint: string
}

/** The words to look for in a row, and the languages whose endings they may take. */
interface Phrase {
  words: string[]
  languages: string[]
}

const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー'
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u')
const TOKEN = new RegExp(`(?:(?![${UNSPACED}ʼ])[\\p{L}\\p{N}]\\p{M}*)+`, 'gu')

/** What a vocabulary list puts before a word. A short list's language is only a guess, so all of them count. */
const LEADERS = Object.entries({
  en: 'to the a an',
  fr: 'le la les l un une des du se s',
  es: 'el la los las un una',
  de: 'der die das ein eine sich',
  it: 'il lo la l i gli le un uno una',
  pt: 'o a os as um uma',
  nl: 'de het een zich',
  sv: 'en ett att',
  da: 'en et at',
  el: 'ο η το οι τα',
}).map(([language, words]) => ({ language, words: words.split(' ') }))

/** These are English words too, and lead only in a list of their own language. */
const ENGLISH_WORDS = ['i', 'as', 'at', 'a']

/** The second half of a verb such as `pick up`, which may stand a few words after the first. */
const PARTICLES = 'up down in out on off over away back'.split(' ')
const MOST_WORDS_BETWEEN = 3

/** A run of so many characters is the word itself, wherever the words of its sentence may end. */
const SURELY_A_WORD = 4

function tokensOf(text: string): Token[] {
  let end = 0
  return Array.from(text.matchAll(TOKEN), ({ 0: word, index: start }) => {
    const joint = text.slice(end, start)
    end = start + word.length
    return { start, end, joint, plain: plainly(word) }
  })
}

/** A form without its article or `to`. That stays in the text, so that a sentence still reads as one. */
function phraseOf(form: string, language: string): Phrase {
  const words = tokensOf(form).map(({ plain }) => plain)
  const [first = '', ...rest] = words
  const led = LEADERS.filter((leader) => leader.words.includes(first)).map((leader) => leader.language)
  const isOwn = led.includes(language.split('-')[0] ?? '')
  const isLed = isOwn || (led.length > 0 && !ENGLISH_WORDS.includes(first))
  if (!isLed || rest.length === 0) return { words, languages: [language] }
  return { words: rest, languages: isOwn ? [language] : [language, ...led] }
}

const fits = (token: Token | undefined, word: string, languages: string[]): boolean =>
  token !== undefined && languages.some((language) => isFormOf(token.plain, word, language))

/** The phrase word by word, each with any ending. */
function inARow(tokens: Token[], { words, languages }: Phrase): Token[] {
  const row = tokens.slice(0, words.length)
  return words.every((word, place) => fits(row[place], word, languages)) ? row : []
}

/** The same letters, split otherwise: `e-mail` for email, `icecream` for ice cream, `ba·na·na`. */
function respaced(tokens: Token[], { words, languages }: Phrase): Token[] {
  const letters = words.join('')
  let spelled = ''
  for (const [place, token] of tokens.entries()) {
    if (place > 0 && !/^[-‐‑·•.]$/.test(token.joint)) break
    spelled += token.plain
    if (fits({ ...token, plain: spelled }, letters, languages)) return tokens.slice(0, place + 1)
  }
  return []
}

/** `picked the pen up` for pick up. */
function parted([first, ...rest]: Token[], { words, languages }: Phrase): Span[] {
  const [verb = '', particle = ''] = words
  if (!first || words.length !== 2 || !PARTICLES.includes(particle) || !fits(first, verb, languages))
    return []
  const second = rest.slice(0, MOST_WORDS_BETWEEN + 1).find(({ plain }) => plain === particle)
  return second ? [first, second] : []
}

function spacedMentions(text: string, form: string, language: string): Span[] {
  const tokens = tokensOf(text)
  const phrase = phraseOf(form, language)
  if (phrase.words.length === 0) return []
  return tokens.flatMap((token, index) => {
    const ahead = tokens.slice(index, index + form.length + MOST_WORDS_BETWEEN)
    const last = inARow(ahead, phrase).at(-1) ?? respaced(ahead, phrase).at(-1)
    return last ? [{ start: token.start, end: last.end }] : parted(ahead, phrase)
  })
}

/** Katakana as hiragana and Latin letters small, with every character in its place. */
const levelled = (text: string): string =>
  asHiragana(text).replace(/[A-Z]/g, (letter) => letter.toLowerCase())

function spansOf(text: string, part: string): Span[] {
  const spans: Span[] = []
  for (let start = text.indexOf(part); start >= 0; start = text.indexOf(part, start + part.length))
    spans.push({ start, end: start + part.length })
  return spans
}

/** A Han character gives itself away wherever it stands. A few letters of kana or Thai do so only as a word. */
function unspacedMentions(text: string, form: string, language: string): Span[] {
  const word = levelled(form).replace(/^[\p{P}\p{S}\s]+|[\p{P}\p{S}\s]+$/gu, '')
  if (word === '') return []
  const level = levelled(text)
  const whole = spansOf(level, word)
  const stem = /^(.*\p{sc=Han}.*?|.{3,}?)(?:する|[うくぐすつぬぶむるい])$/u.exec(word)?.[1]
  const inflected = stem ? spansOf(level, stem).filter(({ end }) => /[ぁ-ゖ]/.test(text.charAt(end))) : []
  if (/\p{sc=Han}/u.test(word) || graphemesOf(word).length >= SURELY_A_WORD) return [...whole, ...inflected]
  const words = new Intl.Segmenter(language, { granularity: 'word' }).segment(text)
  const edges = new Set([...Array.from(words, ({ index }) => index), text.length])
  return whole.filter(({ start, end }) => edges.has(start) && edges.has(end))
}

/** Where a text holds a word or phrase, or a plain inflection of it. The spans may overlap. */
export const mentionsOf = (text: string, form: string, language: string): Span[] =>
  (HAS_UNSPACED.test(form) ? unspacedMentions : spacedMentions)(text, form, language)
