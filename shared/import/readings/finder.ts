import { most } from '../statistics'
import type { Row } from '../row'
import type { Entry, ReadChoices } from '../word-list'
import { HAS_HAN, openingKana, openingPinyin, openingReading, type Opening } from './match'
import { withoutRepeat } from './ruby'

/** What the first lines of a list say of its readings. */
export interface ReadingHabits {
  /** Pinyin then comes before kana, and a syllable may lack a tone. */
  isChinese: boolean
  /** Whether most clues open with their word's reading: `河流, hé liú a river`. */
  opensClues: boolean
}

const SAMPLED = 200
const SIGN_OF_CHINESE = /[ǎěǐǒǔǚ]|pinyin|拼音|^# ?language: ?(?:zh|chinese)/i
const CHARACTERS = /[\p{sc=Han}ぁ-ゖァ-ー]+/u
const JOINT = /^[\s,;:、，/|=)\]–—-]+/

const wordIn = (cell = ''): string => CHARACTERS.exec(cell)?.[0] ?? ''

function hasReadingBeside({ cells }: Row): boolean {
  const word = wordIn(cells.find((cell) => HAS_HAN.test(cell)))
  return cells.some((cell) => openingReading(word, cell.trim().replace(/^[([]/, '')))
}

/** Measures a list's habits. A column that the player has called clues holds clues. */
export function readingHabits(rows: readonly Row[], choices: ReadChoices): ReadingHabits {
  const first = rows.slice(0, SAMPLED)
  const inCharacters = first.filter(({ text }) => HAS_HAN.test(text))
  const areCluesGuessed = !rows[0]?.style.isOwn && !choices.tables && choices.clueColumn === undefined
  return {
    isChinese: /^zh/.test(choices.language ?? '') || first.some(({ text }) => SIGN_OF_CHINESE.test(text)),
    opensClues: areCluesGuessed && inCharacters.length > 0 && most(inCharacters, hasReadingBeside),
  }
}

/** Whether most cells of a column are nothing but the reading of the word in another. */
export function holdsReadings(word: number, column: number, rows: readonly (readonly string[])[]): boolean {
  const inCharacters = rows.filter((row) => HAS_HAN.test(row[word] ?? '') && row[column])
  const isRead = (row: readonly string[]): boolean => {
    const characters = wordIn(row[word])
    return openingReading(characters, withoutRepeat(characters, row[column]?.trim() ?? ''))?.rest === ''
  }
  return inCharacters.length > 0 && most(inCharacters, isRead)
}

type Match = (text: string) => Opening | undefined

/** A reading may be any of the parts of a note. */
function fromNote({ note = '', ...entry }: Entry, match: Match): Entry | undefined {
  const parts = note.split(', ').map((part) => withoutRepeat(entry.word, part))
  for (const place of parts.keys()) {
    const found = match(parts.slice(place).join(', '))
    if (!found || !/^(?:$| ?[,;、，/])/.test(found.rest)) continue
    const rest = [...parts.slice(0, place), found.rest.replace(JOINT, '')].filter(Boolean).join(', ')
    return { ...entry, reading: found.reading, ...(rest ? { note: rest } : {}) }
  }
  return undefined
}

function fromOtherForm({ also = [], ...entry }: Entry, match: Match): Entry | undefined {
  const form = also.find((other) => match(other)?.rest === '')
  const reading = form && match(form)?.reading
  const rest = also.filter((other) => other !== form)
  return reading ? { ...entry, reading, ...(rest.length > 0 ? { also: rest } : {}) } : undefined
}

function fromClue({ clue = '', ...entry }: Entry, match: Match): Entry | undefined {
  const found = match(clue.replace(/^[([]/, ''))
  const rest = found?.rest.replace(JOINT, '').replace(/^\(([^()]*)\)$/, '$1')
  return found && { ...entry, reading: found.reading, ...(rest ? { clue: rest } : {}) }
}

/** An entry with its reading taken out of its note, its other forms or the start of its clue. */
export function withReading(entry: Entry, { isChinese, opensClues }: ReadingHabits): Entry {
  const { word } = entry
  if (!(entry.note ?? entry.also ?? (opensClues && entry.clue)) || !HAS_HAN.test(word)) return entry
  const kana: Match = (text) => openingKana(word, text)
  const toned: Match = (text) => openingPinyin(word, text, true)
  const toneless: Match = (text) => openingPinyin(word, text, false)
  for (const match of isChinese ? [toned, toneless, kana] : [kana, toned]) {
    const read =
      fromNote(entry, match) ??
      fromOtherForm(entry, match) ??
      (opensClues ? fromClue(entry, match) : undefined)
    if (read) return read
  }
  return entry
}
