import { spelledOut } from '../game/round'
import { createAlphabet, type Spelling } from './alphabet'
import { isLetter } from './graphemes'

/** What decides whether two spellings are the same. */
export interface Strictness extends Spelling {
  capitals: boolean
}

/** One character of a spelling: as it was written, and what it is compared by. */
export interface Sign {
  text: string
  key: string
}

const APOSTROPHE = /^['’‘ʼʻ`´′＇׳]$/
const HYPHEN = /^\p{Pd}$/u

/** The key of a character that is no letter. Only spaces, hyphens, apostrophes and digits have one. */
function keyOfOther(text: string): string {
  if (APOSTROPHE.test(text)) return "'"
  if (HYPHEN.test(text)) return '-'
  if (/^\s/.test(text)) return ' '
  return /^\p{Nd}$/u.test(text) ? text.normalize('NFKC') : ''
}

/** The characters of a text that count in its spelling. Spaces at the ends or in a run do not. */
export function signsOf(written: string, rules: Strictness): Sign[] {
  const alphabet = createAlphabet(rules)
  const keyOf = (text: string): string => {
    if (!isLetter(text)) return keyOfOther(text)
    const isCapital = rules.capitals && text !== text.toLowerCase()
    return (isCapital ? '^' : '') + spelledOut(text, alphabet, rules)
  }
  const signs = alphabet
    .cellsOf(written.replace(/\p{Cf}/gu, '').normalize())
    .map((text) => ({ text, key: keyOf(text) }))
    .filter(({ key }) => key !== '')
  const last = signs.findLastIndex(({ key }) => key !== ' ')
  return signs.filter(({ key }, at) => key !== ' ' || (at < last && (signs[at - 1]?.key ?? ' ') !== ' '))
}

/** What a whole spelling is compared by. */
export const spellingOf = (text: string, rules: Strictness): string =>
  signsOf(text, rules)
    .map(({ key }) => key)
    .join('')
