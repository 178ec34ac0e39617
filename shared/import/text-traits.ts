import { plainly } from '../letters/inflections'
import { scriptOf } from '../letters/scripts'
import { wordsIn } from './statistics'
import { MOST_WORDS, STEM_LETTERS } from './thresholds'
import type { Row } from './row'

const PARTS =
  `week unit lesson chapter list set group part section topic module level stage grade year term day page
  semana unidad lección leccion capítulo tema lista grupo semaine unité leçon chapitre liste groupe séquence
  woche lektion kapitel einheit gruppe teil seite settimana unità lezione capitolo unidade lição les hoofdstuk
  vecka lekcja rozdział ünite урок тема неделя раздел глава vocab vocabulary vocabulario vocabulaire vokabeln`
    .split(/\s+/)
    .join('|')
const COUNTS = 'one|two|three|four|five|six|seven|eight|nine|ten'
const NUMBERED_PART = new RegExp(
  String.raw`(?<!\p{L})(?:${PARTS})s?[ _#.-]{0,2}\d|^(?:${PARTS}) (?:${COUNTS}|[ivx]{1,4}|[a-f])(?:$|:| [-–])|^第.{1,3}[课課章週周]|^\d+ ?과$`,
  'iu',
)
const KIND_OF_LIST =
  /\b(spellings? (list|words|test|for)|word ?(list|bank)|vocab(ulary)? (list|words|for)|(sight|challenge|bonus|tricky|review|new|key) words|^list of \p{L}+)\b/iu
const FORM_FIELD =
  /^(name|date|from|to|cc|sent|betreff|objet|asunto|class|teacher|school|subject|score|due|test date|period|author|source|focus|rule|nombre|fecha|clase|nom|prénom|classe|datum|klasse) ?[:：]/i

const EXAMPLE =
  /^(?:(?:ex|eg|e\.g|example|syn(?:onyms?)?|ant(?:onyms?)?|ej|bsp|beispiel|z\.b)\.? ?[:)]|(?:ex|e\.g|z\.b)\.,? |例[句文]?[:：)）])/i

/** The signs that only a pronunciation has, as a class of a pattern. */
export const SOUND_SIGN = '[ˈˌːəɪʊʌɔɜɒʃʒŋɑɛ]'

const LEFTOVER =
  /[|=<>→⇒\\^{}[\]()（）*]|\s[-–—@#+]\s|\p{L}[@#_]\p{L}|\p{L}{3}\.\p{L}{3}|\p{L}{2}[-–:;] \p{L}|[\d"][.)] \p{L}|(?:,[^,]+){3}|^#\p{L}|\p{Ll}{4}\d$| [:;,]$/u

/** How many characters are looked at: in any text, in one that may be a heading, and at a sentence's end. */
const LOOKED_AT = { text: 400, heading: 120, end: 12 }
const SHORTEST_SENTENCE = 7
const CHARACTERS_IN_WORD = { japanese: 4, chinese: 2 }

/** As much of a text as is looked at, so that no pattern can be slow on it. */
export const startOf = (text = ''): string => text.slice(0, LOOKED_AT.text)

/** The start of a text, without what it has in brackets. */
export const withoutNotes = (text: string): string => startOf(text).replace(/ ?[([（].*?[)\]）]/g, '')

/** What the forms of a word share, whatever their articles and accents. */
export const stemOf = (text = ''): string =>
  plainly(startOf(text).trim().split(' ').at(-1) ?? '').slice(0, STEM_LETTERS)

/** Whether a text names a week, a unit or the like by its number. */
export const namesPart = (text: string): boolean =>
  text.length < LOOKED_AT.heading && NUMBERED_PART.test(text) && wordsIn(text) <= MOST_WORDS.heading

/** Whether a text names a week or a unit, or says that it heads a list of words. */
export const soundsLikeHeading = (text: string): boolean =>
  namesPart(text) || (text.length < LOOKED_AT.heading && KIND_OF_LIST.test(text))

/** Whether a text is a field of a form, such as `Name:` or `Date: Friday`. */
export const isFormField = (text: string): boolean => FORM_FIELD.test(text)

/** Whether a text opens by saying that it is an example or a synonym. */
export const isExample = (text: string): boolean => EXAMPLE.test(text)

/** Whether a text starts with a small letter. */
export const startsSmall = (text: string): boolean => /^[("'¿¡]?\p{Ll}/u.test(text)

/** Whether a text starts with a capital letter. */
export const startsCapital = (text: string): boolean => /^[^\p{L}]{0,4}\p{Lu}/u.test(text)

/** Whether a text is in capitals throughout. */
export const isInCapitals = (text: string): boolean => /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text)

/** Whether a text ends with a colon. */
export const endsWithColon = (text: string): boolean => /[:：]$/.test(text)

/** Whether a text has several words and ends as a sentence does. */
export const isSentence = (text: string): boolean =>
  /(?:(?<!\.\.|\b(?:sth|sb|etc|qn|qc|qch|etw|jdn|jdm|[a-z]))\.|[!?])["”’')]?$/.test(
    text.slice(-LOOKED_AT.end),
  )
    ? wordsIn(text) > 1
    : /[。！？]$/.test(text) && text.length >= SHORTEST_SENTENCE

/** Whether a text is a pronunciation: `/ˈwɜːd/` or `[wɜːd]`. */
export const isPhonetic = (text: string): boolean =>
  /^(?:\/[^/]+\/|\[[^\]]*[ˈˌːəɪʊʌɔɜɒʃʒŋɑɛæ][^\]]*\])/.test(text)

/** About how many words a text has outside its brackets. Chinese and Japanese have no spaces. */
export function sizeOf(text: string): number {
  const bare = withoutNotes(text)
  const characters = bare.match(/[\p{sc=Han}ぁ-ヿ]/gu)?.length ?? 0
  return Math.max(
    wordsIn(bare),
    Math.floor(characters / CHARACTERS_IN_WORD[/[ぁ-ヿ]/.test(bare) ? 'japanese' : 'chinese']),
  )
}

/** Whether a word holds what none does, unless its line was cut in the wrong place. */
export const hasLeftover = (word: string): boolean =>
  LEFTOVER.test(word) ||
  (/\p{sc=Latin}{3}/u.test(word) &&
    /\s(?:(?!\p{sc=Latin})\p{L}){2}|(?!\p{sc=Latin})\p{L}\s\p{sc=Latin}/u.test(word))

/** A text's first letter without its marks, or the first part of a Korean syllable. */
export const initialOf = (text = ''): string => /\p{L}/u.exec(text)?.[0].normalize('NFD')[0] ?? ''

/** The script of a text's first letter. */
export const firstScript = (text: string): string => {
  const script = scriptOf(/\p{L}/u.exec(text)?.[0] ?? '')
  return script === 'kana' ? 'han' : script
}

/** Whether a line is a remark or a setting. A `#` that heads a column is neither, nor is a cell with a hashtag. */
export const isRemark = ({ text, cells, isLine, isItem, block }: Row): boolean =>
  text.startsWith('#') &&
  !isItem &&
  !(block.part.kind !== 'lines' && /^#\p{L}[\p{L}\p{N}_]*$/u.test(cells[0] ?? '')) &&
  (isLine ? !/^# ?[\t,;|] ?["\p{L}]/u.test(text) : cells[0]?.trim() !== '#')

/** Whether a line is a row of dashes or the like, or the fence around a block of code. */
export const isRuled = (text: string): boolean => /^([-=*_~+|: ]{3,}|(`{3,}|~{3,}) ?[\w-]*)$/.test(text)

/** Whether a line only counts the cards: `Card 3`. */
export const isCardNumber = (text: string): boolean =>
  /^(?:(?:flash ?)?card|slide|karte|carte|tarjeta) #?\d+:?$/i.test(text)

/** Whether the file's own marks leave it open that a row belongs to the list. */
export function mayBeListed(row: Row): boolean {
  const { heading, margin, hidden } = row.block.marks
  return (
    heading === undefined &&
    !margin &&
    !hidden &&
    !row.place &&
    !isRemark(row) &&
    !isCardNumber(row.text) &&
    /\p{L}/u.test(row.text)
  )
}
