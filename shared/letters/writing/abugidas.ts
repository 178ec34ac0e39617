import { isSign, signedLetter, type Letter, type LetterRules, type Script } from './script'

/** A virama that ties the next consonant on. Tamil's does not, and Sinhala's only with a joiner. */
const TIE = /(?:[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2]\u200d?|\u0dca\u200d)$/u

/** Systems disagree on which signs and conjuncts are one grapheme, so none of it is left to them. */
const joins = (before: string, after: string): boolean =>
  /^\p{M}/u.test(after) || (TIE.test(before) && /^(?=\p{L})[\u0900-\u17ff]/u.test(after))

function read(text: string, { isStrict, own }: LetterRules): Letter {
  const parts = text.normalize().match(/[\p{L}\p{M}]/gu) ?? []
  // Tone marks and the nukta are this script's accents. Vowel signs always count.
  const counted = parts.filter((part) => isStrict || !isSign(part) || !own.areAlike(`a${part}`, 'a'))
  const letters = parts.filter((part) => !isSign(part))
  return signedLetter(parts.join(''), letters, parts.filter(isSign), counted.join(''))
}

const abugida = (name: string, pattern: RegExp, usualLanguage: string, joinedAt = 0.85): Script => ({
  name,
  pattern,
  usualLanguage,
  joins,
  hasSignKeys: 'always',
  read,
  joinedAt,
})

/** The scripts of South and South-East Asia, where a cell is a consonant or a conjunct with its signs. */
export const ABUGIDAS: readonly Script[] = [
  abugida('devanagari', /^\p{Script=Devanagari}/u, 'hi'),
  abugida('thai', /^\p{Script=Thai}/u, 'th'),
  abugida('bengali', /^\p{Script=Bengali}/u, 'bn'),
  abugida('gurmukhi', /^\p{Script=Gurmukhi}/u, 'pa'),
  abugida('gujarati', /^\p{Script=Gujarati}/u, 'gu'),
  abugida('odia', /^\p{Script=Oriya}/u, 'or', 0.75),
  abugida('tamil', /^\p{Script=Tamil}/u, 'ta', 0.7),
  abugida('telugu', /^\p{Script=Telugu}/u, 'te', 0.7),
  abugida('kannada', /^\p{Script=Kannada}/u, 'kn', 0.7),
  abugida('malayalam', /^\p{Script=Malayalam}/u, 'ml', 0.7),
  abugida('sinhala', /^\p{Script=Sinhala}/u, 'si', 0.7),
  abugida('lao', /^\p{Script=Lao}/u, 'lo'),
  abugida('khmer', /^\p{Script=Khmer}/u, 'km', 0.7),
  abugida('myanmar', /^\p{Script=Myanmar}/u, 'my', 0.7),
]
