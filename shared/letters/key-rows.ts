import type { Settings } from '../players/settings'
import { createAlphabet, type Spelling } from './alphabet'
import { scriptFor } from './scripts'
import { isSign, type Layout } from './writing/script'

/** A plain letter's key and then its accented ones. They stay together on one row. An empty one is a gap. */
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
  const { keysWriting } = createAlphabet({ language, accents: 'relaxed' })
  const groups = new Map<string, KeyGroup>()
  for (const key of keys) {
    const [plain = key] = keysWriting(key)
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

/** The rows of a table without the columns that are not in use. Other keys go in columns after a gap. */
function tableRows(keys: readonly string[], rows: readonly string[]): KeyGroup[][] {
  const isUsed = (column: number): boolean => rows.some((row) => keys.includes(row.charAt(column)))
  const others = keys.filter((key) => !rows.join('').includes(key))
  const width = Math.ceil(others.length / rows.length)
  return rows.map((row, at) => {
    const own = [...row].filter((_, column) => isUsed(column))
    const more = Array.from({ length: width }, (_, column) => others[at * width + column] ?? '')
    return [...own, ...(width > 0 ? ['', ...more] : [])].map((key) => (keys.includes(key) ? [key] : []))
  })
}

/** The rows that a script asks for, if it has most of its keys here. Other keys go under them. */
function scriptRows(keys: readonly string[], { rows, isTable }: Layout): KeyGroup[][] | undefined {
  const others = keys.filter((key) => !rows.join('').includes(key)).map((key) => [key])
  if (keys.length - others.length < FEWEST_ON_A_KEYBOARD) return undefined
  if (isTable) return tableRows(keys, rows)
  const own = rows.map((row) => [...row].filter((key) => keys.includes(key)).map((key) => [key]))
  return [...own, ...(others.length > (own[0]?.length ?? 0) ? evenRows(others) : [others])]
}

function letterRows(keys: readonly string[], { spelling, order, homeLanguage }: KeyLayout): KeyGroup[][] {
  const { layouts } = scriptFor(keys[0] ?? '')
  const layout = layouts?.[order] ?? layouts?.alphabet
  const rows = layout && scriptRows(keys, layout)
  if (rows) return rows
  const groups = grouped(keys, spelling)
  if (order === 'alphabet') return evenRows(groups)
  const keyboard = OTHER_KEYBOARDS[spelling.language.split('-')[0] ?? ''] ?? LATIN_KEYBOARDS[homeLanguage]
  return keyboardRows(groups, keyboard ?? QWERTY) ?? evenRows(groups)
}

/** The on-screen keys in rows, from those of a round, which come in alphabetical order. Signs come last. */
export function keyRows(keys: readonly string[], layout: KeyLayout): KeyGroup[][] {
  const signs = keys.filter(isSign).map((sign) => [sign])
  const letters = keys.filter((key) => !isSign(key))
  const signRows = signs.length > LONGEST_KEYBOARD_ROW ? evenRows(signs) : [signs]
  return [...letterRows(letters, layout), ...signRows].filter((row) => row.length > 0)
}
