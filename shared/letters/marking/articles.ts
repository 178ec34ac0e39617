import { rowFor } from '../languages'
import { withPlainApostrophes } from './variants'

/** What a word before a noun or a verb tells: a gender, that there is one (`l'`, `les`), nothing (`the`), or an infinitive. */
export type ArticleKind =
  'masculine' | 'feminine' | 'neuter' | 'common' | 'any-gender' | 'genderless' | 'infinitive'

// prettier-ignore
const ARTICLES: Readonly<Record<string, Partial<Record<ArticleKind, string>>>> = {
  en: { genderless: 'the a an', infinitive: 'to' },
  fr: { masculine: 'le un du', feminine: 'la une de_la', 'any-gender': "l' les des de_l'" },
  // `el agua` is feminine, and `die` is every plural.
  es: { masculine: 'los unos', feminine: 'la las una unas', 'any-gender': 'el un' },
  de: { masculine: 'der', feminine: 'die eine', neuter: 'das', 'any-gender': 'ein' },
  it: { masculine: 'il lo i gli un uno', feminine: "la le una un'", 'any-gender': "l'" },
  pt: { masculine: 'o os um uns', feminine: 'a as uma umas' },
  gl: { masculine: 'o os un uns', feminine: 'a as unha unhas' },
  ca: { masculine: 'el els un uns', feminine: 'la les una unes', 'any-gender': "l'" },
  ro: { feminine: 'o', 'any-gender': 'un niște', infinitive: 'a' },
  nl: { common: 'de', neuter: "het 't", 'any-gender': 'een' },
  el: { masculine: 'ο ένας', feminine: 'η μια μία', neuter: 'το τα ένα', 'any-gender': 'οι' },
  grc: { masculine: 'ὁ οἱ', feminine: 'ἡ αἱ', neuter: 'τό τὸ τά τὰ' },
  sv: { common: 'en', neuter: 'ett', infinitive: 'att' },
  da: { common: 'en', neuter: 'et', infinitive: 'at' },
  nb: { common: 'en ein', feminine: 'ei', neuter: 'et eit', infinitive: 'å' },
  is: { infinitive: 'að' },
  fo: { infinitive: 'at' },
  af: { genderless: "die 'n" },
  hu: { genderless: 'a az egy' },
  eo: { genderless: 'la' },
  cy: { 'any-gender': 'y yr' },
  ga: { 'any-gender': 'an na' },
}

/** Phrases that only look as if they began with an article, and mean something else without it. */
const SET_PHRASES =
  /^(a (lot|little|few|bit)|to (the|an?)|un (peu|poco|po')|um pouco|ein (bisschen|paar|wenig)|een (beetje|paar)|o que|du (tout|coup)|la plupart)(?!\p{L})/iu

/** A text in two parts. */
export interface WithArticle {
  /** In small letters, with a plain apostrophe. */
  article: string
  kind: ArticleKind
  rest: string
}

const articlesOf = (language: string): { article: string; kind: ArticleKind }[] =>
  Object.entries(rowFor(ARTICLES, language) ?? {}).flatMap(([kind, words]) =>
    words.split(' ').map((word) => ({ article: word.replace('_', ' '), kind: kind as ArticleKind })),
  )

/** The article, or the sign of an infinitive, that a text begins with, and what follows it. */
export function splitArticle(written: string, language: string): WithArticle | undefined {
  const text = written.normalize().trim().replace(/\s+/g, ' ')
  const plain = withPlainApostrophes(text)
  if (SET_PHRASES.test(plain)) return undefined
  for (const { article, kind } of articlesOf(language)) {
    const opening = article.endsWith("'") ? article : `${article} `
    const rest = text.slice(opening.length).trim()
    if (plain.slice(0, opening.length).toLowerCase() === opening && /\p{L}/u.test(rest))
      return { article, kind, rest }
  }
  return undefined
}

const GENDER_NOTES: readonly (readonly [ArticleKind, RegExp])[] = [
  ['masculine', /^(n?m(pl)?|masc\p{L}*)$/u],
  ['feminine', /^(n?f(pl)?|f[eé]m\p{L}*)$/u],
  ['neuter', /^(nt|neut\p{L}*)$/u],
]

/** Whether an article can go with a noun whose note may give its gender, as `f`, `nm` or `das` does. */
export function suitsNote({ article, kind }: WithArticle, note: string, language: string): boolean {
  const words: string[] = note.toLowerCase().match(/\p{L}+/gu) ?? []
  const genders: ArticleKind[] = [
    ...GENDER_NOTES.flatMap(([gender, pattern]) => (words.some((word) => pattern.test(word)) ? gender : [])),
    ...articlesOf(language).flatMap((each) => (words.includes(each.article) ? each.kind : [])),
  ].map((gender) => (gender === 'any-gender' ? 'masculine' : gender))
  if (genders.length === 0 || words.includes(article) || kind === 'genderless') return true
  if (kind === 'common') return genders.some((gender) => gender !== 'neuter')
  if (kind !== 'any-gender') return genders.includes(kind)
  return !['el', 'un', 'ein'].includes(article) || genders.some((gender) => gender !== 'feminine')
}
