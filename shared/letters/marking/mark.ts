import type { AskedBy } from '../../game/schemas'
import type { Entry } from '../../import/word-list'
import { withToneMarks } from '../pinyin'
import { signsOf, type Sign, type Strictness } from '../signs'
import { splitArticle, suitsNote } from './articles'
import { standInsOf, withStandIns } from './stand-ins'
import { withPlainApostrophes } from './variants'

/** Neither right nor wrong, so it costs no try. */
export type FreeMark = 'needs-article' | 'another-word'
export type Mark = 'right' | 'wrong' | FreeMark

export type Answer = Pick<Entry, 'word' | 'reading' | 'also' | 'note'>

/** All that decides a mark, besides what was typed. */
export interface Question {
  entry: Answer
  rules: Strictness
  askedBy: AskedBy
  /** The list's other entries with the same meaning or picture. */
  synonyms?: readonly Answer[]
  /** Spaces, hyphens, apostrophes and digits do not count, as on a board that shows them from the start. */
  isLettersOnly?: boolean
}

const LIST_SEPARATOR = /[,;/，；、]/

/** A player who neither heard nor saw the word cannot know how the list happens to put it. */
const isRecalled = ({ askedBy }: Question): boolean => askedBy === 'meaning' || askedBy === 'picture'

/** Stress and vowel marks may be left out or added, but not put in other places than the list has them. */
function marksAgree(one: Sign[], other: Sign[]): boolean {
  const [ones = [], others = []] = [one, other].map((signs) =>
    signs.flatMap(({ optionalMarks }, at) => optionalMarks.map((mark) => `${at}${mark}`)),
  )
  return ones.every((mark) => others.includes(mark)) || others.every((mark) => ones.includes(mark))
}

/** The stand-ins that may be typed in any of their forms. One that is spelled out is a word to spell, unless it is recalled in a phrase. */
function freeStandIns(form: string, question: Question) {
  const plain = withPlainApostrophes(form)
  const hasOtherWords = (pattern: RegExp): boolean => {
    const rest = plain.replace(pattern, '')
    return rest !== plain && /\p{L}/u.test(rest)
  }
  return standInsOf(question.rules.language).filter(
    ({ shortened, inFull }) => hasOtherWords(shortened) || (isRecalled(question) && hasOtherWords(inFull)),
  )
}

/** Whether a text spells one form of the word. In kana or pinyin spaces are free, and a tone may be a number. */
function spells(typed: string, form: string, question: Question): boolean {
  const { entry, rules, isLettersOnly } = question
  const standIns = freeStandIns(form, question)
  const [given = [], wanted = []] = [typed, form].map((text) => {
    const plain = withStandIns(text, standIns)
    const signs = signsOf(entry.reading ? withToneMarks(plain).replace(/[\s']/g, '') : plain, rules)
    return isLettersOnly ? signs.filter(({ key }) => /\p{L}/u.test(key)) : signs
  })
  const spelling = (signs: Sign[]): string => signs.map(({ key }) => key).join('')
  return given.length > 0 && spelling(given) === spelling(wanted) && marksAgree(given, wanted)
}

/** The mark of a text that may differ from a form only in the article that each begins with. */
function markOfArticle(typed: string, form: string, question: Question): Mark {
  const { language } = question.rules
  const given = splitArticle(typed, language)
  const wanted = splitArticle(form, language)
  if (wanted && spells(typed, wanted.rest, question)) {
    if (wanted.kind === 'infinitive')
      return isRecalled(question) || !wanted.rest.includes(' ') ? 'right' : 'wrong'
    return wanted.kind === 'genderless' && isRecalled(question) ? 'right' : 'needs-article'
  }
  if (!given || !isRecalled(question) || !spells(given.rest, wanted?.rest ?? form, question)) return 'wrong'
  if (!wanted) return suitsNote(given, question.entry.note ?? '', language) ? 'right' : 'wrong'
  // "A goat" does for "the goat", but "a apple" is a mistake in "an apple".
  const isOtherArticle =
    !given.article.startsWith(wanted.article) && !wanted.article.startsWith(given.article)
  return given.kind === 'genderless' && wanted.kind === 'genderless' && isOtherArticle ? 'right' : 'wrong'
}

/** Every form of an entry. `to speak, to talk` is two, even where it was imported whole. */
function formsOf({ word, reading, also = [] }: Answer, language: string): string[] {
  const pieces = word.split(LIST_SEPARATOR)
  const areForms = pieces.length > 1 && pieces.every((piece) => splitArticle(piece, language))
  return [...(reading ? [reading] : []), word, ...(areForms ? pieces : []), ...also]
}

function markOfOne(typed: string, question: Question): Mark {
  const marks = formsOf(question.entry, question.rules.language).map((form) =>
    spells(typed, form, question) ? 'right' : markOfArticle(typed, form, question),
  )
  return marks.includes('right') ? 'right' : marks.includes('needs-article') ? 'needs-article' : 'wrong'
}

/** A player may give several of the word's forms at once, but then all have to be right. */
function markOfEntry(typed: string, question: Question): Mark {
  const mark = markOfOne(typed, question)
  const pieces = typed.split(LIST_SEPARATOR).filter((piece) => piece.trim() !== '')
  if (mark !== 'wrong' || pieces.length < 2) return mark
  const marks = pieces.map((piece) => markOfOne(piece, question))
  return marks.includes('wrong') ? 'wrong' : marks.includes('needs-article') ? 'needs-article' : 'right'
}

/** The mark of a typed answer. */
export function markAnswer(typed: string, question: Question): Mark {
  const mark = markOfEntry(typed, question)
  if (mark !== 'wrong' || !isRecalled(question)) return mark
  const isSynonym = question.synonyms?.some((entry) => markOfEntry(typed, { ...question, entry }) !== 'wrong')
  return isSynonym ? 'another-word' : 'wrong'
}
