import { LANGUAGES, type Language } from '../../letters/languages'
import { scriptOf } from '../../letters/scripts'

/** Rough counts, in a thousand letters of a word list, of the letters that set a language apart. */
const TELLING_LETTERS: Readonly<Record<string, string>> = {
  en: 'é0.4',
  es: 'á6 é3 í7 ñ5 ó9 ú2 ü0.2',
  fr: 'à1 â2 æ0.02 ç1.5 é30 è7 ê2 ë0.3 î1 ï0.5 ô1.2 œ1 ù0.2 û0.7 ü0.02 ÿ0.02',
  de: 'ä8 ö5 ü8 ß3 é0.1',
  it: 'à4 è1.5 é0.4 ì1 ò1 ù1',
  pt: 'á6 â1.5 ã12 à0.3 ç8 é4 ê2 í4 ó4 ô1 õ1 ú1.5',
  nl: 'á0.05 é0.6 è0.2 ë1.5 í0.05 ï0.6 ó0.05 ö0.1 ú0.05 ü0.1',
  pl: 'ą9 ć7 ę10 ł20 ń3 ó9 ś7 ź1 ż9',
  sv: 'å14 ä19 ö16 é0.3',
  da: 'æ11 ø11 å7 é0.3',
  nb: 'æ2 ø12 å11 é0.4 è0.05 ê0.05 ó0.05 ò0.05 ô0.05',
  fi: 'å0.05 ä36 ö7 š0.1 ž0.05',
  tr: 'ç15 ğ10 ı42 ö8 ş17 ü19 â0.5 î0.1 û0.1',
  cs: 'á22 č12 ď0.5 é9 ě12 í26 ň1 ó0.5 ř12 š9 ť0.6 ú1.5 ů4 ý9 ž9',
  sk: 'á20 ä1 č12 ď1.5 é8 í12 ĺ0.2 ľ4 ň2 ó1 ô2 ŕ0.2 š9 ť6 ú8 ý10 ž8',
  hu: 'á35 é33 í6 ó12 ö11 ő10 ú4 ü6 ű3',
  ro: 'ă38 â8 î5 ș13 ț11 ş6 ţ5',
  ca: 'à6 ç2 è4 é4 í4 ï1 ò4 ó6 ú2 ü0.6',
  el: 'ά22 έ17 ή14 ί24 ό21 ύ11 ώ6 ϊ0.6 ΐ0.1 ϋ0.1 ΰ0.05 ς35 σ40',
  ru: 'ё4',
}

/** The share of a text that a language's other letters make up between them, where there are no counts. */
const UNCOUNTED_SHARE = 0.08
const FOREIGN_LETTER = 0.00001
/** Each letter in order of frequency is about this much rarer than the one before. */
const FALL = 0.88
const LATIN_ORDER = 'aeiornstlumdkcpgbvhfjzywxq'

/** The likelihood of a language, or of letters in it, as a natural logarithm. */
export interface LanguageFit {
  language: string
  odds: number
}

function frequenciesOf(tag: string, { letters, common }: Language): Map<string, number> {
  const order = [...(common ?? LATIN_ORDER)].filter((letter) => letters.includes(letter))
  const usual =
    order.length > 0 ? UNCOUNTED_SHARE / Math.max(10, letters.length - order.length) : 1 / letters.length
  const frequencies = new Map([...letters].map((letter) => [letter, usual]))
  order.forEach((letter, rank) => frequencies.set(letter, (1 - FALL) * FALL ** rank))
  for (const count of TELLING_LETTERS[tag]?.split(' ') ?? [])
    frequencies.set(count.charAt(0), Number(count.slice(1)) / 1000)
  return frequencies
}

const MODELS = Object.entries(LANGUAGES).map(([language, known]) => ({
  language,
  script: scriptOf(known.letters.charAt(0)),
  frequencies: frequenciesOf(language, known),
}))

/** How often each letter occurs in a text, whatever its case. */
export function countLetters(text: string): Map<string, number> {
  const counts = new Map<string, number>()
  for (const letter of text.replaceAll('İ', 'ı').toLowerCase().match(/\p{L}/gu) ?? [])
    counts.set(letter, (counts.get(letter) ?? 0) + 1)
  return counts
}

/**
 * The languages of a script, the likeliest to have written these letters first. A widely taught language
 * starts ahead. A letter from a to z counts for less, as the frequencies of those are only estimated.
 */
export function rankLanguages(counts: ReadonlyMap<string, number>, script: string): LanguageFit[] {
  const plain = [...counts].reduce((sum, [letter, count]) => sum + (letter <= 'z' ? count : 0), 0)
  const plainWeight = 0.5 / Math.sqrt(1 + plain / 100)
  return MODELS.filter((model) => model.script === script)
    .map(({ language, frequencies }, rank) => {
      let odds = -0.5 * Math.log(rank + 1) - rank / 5
      for (const [letter, count] of counts) {
        const weight = letter <= 'z' ? plainWeight : 1
        odds += weight * count * Math.log(frequencies.get(letter) ?? FOREIGN_LETTER)
      }
      return { language, odds }
    })
    .sort((a, b) => b.odds - a.odds)
}
