import { LANGUAGES } from '../../letters/languages'
import { cleanText } from '../entry'
import { languageNamed, taughtLanguage } from '../language/language-names'
import { MOST_WORDS, STEM_LETTERS } from '../thresholds'

/** What a column holds, going by its name. An `example` is the clue only if there is no other. */
export type ColumnRole = 'word' | 'clue' | 'example' | 'note' | 'section' | 'other'

/** Names in English, Spanish, French, German and a few more. An earlier name wins over a later one. */
const NAMES: Readonly<Record<ColumnRole, string>> = {
  word: `word term phrase vocabulary vocab spelling keyword headword expression idiom lemma concept answer front
    hanzi kanji simplified character singular infinitive
    palabra termino frase vocabulario respuesta infinitivo mot terme vocabulaire reponse infinitif
    wort worter begriff vokabel antwort losung infinitiv vorderseite
    parola parole palavra termo woord słowo słowko słowka slovo ord kelime kata sana szo cuvant слово слова термин λεξη
    単語 单词 單字 词语 詞語 生词 汉字 漢字 词汇 語彙 단어 어휘 คำศัพท์`,
  clue: `clue hint definition meaning mean translation def gloss description explanation question back synonym native
    pista definicion significado traduccion descripcion pregunta indice sens signification traduction
    hinweis tipp bedeutung ubersetzung erklarung beschreibung frage ruckseite
    indizio definizione significato traduzione dica definicao traducao betekenis vertaling
    podpowiedz definicja znaczenie tłumaczenie preklad ledtrad ipucu anlam anlamı arti nghia kaannos oversattning
    подсказка определение значение перевод переклад ορισμος 意味 提示 释义 釋義 意思 翻译 翻譯 解释 解釋 含义 词义 詞義 뜻 의미 ความหมาย`,
  example: `example sentence context usage ejemplo oracion exemple beispiel beispielsatz satz esempio exemplo
    ornek пример 例文 例句 예문`,
  note: `pos speech class type gender article genus artikel wortart genero genre nature pronunciation ipa phonetic
    transcription pinyin romaji reading kana hiragana furigana romanization transliteration aussprache lautschrift
    pronunciacion prononciation pronuncia транскрипция 拼音 音标 词性 品詞 読み 読み方 よみ よみかた 読み仮名 ふりがな フリガナ かな ひらがな 발음 품사`,
  section: `unit lesson chapter week topic category categorie theme section group set list module deck day level
    unidad leccion capitulo semana tema categoria nivel unite lecon chapitre semaine niveau
    lektion kapitel woche thema kategorie einheit урок тема`,
  other: `no nr n num number numero nummer id row index rank note remark comment difficulty page tag date frequency
    count score cid uid guid uuid slug image picture audio url link source status plural traditional antonym seite`,
}

/** Names that programs give to columns, which say nothing of what those hold. */
const PLAIN_NAMES =
  /^(?:source|target|src|tgt|key|value|name|text|foreign|original|translated|title|side|col|column|field|label|item|entry|content|input|output|lang|language|base|verb|noun|adjective|present|past|participle|left|right|from|to|first|second)s?$/

const LONGEST_NAME = 40
const PLURAL = /(?:s|e?n|e|l[ae]r)$/

/** The words of a name in small letters, without accents, punctuation or a part in brackets. */
function wordsOfName(cell: string): string[] {
  if (cell.length > LONGEST_NAME) return []
  const bare = cleanText(cell)
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|\(.*\)|(?:traditional|simplified) (?=chinese \p{L})/gu, '')
    .normalize()
  return bare.match(/[\p{L}\p{M}]+/gu) ?? []
}

/** What a column's name means. `rank` is lower for a plainer name, and `isExact` is false for "French word". */
export interface ColumnName {
  role: ColumnRole
  rank: number
  isExact: boolean
}

const KNOWN: ReadonlyMap<string, Omit<ColumnName, 'isExact'>> = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(/\s+/).map((name, rank) => [name, { role: role as ColumnRole, rank }] as const),
  ),
)

const lookUp = (word: string) =>
  KNOWN.get(word) ?? (word.length > STEM_LETTERS ? KNOWN.get(word.replace(PLURAL, '')) : undefined)

/** The meaning of a header cell, if it is a usual name for a column. "Word meaning" is a clue, not a word. */
export function columnNameOf(cell: string): ColumnName | undefined {
  if (/^\s*[#№]\s*$/.test(cell)) return { role: 'other', rank: 0, isExact: true }
  const words = wordsOfName(cell)
  if (words.length > MOST_WORDS.name || /^(an?|to)$/.test(words[0] ?? '')) return undefined
  const known = words.flatMap((word) => lookUp(word) ?? [])
  const found =
    known.find(({ role }) => role !== 'word' && role !== 'section') ??
    known.find(({ role }) => role === 'word') ??
    known[0]
  const isExact = words.length === 1
  return found && { ...found, rank: found.rank + (isExact ? 0 : KNOWN.size), isExact }
}

/** Whether a cell is such as programs head columns with: `target`, `col1` or `word_en`. */
export const isPlainName = (cell: string): boolean =>
  /^[a-z]+(?:_[a-z\d]+)+$/i.test(cell) || PLAIN_NAMES.test(wordsOfName(cell).join(' '))

/** The language that a column's name gives: `French`, `FR` or `French word`. */
export function languageOfColumn(name: string): string | undefined {
  if (/^[a-z]{2}$/i.test(name))
    return Object.hasOwn(LANGUAGES, name.toLowerCase()) ? name.toLowerCase() : undefined
  const others = name.split(/[ _]/).filter((word) => !columnNameOf(word))
  const rest = others.length <= 2 ? others.join(' ') : ''
  return rest ? (languageNamed(rest) ?? taughtLanguage(rest)) : undefined
}
