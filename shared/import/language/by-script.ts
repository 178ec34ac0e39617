/** Scripts by their ISO 15924 codes. The first four are each shared by languages that must be told apart. */
// prettier-ignore
const SCRIPTS = [
  'Latn', 'Cyrl', 'Arab', 'Deva',
  'Grek', 'Hebr', 'Armn', 'Geor', 'Thai', 'Hani', 'Hira', 'Kana', 'Hang', 'Beng', 'Taml', 'Telu', 'Knda', 'Mlym',
  'Gujr', 'Guru', 'Orya', 'Sinh', 'Ethi', 'Khmr', 'Laoo', 'Mymr', 'Tibt',
]
const SHARED_SCRIPTS = SCRIPTS.slice(0, 4)

/** The script of a list's words. */
export interface Script {
  /** Finds a letter of it. */
  letter: RegExp
  /** The language that is most often written in it. */
  usualLanguage: string
  isShared: boolean
}

const letterOf = (code: string): RegExp => new RegExp(`\\p{Script=${code}}`, 'u')

/** The script that most of the words are in, if it is a known one. Any kana makes Han characters Japanese. */
export function scriptOfWords(words: readonly string[]): Script | undefined {
  const counts = SCRIPTS.map(letterOf).map((letter) => words.filter((word) => letter.test(word)).length)
  const most = Math.max(...counts)
  // Of two scripts in the same words, such as characters with their pinyin, Latin is the one that explains.
  const main = SCRIPTS[counts.lastIndexOf(most)]
  if (!main || most === 0) return undefined
  const hasKana = words.some((word) => /[\p{Script=Hira}\p{Script=Kana}]/u.test(word))
  const code = main === 'Hani' && hasKana ? 'Hira' : main
  return {
    letter: letterOf(code),
    usualLanguage: new Intl.Locale(`und-${code}`).maximize().language,
    isShared: SHARED_SCRIPTS.includes(code),
  }
}
