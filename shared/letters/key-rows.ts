import type { Settings } from '../state/settings'
import { createAlphabet, type Spelling } from './alphabet'

/** A plain letter's key and then its accented ones. They stay together on one row. */
export type KeyGroup = string[]

/** How the keys are set out. */
export interface KeyLayout {
  spelling: Spelling
  order: Settings['keyOrder']
  /** The player's own language, which tells what Latin keyboard they know. */
  homeLanguage: string
}

const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm'
const LATIN_KEYBOARDS: Readonly<Record<string, string>> = {
  fr: 'azertyuiop qsdfghjklm wxcvbn',
  de: 'qwertzuiopü asdfghjklöä yxcvbnm',
  es: 'qwertyuiop asdfghjklñ zxcvbnm',
  sv: 'qwertyuiopå asdfghjklöä zxcvbnm',
}
const OTHER_KEYBOARDS: Readonly<Record<string, string>> = {
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбю',
  uk: 'йцукенгшщзхї фівапролджє ячсмитьбюґ',
  el: 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
}

/** With fewer of its letters in play than this, a keyboard's layout is of no help. */
const FEWEST_ON_A_KEYBOARD = 20
/** The keys of a longer row would be too narrow to press. */
const LONGEST_KEYBOARD_ROW = 25

const countKeys = (groups: readonly KeyGroup[]): number => groups.flat().length

function grouped(keys: readonly string[], { language, accents }: Spelling): KeyGroup[] {
  if (accents === 'relaxed') return keys.map((key) => [key])
  const { keysFinding } = createAlphabet({ language, accents: 'relaxed' })
  const groups = new Map<string, KeyGroup>()
  for (const key of keys) {
    const [relaxed = key, plain = relaxed] = keysFinding(key)
    const group = groups.get(plain) ?? []
    groups.set(plain, key === plain ? [key, ...group] : [...group, key])
  }
  return [...groups.values()]
}

/** Rows of nearly the same length. */
function evenRows(groups: readonly KeyGroup[]): KeyGroup[][] {
  const rows: KeyGroup[][] = []
  const left = [...groups]
  for (let rowsLeft = Math.max(2, Math.ceil(Math.sqrt(countKeys(groups) / 7))); rowsLeft > 0; rowsLeft--) {
    const length = Math.ceil(countKeys(left) / rowsLeft)
    const row: KeyGroup[] = []
    while (left[0] && countKeys(row) + left[0].length / 2 <= length) row.push(...left.splice(0, 1))
    rows.push(row)
  }
  return rows.filter((row) => row.length > 0)
}

/** The rows of a keyboard, if the keys suit it. One that it lacks follows its plain letter, or ends the last row. */
function keyboardRows(groups: readonly KeyGroup[], keyboard: string): KeyGroup[][] | undefined {
  const placeOf = ([key = '']: KeyGroup): string =>
    [key, key.normalize('NFD').charAt(0)].find((letter) => keyboard.includes(letter)) ?? ''
  const at = (place: string): KeyGroup[] => groups.filter((group) => placeOf(group) === place)
  const rows = keyboard.split(' ').map((row) => [...row].flatMap(at))
  if (rows.flat().length < FEWEST_ON_A_KEYBOARD) return undefined
  rows.at(-1)?.push(...at(''))
  return rows.some((row) => countKeys(row) > LONGEST_KEYBOARD_ROW) ? undefined : rows
}

/** The on-screen keys in rows, from those of a round, which come in alphabetical order. */
export function keyRows(keys: readonly string[], { spelling, order, homeLanguage }: KeyLayout): KeyGroup[][] {
  const groups = grouped(keys, spelling)
  if (order === 'alphabet') return evenRows(groups)
  const keyboard = OTHER_KEYBOARDS[spelling.language.split('-')[0] ?? ''] ?? LATIN_KEYBOARDS[homeLanguage]
  return keyboardRows(groups, keyboard ?? QWERTY) ?? evenRows(groups)
}
