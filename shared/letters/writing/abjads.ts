import { smallFormOf } from '../small-form'
import { joinedIn } from './alphabetic'
import { signedLetter, wholeLetter, type Letter, type LetterRules, type Script } from './script'

/** Letters that differ only by a keyboard's country. Each counts as the first of its set that the language has. */
const SAME_LETTER = ['كک', 'يی']
/** The same with relaxed accents, where a hamza, a madda or two dots make no difference. */
const SAME_WHEN_RELAXED = ['اأإآٱ', 'هہةۀۃۂ', 'يیىئ', 'وؤ', 'كک', 'ےۓ']

function arabicKeyOf(letter: string, { language, isStrict, own }: LetterRules): string {
  // Uyghur writes its vowels with these very differences.
  if (/^ug\b/.test(language)) return letter
  if (isStrict && own.listedAs(letter)) return letter
  const alike = [
    ...((isStrict ? SAME_LETTER : SAME_WHEN_RELAXED).find((set) => set.includes(letter)) ?? letter),
  ]
  return alike.find(own.listedAs) ?? (isStrict ? letter : (alike[0] ?? letter))
}

/** A letter with any vowel points. They never have to be guessed, and have keys only when accents are strict. */
function readPointed(text: string, rules: LetterRules, keyOf: (letter: string) => string): Letter {
  const small = smallFormOf(text, rules.language)
  const plain = (joinedIn(small)?.join('') ?? small).match(/\p{L}/gu) ?? []
  const letters = plain.map((letter) => keyOf(smallFormOf(letter, rules.language)))
  const points = small.match(/\p{M}/gu) ?? []
  if (points.length > 0 && (rules.isStrict || letters.length === 0))
    return signedLetter(small, letters, points)
  return wholeLetter(letters.length === 1 ? (letters[0] ?? small) : small, letters)
}

export const ARABIC: Script = {
  name: 'arabic',
  pattern: /^[\p{Script=Arabic}\u064b-\u0655\u0670]/u,
  usualLanguage: 'ar',
  hasSignKeys: 'when-strict',
  read: (text, rules) => readPointed(text, rules, (letter) => arabicKeyOf(letter, rules)),
  joinedAt: 1,
}

export const HEBREW: Script = {
  name: 'hebrew',
  pattern: /^\p{Script=Hebrew}/u,
  usualLanguage: 'he',
  hasSignKeys: 'when-strict',
  read: (text, rules) => readPointed(text, rules, (letter) => letter),
}
