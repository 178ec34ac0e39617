import { rowFor } from '../languages'
import { withPlainApostrophes } from './variants'

const RUSSIAN = 'кто кого кому кем ком что чего чему чем чём где куда как чей'
  .split(' ')
  .map((word) => `${word}-либо, ${word}-нибудь, ${word}-то = ${word}-л ${word}-н`)

const HUNGARIAN = ['', 't', 'nek', 'vel', 're', 'ről', 'től', 'hez', 'ben'].flatMap((ending) => [
  `valaki${ending} = vki${ending}`,
  `valami${ending} = vmi${ending}`,
])

/** The words that stand for a person or a thing in a phrase, and after `=` how dictionaries shorten them. */
const STAND_INS: Readonly<Record<string, readonly string[]>> = {
  en: ['somebody, someone = sb sbd sby smb s.b s.o', 'something = sth sthg smth s.th', 'somewhere = swh'],
  fr: ["quelqu'un = qn qqn qqun qq'un", 'quelque chose = qch qqch qqchose qc qqc', 'quelque part = qqp'],
  de: [
    'jemandem = jdm jmdm jm j-m',
    'jemanden = jdn jmdn jn j-n',
    'jemandes = jds jmds j-s',
    'jemand = jd jmd',
    'etwas = etw',
  ],
  es: ['alguien = algn alg algu'],
  it: ['qualcuno = qn qcn qlcu qlcn qno', 'qualcosa, qualche cosa = qc qcs qlco qlcs qlc qsa'],
  pt: ['alguém = alg'],
  nl: ['iemand = iem iemd'],
  sv: ['någon = ngn', 'något = ngt', 'någons = ngns'],
  da: ['nogen = ngn', 'noget = ngt'],
  fi: ['joku = jku', 'jokin = jk', 'jotakin, jotain = jtk', 'jotakuta = jkta', 'jollekulle = jklle'],
  la: [
    'aliquis = alqs',
    'aliquid = alqd',
    'aliquem = alqm',
    'alicui = alci',
    'alicuius = alcis',
    'aliquo = alqo',
  ],
  el: ['κάποιον, κάποιος = κπ', 'κάτι = κτ'],
  hu: HUNGARIAN,
  ru: RUSSIAN,
}

/** One stand-in, with patterns that find it in a text whose apostrophes are plain. */
export interface StandIn {
  /** How it is said. */
  word: string
  shortened: RegExp
  inFull: RegExp
}

const anyOf = (words: string[], after: string): RegExp =>
  new RegExp(
    `(?<![\\p{L}\\p{N}-])(?:${words.join('|').replaceAll('.', '\\.')})(?![\\p{L}\\p{N}-])${after}`,
    'giu',
  )

/** The stand-ins of a language. */
export const standInsOf = (language: string): StandIn[] =>
  (rowFor(STAND_INS, language) ?? []).map((row) => {
    const [full = '', short = ''] = row.split(' = ')
    const words = full.split(', ')
    return {
      word: words[0] ?? '',
      shortened: anyOf(short.split(' '), '(?:\\.(?!\\.))?'),
      inFull: anyOf(words, ''),
    }
  })

/** A text with these stand-ins written in one way, however it had them. */
export const withStandIns = (text: string, standIns: readonly StandIn[]): string =>
  standIns.reduce(
    (result, { word, shortened, inFull }) => result.replace(inFull, word).replace(shortened, word),
    withPlainApostrophes(text),
  )

/** A phrase as it is said: `remind sb of sth` is "remind somebody of something". A lone `Sb` is left to be antimony. */
export const withStandInsInFull = (text: string, language: string): string =>
  /\S[ /]+\S/.test(text)
    ? standInsOf(language).reduce((result, { word, shortened }) => result.replace(shortened, word), text)
    : text
