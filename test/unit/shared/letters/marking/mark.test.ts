import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ACCENTS } from '../../../../../shared/letters/alphabet'
import { LANGUAGES } from '../../../../../shared/letters/languages'
import { ASKED_BY } from '../../../../../shared/game/schemas'
import { markAnswer, type Mark, type Question } from '../../../../../shared/letters/marking/mark'
import type { Strictness } from '../../../../../shared/letters/signs'

type Changes = Partial<Omit<Question, 'rules' | 'entry'> & Strictness & Question['entry']>

function mark(language: string, word: string, typed: string, changes: Changes = {}): Mark {
  const {
    accents = 'strict',
    capitals = false,
    askedBy = 'sound',
    synonyms,
    isLettersOnly,
    ...entry
  } = changes
  const rules = { language, accents, capitals }
  return markAnswer(typed, { entry: { word, ...entry }, rules, askedBy, synonyms, isLettersOnly })
}

/** Rows of `language | the list has | typed`. */
const rows = (table: string): [string, string, string][] =>
  table
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.split(' | ') as [string, string, string])

const SAME_BOTH_WAYS = rows(`
  fr | sœur | soeur
  fr-CA | noeud | nœud
  fr | ex æquo | ex aequo
  en | encyclopædia | encyclopaedia
  la | cælum | caelum
  nl | ĳs | ijs
  ca | coŀlegi | col·legi
  ru | самолет | самолёт
  ru | молоко́ | молоко
  ru | сѐло | село
  ru | йо́гурт | йогурт
  uk | украї́нський | український
  be | вада́ | вада
  bg | ъ̀гъл | ъгъл
  sr | ру́ка | рука
  hr | kȕća | kuća
  sl | môž | mož
  lt | nãmas | namas
  la | amīcus | amicus
  he | שָׁלוֹם | שלום
  ar | كِتَاب | كتاب
  ar | مُعَلِّم | معلّم
  fa | کِتاب | کتاب
  en | wonˈt | won't
  en | won´t | won’t
  el | σ᾽ αγαπώ | σ' αγαπώ
  el | σ΄ αγαπώ | σ'αγαπώ
  uk | мʼяч | м'яч
  haw | Hawaiʻi | Hawai'i
  he | ג׳ירפה | ג'ירפה
  fr | lꞌeau | l'eau
  en | neither…nor… | neither nor
  en | either ... or | either...or
  fr | ne . . . pas | ne pas
  zh | 虽然……但是…… | 虽然但是
  ja | 〜さん | さん
  en | yes, please | yes,please`)

const RIGHT = rows(`
  en | remind sb of sth | remind somebody of something
  en | remind sb. of sth. | remind someone of sth
  en | pull sb’s leg | pull somebody's leg
  en | help s.o. | help sb
  en | to speak | speak
  sv | att tala | tala
  nb | å snakke | snakke
  fr | donner qch à qn | donner quelque chose à quelqu’un
  fr | parler à qqn | parler à qn
  de | jdm. etw. geben | jemandem etwas geben
  it | dare qc a qn | dare qualcosa a qualcuno
  es | ayudar a algn | ayudar a alguien
  nl | iem. helpen | iemand helpen
  sv | ge ngn ngt | ge någon något
  ru | помогать кому-л. | помогать кому-нибудь
  hu | segít vkinek | segít valakinek`)

const WRONG = rows(`
  fr | élève | eleve
  es | año | ano
  da | æble | aeble
  de | Straße | Strasse
  de | schön | schoen
  be | ёлка | елка
  ru | мой | мои
  uk | їжак | іжак
  mk | ќерка | керка
  ru | молоко́ | мо́локо
  he | שָׁלוֹם | שִׁלוֹם
  ar | سأل | سال
  hr | kuća | kuca
  lv | māja | maja
  el | νερό | νερο
  hi | किताब | कताब
  en | won't | wont
  en | neither…nor… | neithernor
  en | the dogs' bowls | the dogs'bowls
  en | somebody | sb
  en | somebody | someone
  en | Sb | somebody
  en | remind sb of sth | remind something of somebody
  de | jdm helfen | jemanden helfen
  fr | la chèvre | le chèvre
  fr | la chèvre | chevre
  fr | l'eau | la eau
  it | lo zaino | il zaino
  de | das Mädchen | die Mädchen
  nl | het huis | de huis
  sv | ett hus | en hus
  en | an apple | a apple
  en | to speak | the speak
  en | a little | little
  fr | un peu | peu
  fr | se laver | laver
  en | cat | cat, dog
  en | cat | ...`)

const WITHOUT_ARTICLE = rows(`
  fr | la chèvre | chèvre
  fr | l’eau | eau
  fr | de la confiture | confiture
  es | el año | año
  de | der Hund | Hund
  it | un'amica | amica
  it | gli occhi | occhi
  pt-BR | a cabra | cabra
  ca | l'aigua | aigua
  nl | het huis | huis
  el | η γάτα | γάτα
  sv | ett hus | hus
  da | en hund | hund
  no | ei bok | bok`)

describe.each(ASKED_BY)('asked by %s', (askedBy) => {
  const notMarked = (expected: Mark, table: [string, string, string][]) =>
    table.filter((row) => mark(...row, { askedBy }) !== expected)

  it('takes either way of writing the same word', () => {
    expect(notMarked('right', SAME_BOTH_WAYS)).toEqual([])
    expect(
      notMarked(
        'right',
        SAME_BOTH_WAYS.map(([language, one, other]) => [language, other, one]),
      ),
    ).toEqual([])
  })
  it('takes stand-ins in full, and a bare infinitive', () => expect(notMarked('right', RIGHT)).toEqual([]))
  it('lets no real mistake pass', () => expect(notMarked('wrong', WRONG)).toEqual([]))
  it('asks for an article that tells a gender', () =>
    expect(notMarked('needs-article', WITHOUT_ARTICLE)).toEqual([]))
})

it.each<[string, string, string, Changes, Mark, Mark]>([
  ['en', 'the goat', 'goat', {}, 'right', 'needs-article'],
  ['en', 'the goat', 'a goat', {}, 'right', 'wrong'],
  ['en', 'goat', 'the goat', {}, 'right', 'wrong'],
  ['en', 'to get up', 'get up', {}, 'right', 'wrong'],
  ['en', 'to speak, to talk', 'speak', {}, 'right', 'right'],
  ['en', 'to speak', 'talk / speak', { also: ['to talk'] }, 'right', 'right'],
  ['en', 'remind somebody', 'remind sb', {}, 'right', 'wrong'],
  ['fr', 'chèvre', 'la chèvre', { note: 'f' }, 'right', 'wrong'],
  ['fr', 'chèvre', 'le chèvre', { note: 'nf' }, 'wrong', 'wrong'],
  ['es', 'mesa', 'el mesa', { note: 'f' }, 'wrong', 'wrong'],
  ['es', 'libro', 'el libro', { note: 'm' }, 'right', 'wrong'],
  ['es', 'libro', 'la libro', { note: 'el' }, 'wrong', 'wrong'],
  ['de', 'Haus', 'der Haus', { note: 'das' }, 'wrong', 'wrong'],
  ['fr', 'le vélo', 'la bicyclette', { synonyms: [{ word: 'la bicyclette' }] }, 'another-word', 'wrong'],
  ['fr', 'le vélo', 'bicyclette', { synonyms: [{ word: 'la bicyclette' }] }, 'another-word', 'wrong'],
  ['fr', 'le vélo', 'le bicyclette', { synonyms: [{ word: 'la bicyclette' }] }, 'wrong', 'wrong'],
])(
  'in %s, %j typed as %j with %j is %s by meaning and %s by sound',
  (language, word, typed, changes, ...marks) => {
    const marked = (askedBy: Question['askedBy']) => mark(language, word, typed, { ...changes, askedBy })
    expect([marked('meaning'), marked('sound')]).toEqual(marks)
    expect([marked('picture'), marked('shown')]).toEqual(marks)
  },
)

it.each<[string, string, string, Changes, Mark]>([
  ['fr', 'élève', 'eleve', { accents: 'relaxed' }, 'right'],
  ['es', 'año', 'ano', { accents: 'relaxed' }, 'wrong'],
  ['ru', 'молоко́', 'мо́локо', { accents: 'relaxed' }, 'right'],
  ['fr', 'la chèvre', 'chevre', { accents: 'relaxed' }, 'needs-article'],
  ['de', 'der Hund', 'der hund', { capitals: true }, 'wrong'],
  ['de', 'der Hund', 'hund', { capitals: true }, 'wrong'],
  ['fr', 'Œuvre', 'Oeuvre', { capitals: true }, 'right'],
  ['en', 'ice cream', 'icecream', {}, 'wrong'],
  ['en', 'ice cream', 'ICE-CREAM', { isLettersOnly: true }, 'right'],
  ['zh', '你好', 'ni3hao3', { reading: 'nǐ hǎo' }, 'right'],
  ['zh', '你好', '你好', { reading: 'nǐ hǎo' }, 'right'],
  ['zh', '你好', 'ni4hao3', { reading: 'nǐ hǎo' }, 'wrong'],
])('in %s, %j typed as %j with %j is %s', (language, word, typed, changes, expected) =>
  expect(mark(language, word, typed, changes)).toBe(expected),
)

describe('in every language and under every setting', () => {
  const cases = fc.constantFrom(...Object.entries(LANGUAGES)).chain(([language, { letters }]) =>
    fc.record({
      language: fc.constant(language),
      word: fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 8 }),
      changes: fc.record({
        askedBy: fc.constantFrom(...ASKED_BY),
        accents: fc.constantFrom(...ACCENTS),
        capitals: fc.boolean(),
        isLettersOnly: fc.boolean(),
      }),
    }),
  )
  const holds = (typedOf: (word: string) => string, expected: Mark) =>
    fc.assert(
      fc.property(cases, ({ language, word, changes }) => {
        expect(mark(language, word, typedOf(word), changes)).toBe(expected)
      }),
      { seed: 1, numRuns: 300 },
    )

  it('takes the word however its text is composed or padded', () =>
    holds((word) => ` ${word.normalize('NFD')}\u200b… `, 'right'))
  it('refuses a letter too many', () => holds((word) => `${word}q`, 'wrong'))
})
