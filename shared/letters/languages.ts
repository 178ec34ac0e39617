/** What the game knows of a language. Which letters count as the same comes from `Intl.Collator`. */
export interface Language {
  /** Every small letter in ordinary use, accented ones included, in any order. */
  letters: string
  /** Its usual letters, commonest first. */
  common?: string
  /** With relaxed accents, the key of each letter that speakers count differently from the collator. */
  keys?: Readonly<Record<string, string>>
  /** Too many characters for a keyboard: `letters` is only a stock of decoys. */
  characters?: true
}

const AZ = 'abcdefghijklmnopqrstuvwxyz'

/** The languages with a known alphabet, widely taught ones first. Any other tag works too. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  en: { letters: AZ, common: 'etaoinshrdlcumwfgypbvkjxqz' },
  es: { letters: AZ + 'áéíñóúü', common: 'eaosrnidlctumpbgvyqhfzjñxkw' },
  fr: { letters: AZ + 'àâæçéèêëîïôœùûüÿ', common: 'esaitnruoldcmpvqfbghjxyzwk' },
  de: { letters: AZ + 'äöüß', common: 'enisratdhulcgmobwfkzpvßjyxq' },
  it: { letters: AZ + 'àèéìòù', common: 'eaionlrtscdpumvghfbqzjkwxy' },
  pt: { letters: AZ + 'áâãàçéêíóôõú', common: 'aeosridmntculpvghqbfzjxkwy' },
  nl: { letters: AZ + 'áéèëíïóöúü', common: 'enatirodslgvhkmubpwjczfxyq' },
  pl: { letters: AZ + 'ąćęłńóśźż', common: 'aioeznrwstcykdpmujlłbgęhążóśćfńźqvx' },
  sv: { letters: AZ + 'åäöé', common: 'eanrtsildomkgvhfupäbcåöyjxwzq' },
  da: { letters: AZ + 'æøåé', common: 'erntaidslogkmfvbuphåøæjycwzxq' },
  nb: { letters: AZ + 'æøåéèêóòô', common: 'erntsilaokgdmvfuphbjåøyæcwzxq' },
  fi: { letters: AZ + 'åäöšž', common: 'aintesloukämvrjhypdögbfcwåqxz' },
  tr: { letters: 'abcçdefgğhıijklmnoöprsştuüvyzâîû', common: 'aeinrlıdkmuytsboüşzgçhğvcöpfj' },
  cs: { letters: AZ + 'áčďéěíňóřšťúůýž', common: 'eoainltsrvudkmpyzhjcbřčšžfgxwq' },
  sk: { letters: AZ + 'áäčďéíĺľňóôŕšťúýž', common: 'aoeinrstvlkdmupjzychbčžšôäfgxwq' },
  hu: { letters: AZ + 'áéíóöőúüű', common: 'eatlnskiozrmgydvbhöjufpcüxwq' },
  ro: { letters: AZ + 'ăâîșț', common: 'eiarntulocsdpmăfvîgbșțzhâjxkywq' },
  hr: { letters: 'abcčćdđefghijklmnoprsštuvzž', common: 'aioenjrstukvldmpzgbčcšhžćfđ' },
  sl: { letters: 'abcčdefghijklmnoprsštuvzž', common: 'eaionlrsjtvkdpmzbugčhšcžf' },
  ca: { letters: AZ + 'àçéèíïóòúü' },
  is: { letters: 'aábdðeéfghiíjklmnoóprstuúvxyýþæö' },
  et: { letters: AZ + 'šžõäöü' },
  lv: { letters: 'aābcčdeēfgģhiījkķlļmnņoprsštuūvzž' },
  lt: {
    letters: 'aąbcčdeęėfghiįyjklmnoprsštuųūvzž',
    keys: { ą: 'ą', ę: 'ę', ė: 'ė', į: 'į', ų: 'ų', ū: 'ū' },
  },
  ga: { letters: AZ + 'áéíóú' },
  cy: { letters: 'abcdefghijlmnoprstuwyâêîôûŵŷ' },
  id: { letters: AZ },
  la: { letters: AZ + 'āēīōū' },
  eo: { letters: 'abcĉdefgĝhĥijĵklmnoprsŝtuŭvz' },
  vi: {
    letters: 'abcdđeghiklmnopqrstuvxyàảãáạăằẳẵắặâầẩẫấậèẻẽéẹêềểễếệìỉĩíịòỏõóọôồổỗốộơờởỡớợùủũúụưừửữứựỳỷỹýỵ',
  },
  ru: { letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя', common: 'оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ' },
  uk: { letters: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя', common: 'оанивітерслкудмпязьгбчхйцюжшїєщфґ' },
  bg: { letters: 'абвгдежзийклмнопрстуфхцчшщъьюя', common: 'аоеитнрсвлкдпмзяъугбчцжйхщшфюь' },
  sr: { letters: 'абвгдђежзијклљмнњопрстћуфхцчџш', common: 'аиоенрстујвдкмлпзгбчцшњжћхљђфџ' },
  be: { letters: 'абвгдеёжзійклмнопрстуўфхцчшыьэюя' },
  mk: { letters: 'абвгдѓежзѕијклљмнњопрстќуфхцчџш' },
  el: { letters: 'αβγδεζηθικλμνξοπρστυφχψωάέήίϊΐόύϋΰώ', common: 'αοιετσνηυρπκμλωδγχθφβξζψ' },
  he: { letters: 'אבגדהוזחטיכלמנסעפצקרשת', common: 'יוהמלארתבשנכעדחקפסצגטז' },
  ar: {
    letters: 'ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي',
    common: 'اليمونرتبةعدسفهكقحجشطصىخءزضذثغظ',
    keys: { آ: 'ا' },
  },
  fa: { letters: 'آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی', keys: { آ: 'ا' } },
  hy: { letters: 'աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ' },
  ka: { letters: 'აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ' },
  hi: { letters: 'अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह' },
  th: { letters: 'กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลวศษสหฬอฮะาเแโใไ' },
  zh: {
    characters: true,
    letters: '人大中小上下天地日月水火山木花草子女手口心家学生车马牛羊鱼鸟米果瓜面包电风雨白红',
  },
  ja: {
    characters: true,
    letters:
      'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわんー' +
      '人大中小上下天日月水火山川木花子手口学生車犬猫魚鳥雨白赤本語',
  },
  ko: {
    characters: true,
    letters: '가나다라마바사아자차고노도로모보소오조구두루무부수우주기리미비시이지강공물산장전',
  },
}

const ALIASES: Readonly<Record<string, string>> = { no: 'nb', nn: 'nb', bs: 'hr' }

/** The language of a tag such as `pt-BR`, if its alphabet is known. */
export function languageOf(tag: string): Language | undefined {
  if (/^sr-latn\b/i.test(tag)) return LANGUAGES['hr']
  const base = tag.split('-')[0]?.toLowerCase() ?? ''
  const name = Object.hasOwn(ALIASES, base) ? (ALIASES[base] ?? base) : base
  return Object.hasOwn(LANGUAGES, name) ? LANGUAGES[name] : undefined
}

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
