import { cleanText } from '../entry'

/** What a column holds, going by its name. */
export type ColumnRole = 'word' | 'clue' | 'other'

/** Names in English, Spanish, French, German and a few more. An earlier name wins over a later one. */
const NAMES: Readonly<Record<ColumnRole, string>> = {
  word: `word term phrase vocabulary vocab spelling keyword headword expression answer front
    palabra termino frase vocabulario respuesta mot terme vocabulaire reponse
    wort worter begriff begriffe vokabel vokabeln antwort losung
    parola parole palavra termo woord woorden słowo słowko ord kelime слово слова термин λεξη 単語 单词 词语 단어`,
  clue: `clue hint definition meaning translation description explanation question back
    pista definicion significado traduccion descripcion pregunta indice sens signification traduction
    hinweis hinweise tipp bedeutung ubersetzung erklarung beschreibung frage
    indizio definizione significato traduzione dica definicao traducao betekenis vertaling
    podpowiedz definicja znaczenie tłumaczenie ledtrad ipucu anlam
    подсказка определение значение перевод ορισμος 意味 提示 释义 뜻`,
  other: `no nr n num number numero nummer id row index note remark comment example sentence category topic
    theme level difficulty unit lesson chapter week page tag type pos gender pronunciation date`,
}

const LONGEST_NAME = 40

/** The words of a name in small letters, without accents, punctuation or a part in brackets. */
function wordsOfName(cell: string): string[] {
  if (cell.length > LONGEST_NAME) return []
  const bare = cleanText(cell)
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|\(.*\)/gu, '')
    .normalize()
  return bare.match(/\p{L}+/gu) ?? []
}

const LISTS = Object.entries(NAMES).map(([role, names]) => ({
  role: role as ColumnRole,
  names: names.split(/\s+/),
}))

/** What a column's name means. `rank` is lower for a plainer name, and `isExact` is false for "French word". */
export interface ColumnName {
  role: ColumnRole
  rank: number
  isExact: boolean
}

function lookUp(word: string, isExact: boolean): ColumnName | undefined {
  for (const { role, names } of LISTS) {
    const rank = names.findIndex((name) => word === name || word === `${name}s`)
    if (rank >= 0) return { role, rank: isExact ? rank : rank + names.length, isExact }
  }
  return undefined
}

/** The meaning of a header cell, if it is a usual name for a column. */
export function columnNameOf(cell: string): ColumnName | undefined {
  if (/^\s*[#№]\s*$/.test(cell)) return { role: 'other', rank: 0, isExact: true }
  const [first, second, ...rest] = wordsOfName(cell)
  if (first === undefined || rest.length > 0) return undefined
  if (second === undefined) return lookUp(first, true)
  return /^(an?|the)$/.test(first) ? undefined : (lookUp(second, false) ?? lookUp(first, false))
}
