const ARTICLES = `der die das r e s ein eine el la los las un una le les l' une il lo gli o a os as de het en ett the an to`
const CLASSES = `n v adj adv prep conj pron art det num interj int excl phr expr prép vt vi vb aux modal nm nf m f nt pl sg sing fem masc
  neut irr reg inf fam noun verb adjective adverb preposition conjunction pronoun article determiner interjection phrase
  phrasal idiom number plural singular masculine feminine neuter nom verbe adjectif adverbe sustantivo verbo adjetivo
  adverbio nomen substantiv adjektiv c u 名 动 形 名词 动词 形容词 副词 名詞 動詞 形容詞`

const KNOWN_ARTICLES: ReadonlySet<string> = new Set(ARTICLES.split(/\s+/))
const KNOWN_CLASSES: ReadonlySet<string> = new Set(CLASSES.split(/\s+/))

const LONGEST_GRAMMAR = 40

const piecesOf = (text: string): string[] =>
  text.length > LONGEST_GRAMMAR ? [] : (text.toLowerCase().match(/[\p{L}']+/gu) ?? [])

/** Whether a text is nothing but word classes, genders and numbers: `n.`, `f pl`, `verb`. */
export function isWordClass(text: string): boolean {
  const pieces = piecesOf(text)
  return pieces.length > 0 && pieces.every((piece) => KNOWN_CLASSES.has(piece))
}

/** Whether a text is nothing but articles and word classes. */
export function isGrammar(text: string): boolean {
  const pieces = piecesOf(text)
  return pieces.length > 0 && pieces.every((piece) => KNOWN_CLASSES.has(piece) || KNOWN_ARTICLES.has(piece))
}

/** Whether a phrase opens with an article, or with `to`. */
export const opensWithArticle = (phrase: string): boolean =>
  phrase.includes(' ') && KNOWN_ARTICLES.has(phrase.slice(0, phrase.indexOf(' ')).toLowerCase())
