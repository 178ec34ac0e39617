import { isSentence, stemOf } from '../text-traits'
import { wordsIn } from '../statistics'
import { STEM_LETTERS } from '../thresholds'
import { isGrammar, opensWithArticle } from './grammar'

const ENDING =
  /^(-\p{L}{1,6}|[aeo]s?|um|in|innen|ne|le|se|ve|te|[ée]e|trice|rice|euse|ère|ive|esa|ora|ая|ое)$/u

/** Each ending, and the one whose place it takes. */
const REPLACED = [
  [/^(as?|um)$/, /(os?|us|e)$/],
  [/^trice$/, /teur$/],
  [/^(rice|euse)$/, /eu[rx]$/],
  [/^ère$/, /er$/],
  [/^ive$/, /if$/],
  [/^ve$/, /f$/],
  [/^se$/, /[rx]$/],
  [/^(ая|ое)$/, /[ыио]й$/],
] as const

/** `alto` with `a` is `alta`, `acteur` with `trice` is `actrice`, and `petit` with `e` is `petite`. */
export function withEnding(word: string, written: string): string {
  const ending = written.replace(/^-/, '')
  const replaced = REPLACED.find(([form]) => form.test(ending))?.[1]
  return (replaced ? word.replace(replaced, '') : word) + ending
}

/** Whether what follows a word is only another ending for it. */
const isEndingOf = (word: string, other: string): boolean => word.length > STEM_LETTERS && ENDING.test(other)

/** Forms in full, where any but the first may be only an ending. */
const spelledOut = ([first = '', ...rest]: readonly string[]): string[] => [
  first,
  ...rest.map((other) => (isEndingOf(first, other) ? withEnding(first, other) : other)),
]

const MOST_FORMS = 8
const LONGEST_SYNONYM = 4
const STAYS_WHOLE = /^(and\/or|et\/ou|y\/o|e\/ou?|und\/oder|en\/of|и\/или|k?m\/[hs]|[a-z]\/[a-z])$|\d|:\/\//i
/** A comma sets these off within a phrase: `yes, please`. */
const ASIDE =
  /^(yes|no|please|thanks|thank you|oh|sir|sí|gracias|por favor|señora?|oui|non|merci|s.il (vous|te) plaît|madame|monsieur|ja|nein|danke|bitte|grazie|per favore|não|obrigad[oa]|да|нет|спасибо|пожалуйста)$/i
const OPENS_CLAUSE =
  /^(and|but|or|not|how|what|my|I|we|you|y|pero|me llamo|et|mais|je|und|aber|oder|dass|wie|ich) |^¿/i
/** `el / la estudiante`: two little words that share the rest. */
const TWO_ARTICLES = /^(\p{L}{1,3}) ?\/ ?(?=\p{L}{1,3} \p{L}{3})/u
/** `不怕慢，就怕站`: clauses, since most Chinese words have two characters. */
const CHINESE_SAYING = /^\p{sc=Han}{3,}(?:，\p{sc=Han}{3,})+$/u
const REFLEXIVE = /^(sich|se|s|etw|jdn|jdm|sth|sb|be|hat|ist)$/

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? []

/** Whether two phrases have a word in common that is more than grammar. */
const shareAWord = (one: string, other: string): boolean =>
  wordsOf(one).some((word) => !isGrammar(word) && !REFLEXIVE.test(word) && wordsOf(other).includes(word))

/** Whether words stand for each other within one phrase: a little word is among or beside them, or an ending is. */
const shareTheRest = (before: string, [first = '', ...rest]: readonly string[], after: string): boolean =>
  isGrammar(before) ||
  /^ (?:\S{1,3}|some\p{L}+|eine[nmr]?)(?: |$)/u.test(after) ||
  [first, ...rest].every((word) => word.length <= STEM_LETTERS || isGrammar(word)) ||
  rest.every((word) => isEndingOf(first, word) || stemOf(word) === stemOf(first))

/** The forms of `to give/make a speech`, `alto/a` or `high tide/low tide`. */
function formsAtTightSlash(text: string): string[] {
  const found = /[^\s/]+(?:\/[^\s/]+)+/.exec(text)
  if (!found || STAYS_WHOLE.test(found[0]) || !/\p{Ll}|\p{Lo}/u.test(found[0])) return [text]
  const [first = '', ...rest] = found[0].split('/')
  const before = text.slice(0, found.index)
  const after = text.slice(found.index + found[0].length)
  const second = rest.join('/') + after
  if (before === '' && after !== '' && rest.length > 2) return [first, ...formsAtTightSlash(second)]
  const areTwoPhrases =
    after !== '' &&
    ((before !== '' &&
      ((opensWithArticle(text) && opensWithArticle(second)) || shareAWord(before + first, second))) ||
      !shareTheRest(before, [first, ...rest], after))
  if (areTwoPhrases) return [before + first, ...formsAtTightSlash(second)]
  const tails = formsAtTightSlash(after)
  return spelledOut([first, ...rest]).map((form, at) => before + form + (tails[at] ?? tails[0]))
}

const withArticlesJoined = (text: string): string =>
  text.replace(TWO_ARTICLES, (all, first: string) =>
    first.length === 1 || isGrammar(first) ? `${first}/` : all,
  )

/** The forms that slashes part. */
export const formsAtSlashes = (text: string): string[] =>
  spelledOut(
    withArticlesJoined(text)
      .split(/ \/ ?|\/ /, MOST_FORMS)
      .map((form) => form.trim()),
  ).flatMap(formsAtTightSlash)

/** `child, children`, `der Hund, die Hunde` or `go, went, gone`, which are forms in a list of any kind. */
function areInflections([first = '', ...rest]: readonly string[]): boolean {
  const arePrincipalParts = rest.length === 2 && /^\p{Ll}/u.test(first)
  if (arePrincipalParts && /^(hat|ist) \S+$/.test(rest[1] ?? '')) return true
  return rest.every((form) =>
    opensWithArticle(form)
      ? opensWithArticle(first)
      : !form.includes(' ') &&
        (isEndingOf(first, form) || stemOf(form) === stemOf(first) || arePrincipalParts),
  )
}

/** `yes, please` or `easy come, easy go`. */
function isOnePhrase(pieces: readonly string[]): boolean {
  const [first = '', second = ''] = pieces
  const isParallel = pieces.length === 2 && wordsIn(first) > 1 && wordsIn(first) === wordsIn(second)
  return (
    wordsIn(first) > LONGEST_SYNONYM ||
    pieces.some((piece) => ASIDE.test(piece) || wordsIn(piece) > LONGEST_SYNONYM + 1) ||
    OPENS_CLAUSE.test(second) ||
    /^[a-z]$/i.test(second) ||
    (isParallel && shareAWord(wordsOf(first)[0] ?? '', second))
  )
}

/** The forms that commas and the like part. In a column of vocabulary they may be synonyms too. */
export function formsAtCommas(text: string, isVocabulary: boolean): string[] {
  const pieces = text
    .split(/ ?(?:(?<!\d),|,(?!\d)|[;；，、،]| = |-+>|→) ?/, MOST_FORMS)
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece))
  if (pieces.length < 2) return [text]
  const hasComma = /[,，、،]/.test(text)
  if (hasComma && (isSentence(text) || /[!?！？。]$/.test(text))) return [text]
  if (CHINESE_SAYING.test(text)) return [text]
  const areSynonyms = isVocabulary && (!hasComma || !isOnePhrase(pieces))
  return areSynonyms || areInflections(pieces) ? spelledOut(pieces) : [text]
}
