import { ALPHABETS } from './cldr/alphabets'

/** A language that lists can be marked as. */
export interface Language {
  /** Its small letters, accented ones included. Of a language with thousands, a few common ones. */
  letters: string
  /** Its usual letters, commonest first. */
  common?: string
}

const COMMON: Readonly<Record<string, string>> = {
  en: 'etaoinshrdlcumwfgypbvkjxqz',
  es: 'eaosrnidlctumpbgvyqhfzjñxkw',
  fr: 'esaitnruoldcmpvqfbghjxyzwk',
  de: 'enisratdhulcgmobwfkzpvßjyxq',
  it: 'eaionlrtscdpumvghfbqzjkwxy',
  pt: 'aeosridmntculpvghqbfzjxkwy',
  nl: 'enatirodslgvhkmubpwjczfxyq',
  pl: 'aioeznrwstcykdpmujlłbgęhążóśćfńźqvx',
  sv: 'eanrtsildomkgvhfupäbcåöyjxwzq',
  da: 'erntaidslogkmfvbuphåøæjycwzxq',
  nb: 'erntsilaokgdmvfuphbjåøyæcwzxq',
  fi: 'aintesloukämvrjhypdögbfcwåqxz',
  tr: 'aeinrlıdkmuytsboüşzgçhğvcöpfj',
  cs: 'eoainltsrvudkmpyzhjcbřčšžfgxwq',
  sk: 'aoeinrstvlkdmupjzychbčžšôäfgxwq',
  hu: 'eatlnskiozrmgydvbhöjufpcüxwq',
  ro: 'eiarntulocsdpmăfvîgbșțzhâjxkywq',
  hr: 'aioenjrstukvldmpzgbčcšhžćfđ',
  sl: 'eaionlrsjtvkdpmzbugčhšcžf',
  ru: 'оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ',
  uk: 'оанивітерслкудмпязьгбчхйцюжшїєщфґ',
  bg: 'аоеитнрсвлкдпмзяъугбчцжйхщшфюь',
  sr: 'аиоенрстујвдкмлпзгбчцшњжћхљђфџ',
  el: 'αοιετσνηυρπκμλωδγχθφβξζψ',
  he: 'יוהמלארתבשנכעדחקפסצגטז',
  ar: 'اليمونرتبعدسهفكقحجشطصخءزضذثغظ',
}

const WITH_ALPHABETS =
  `en es fr de it pt nl pl sv da nb fi tr cs sk hu ro hr sl ca is et lv lt ga cy id la eo vi ru uk bg sr
  be mk el he ar fa hy ka hi bn pa gu or ta te kn ml si th lo km my`.split(/\s+/)

/** Brackets, and signs that cannot stand alone. */
const NOT_LETTERS = /[()\p{M}ำຳ]/gu

/** The languages that are offered, widely taught ones first. Any other tag works too. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  ...Object.fromEntries(
    WITH_ALPHABETS.map((name) => [
      name,
      { letters: ALPHABETS[name]?.replace(NOT_LETTERS, '') ?? '', common: COMMON[name] },
    ]),
  ),
  zh: {
    letters: '人大中小上下天地日月水火山木花草子女手口心家学生车马牛羊鱼鸟米果瓜面包电风雨白红',
  },
  ja: {
    letters:
      'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわんー' +
      '人大中小上下天日月水火山川木花子手口学生車犬猫魚鳥雨白赤本語',
  },
  ko: {
    common: 'ㅇㅏㄱㄴㅣㄹㅗㅅㅓㅜㅡㅈㅁㄷㅂㅎㅕㅐㅔㅊㅌㅍㅋㅛㅠㅑㄲㄸㅆㅖㅉㅃㅒ',
    letters: '가나다라마바사아자차고노도로모보소오조구두루무부수우주기리미비시이지강공물산장전',
  },
}

const ALIASES: Readonly<Record<string, string>> = { no: 'nb', nn: 'nb', bs: 'hr' }

/** What a table has for the language of a tag such as `pt-BR`, or for one that is written alike. */
export function rowFor<Row>(table: Readonly<Record<string, Row>>, tag: string): Row | undefined {
  const base = /^sr-latn\b/i.test(tag) ? 'hr' : (tag.split('-')[0]?.toLowerCase() ?? '')
  const name = Object.hasOwn(ALIASES, base) ? (ALIASES[base] ?? base) : base
  return Object.hasOwn(table, name) ? table[name] : undefined
}

/** The language of a tag, if it is one of those offered. */
export const languageOf = (tag: string): Language | undefined => rowFor(LANGUAGES, tag)

/** The canonical form of a language tag (`pt_br` gives `pt-BR`), or nothing if it is not one. */
export function parseLanguageTag(text: string): string | undefined {
  const tag = text.trim().replaceAll('_', '-')
  if (!/^[a-z]{2,3}(-|$)/i.test(tag)) return undefined
  try {
    return Intl.getCanonicalLocales(tag)[0]
  } catch {
    return undefined
  }
}
