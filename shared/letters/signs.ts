import { spelledOut } from '../game/round'
import { createAlphabet, type Spelling } from './alphabet'
import { isLetter } from './graphemes'
import { splitOptionalMarks, usualFormOf, withPlainApostrophes } from './marking/variants'

/** What decides whether two spellings are the same. */
export interface Strictness extends Spelling {
  capitals: boolean
}

/** One character of a spelling: as it was written, and what it is compared by. */
export interface Sign {
  text: string
  key: string
  /** Its marks of stress, length or vowels, which are no part of the key. None when accents are relaxed. */
  optionalMarks: string[]
}

/** An ellipsis, a blank or a wave dash stands for left-out words. It parts words as a space does, and so does a comma. */
const GAP = /…|⋯|\.(?: ?\.)+|_{2,}|[~～〜]|(?<=\p{L})[,;](?=\p{L})/gu
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u

/** The key of a character that is no letter. Only spaces, hyphens, apostrophes and digits have one. */
function keyOfOther(text: string): string {
  if (text === "'") return text
  if (/^\p{Pd}$/u.test(text)) return '-'
  if (/^\s/.test(text)) return ' '
  return /^\p{Nd}$/u.test(text) ? text.normalize('NFKC') : ''
}

function signOf(text: string, rules: Strictness): Sign {
  const plain = withPlainApostrophes(text)
  if (!isLetter(plain)) return { text, key: keyOfOther(plain), optionalMarks: [] }
  const { bare, marks } = splitOptionalMarks(text, rules.language)
  const isCapital = rules.capitals && text !== text.toLowerCase()
  const key = usualFormOf(spelledOut(bare, createAlphabet(rules), rules), rules.language)
  return { text, key: (isCapital ? '^' : '') + key, optionalMarks: rules.accents === 'strict' ? marks : [] }
}

/** Whether a space is needed after this sign. Printers differ after an elision (`σ' αγαπώ`), which English lacks. */
const needsSpace = (before: Sign | undefined, language: string): boolean =>
  before !== undefined &&
  before.key !== ' ' &&
  !UNSPACED.test(before.key) &&
  (before.key !== "'" || /^en\b/.test(language))

/** The characters of a text that count in its spelling. Spaces at the ends or in a run do not. */
export function signsOf(written: string, rules: Strictness): Sign[] {
  const text = written
    .replace(/\p{Cf}/gu, '')
    .normalize()
    .replace(GAP, ' ')
  const signs = createAlphabet(rules)
    .cellsOf(text)
    .map((cell) => signOf(cell, rules))
    .filter(({ key }) => key !== '')
  const last = signs.findLastIndex(({ key }) => key !== ' ')
  return signs.filter(
    ({ key }, at) => key !== ' ' || (at < last && needsSpace(signs[at - 1], rules.language)),
  )
}

/** What tells one try from another. */
export const spellingOf = (text: string, rules: Strictness): string =>
  signsOf(text, rules)
    .map(({ key, optionalMarks }) => key + optionalMarks.join(''))
    .join('')
