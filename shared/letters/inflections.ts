/** A pattern in a word, and the texts that can replace it, between spaces. `$&` and `$1` work as in `replace`. */
type Change = readonly [pattern: RegExp, replacements: string]

/** A word of one syllable that doubles its last letter: `hopped` is from hop, and `hoped` is not. */
const NOT_SHORT = '(?<!^[^aeiou]*[aeiou][^aeiouwxy])'
const AFTER_ENGLISH_STEM = new RegExp(`(?<=[aeiouy].+|.[aeiouy])(?<!e)${NOT_SHORT}$`)

const ENGLISH: Change[] = [
  [/(?<=..[^s])$/, 's'],
  [/(?<=.[sxz]|[cs]h|o)$/, 'es'],
  [AFTER_ENGLISH_STEM, 'ed ing'],
  [/(?<=[aeiouy].*)(?<!^.e)e$/, 'ed ing eing'],
  [/(?<=^b|.e)e$/, 'eing'],
  [/(?<=.[aeiou])([^aeiouwxy])$/, '$1$1ed $1$1ing'],
  [/(?<=.[^aeiou])y$/, 'ies ied'],
  [/ie$/, 'ied ying'],
  [/(?<=..)fe?$/, 'ves'],
  [/(?<=..i)c$/, 'cked cking'],
  [/(?<=iz)$/, 'zes'],
  [/man$/, 'men'],
  [/child$/, 'children'],
  [/(?<=...)us$/, 'i'],
  [/(?<=...)is$/, 'es'],
]

/** These count one way only: `tall` hides `taller`, but `printer` leaves `print`. */
const ENGLISH_DEGREES: Change[] = [
  [new RegExp(`(?<=...)(?<!e)${NOT_SHORT}$`), 'er est'],
  [/(?<=...)e$/, 'er est'],
  [/(?<=.[aeiou])([^aeiouwxy])$/, '$1$1er $1$1est'],
  [/(?<=.[^aeiou])y$/, 'ier iest'],
]

/** Common words that only look like a shorter word with an ending. */
const ENGLISH_LOOKALIKES = new Set(
  `news goods this his has was its yes evening morning herring pudding earring ceiling during wicked
  mother brother corner number flower tower shower drawer butter letter matter manner dinner summer hammer
  ladder pepper rubber copper bitter litter shoulder master paper liver cover offer center forest interest
  beaker counter honest modest earnest`.split(/\s+/),
)

/** The regular endings of each language, in small letters and without accents. */
const CHANGES: Readonly<Record<string, Change[]>> = {
  en: ENGLISH,
  fr: [
    [/(?<=...)$/, 's e es'],
    [/(?<=[aeo]u)$/, 'x'],
    [/(?<=..)ai?l$/, 'aux'],
    [/(?<=..)eu[xr]$/, 'euse euses'],
    [/(?<=..)f$/, 've ves'],
    [/(?<=..)[lnst]$/, '$&$&e $&$&es'],
    [/(?<=...)er$/, 'e es ee ees ons eons ez ent ais ait aient eais eait ant eant era erai eras erons eront'],
    [/(?<=...)ir$/, 'i ie is ies it issons issez issent issait ira irai s t ons ez ent ait'],
    [/(?<=...)re$/, 's t u ue us ons ez ent ais ait ant ra rai'],
    [/(?<=..d)re$/, ''],
  ],
  es: [
    [/(?<=..[aeiou])$/, 's'],
    [/(?<=..[^aeo])$/, 'es'],
    [/(?<=..)z$/, 'ces'],
    [/(?<=...)o$/, 'a as'],
    [/(?<=..or)$/, 'a as'],
    [/(?<=...)ar(se)?$/, 'ar o as a amos ais an e aste aron aba abas aban ado ada ados adas ando ara are'],
    [
      /(?<=...)([ei]r)(se)?$/,
      '$1 o es e emos imos eis is en i iste io ieron ia ias ian ido ida iendo $1a $1e',
    ],
  ],
  pt: [
    [/(?<=..[aeiou])$/, 's'],
    [/(?<=..[rsz])$/, 'es'],
    [/(?<=.)ao$/, 'oes aes'],
    [/(?<=..)m$/, 'ns'],
    [/(?<=..)l$/, 'is'],
    [/(?<=...)o$/, 'a as'],
    [/(?<=...)ar$/, 'o as a amos am ei ou aram ava avam ado ada ando'],
    [/(?<=...)[ei]r$/, 'o es e emos imos em i eu iu eram iram ia iam ido ida endo indo'],
  ],
  it: [
    [/(?<=...)o$/, 'i a e'],
    [/(?<=...)[ae]$/, 'e i'],
    [/(?<=..[cg])[ao]$/, 'he hi'],
    [/(?<=...)io$/, 'i'],
    [/(?<=...)([aei])re$/, 'o i a e iamo ano ono $1te $1to $1ta $1ti $1va $1vo uto ando endo isco isce'],
    [/(?<=...)iare$/, 'i iamo'],
  ],
  de: [
    [/(?<=..[^e])$/, 'e en er ern es em s'],
    [/(?<=..e[lr]?)$/, 'n s'],
    [/(?<=..in)$/, 'nen'],
    [/^(.{3,})en$/, '$1e $1st $1t $1est $1et $1te $1ten $1test $1ete ge$1t ge$1et ge$1en'],
    [/^(.{2,}e[lr])n$/, '$1e $1st $1t $1te $1ten ge$1t'],
  ],
  nl: [
    [/(?<=...)$/, 'e en s je jes tje'],
    [/(?<=[aeiou])[^aeiou]$/, '$&$&e $&$&en'],
    [/([aeou])\1([^aeiou])$/, '$1$2e $1$2en'],
    [/(?<=..)s$/, 'zen'],
    [/(?<=..)f$/, 'ven'],
    [/^(.{3,})en$/, '$1t $1te $1ten $1de $1den ge$1t ge$1d'],
    [/^(.*[^aeiou])([aeou])([^aeiou])en$/, '$1$2$2$3t $1$2$2$3te $1$2$2$3de ge$1$2$2$3t ge$1$2$2$3d'],
  ],
  sv: [
    [/(?<=..[^aeiou])$/, 'a t s en et ar er arna erna'],
    [/(?<=...)[ae]$/, '$&n $&t $&r $&de or orna ar arna er te'],
  ],
  da: [[/(?<=...)(?:e|(?<!e))$/, 'e en et er ene erne ede te']],
  pl: [
    [/(?<=...)(?:[aeoy]|(?<![aeoyc]))$/, 'a e i y u o ie em om ow ami ach owi ej ego ym ych'],
    [/(?<=...)c$/, 'm sz my cie ja ł ła li łem łam'],
  ],
  ru: [
    [/(?<=...)(?:[аеояь]|(?<![аеояь]))$/, 'а я у ю е и ы ом ем ои еи ов ам ям ах ях ами ями ью'],
    [/(?<=...)[ыио]и$/, 'ая яя ое ее ые ие ого его ому ую ым им ых их ом ои'],
    [/(?<=..)([аеиоуыя])ть(ся)?$/, '$1ю $1ешь $1ет $1ем $1ете $1ют $1л $1ла $1ло $1ли ишь ит им ите ят'],
  ],
  uk: [
    [/(?<=...)(?:[аеояь]|(?<![аеояь]))$/, 'а я у ю і и ом ем ою ею ів ам ах ами ові'],
    [/(?<=...)ии$/, 'а е і ого ому у им их оі'],
    [/(?<=...)ти(ся)?$/, 'ю єш є ємо єте ють в ла ло ли ть ш'],
  ],
  el: [
    [/(?<=...)(ος|ας|ης|[αηοι])$/, 'ος ας ης α η ο ου οι ους ων ες ια ιου ιων'],
    [/(?<=...)ω$/, 'εις ει ουμε ετε ουν'],
  ],
  tr: [
    [/(?<=..)$/, 'ler lar leri ları de da te ta den dan ten tan'],
    [/(?<=.[^aeıiou])$/, 'i ı u e a in ın un im ım um'],
    [/(?<=.[aeıiou])$/, 'yi yı yu ye ya nin nın nun si sı su m'],
    [/(?<=..)p$/, 'bi bı bu be ba'],
    [/(?<=..)k$/, 'gi gı gu ge ga'],
    [/(?<=..)m[ae]k$/, 'iyor ıyor uyor yor iyorum ıyorum uyorum di dı du ti tı tu er ar ir ır ur'],
  ],
  ar: [
    [/^..+$/, 'ال$& وال$& بال$& لل$& $&ة $&ات $&ان $&ون $&ين $&ي $&ه $&ها ال$&ات ال$&ون ال$&ين'],
    [/^(..+)ة$/, '$1ات ال$1ات $1تي $1ته'],
  ],
  he: [
    [/^..+$/, 'ה$& ו$& ב$& ל$& וה$& $&ה $&ימ $&ות ה$&ימ ה$&ות'],
    [/^(..+)ה$/, '$1ות $1ת ה$1ות'],
  ],
  ko: [
    [/$/, '은 는 이 가 을 를 의 에 에서 에게 와 과 도 로 으로 들 들이 들은 들을 입니다 이다 이에요 예요'],
    [/(?<=.)다$/, '고 는 은 어 아 어요 아요 요 습니다 는다 었다 았다 었어요 았어요'],
    [/(?<=.)하다$/, '해 해요 합니다 한다 했다 했어요'],
  ],
}

const RELATIVES: Readonly<Record<string, string>> = { nb: 'da', nn: 'da', no: 'da', ca: 'es', gl: 'pt' }

/** For any other language: a long enough stem with one of the endings that many languages share. */
const COMMON: Change[] = [
  [/(?<=....)(?:[aeiou]|(?<![aeiou])|us|um)$/, 'a e i o u y ae am um as es is os en $&s $&n $&t'],
]

const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  œ: 'oe',
  æ: 'ae',
  ך: 'כ',
  ם: 'מ',
  ן: 'נ',
  ף: 'פ',
  ץ: 'צ',
}

/** Accents, the vowel points of Hebrew and Arabic, and marks of stress. Other scripts spell with their marks. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|[ـˈˌː]/g

/** A word in small letters and without accents, as `isFormOf` takes it. */
export const plainly = (word: string): string =>
  word
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/[ßœæךםןףץ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize()

const leadsTo = (stem: string, form: string, changes: readonly Change[]): boolean =>
  changes.some(
    ([pattern, replacements]) =>
      pattern.test(stem) && replacements.split(' ').some((text) => stem.replace(pattern, text) === form),
  )

/** Whether one word is the other, or a regular plural, case or verb form of it, or the other way round. */
export function isFormOf(form: string, word: string, language: string): boolean {
  if (form === word) return true
  const [base = ''] = language.toLowerCase().split('-')
  const changes = CHANGES[RELATIVES[base] ?? base] ?? COMMON
  if (base !== 'en') return leadsTo(word, form, changes) || leadsTo(form, word, changes)
  return (
    (!ENGLISH_LOOKALIKES.has(form) && leadsTo(word, form, [...changes, ...ENGLISH_DEGREES])) ||
    (!ENGLISH_LOOKALIKES.has(word) && leadsTo(form, word, changes))
  )
}
