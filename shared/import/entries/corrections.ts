import { cleanText, shortened } from '../entry'
import type { Row } from '../row'
import { isReadingFor } from '../readings/match'
import { verdict, type Verdict } from '../verdict'
import type { Correction, Entry } from '../word-list'

/** The verdict of a line that is played because of, or with, the player's corrections. */
export const CORRECTED = verdict('word', 'corrected')
const UNTICKED = verdict('skipped', 'corrected')
const NONE: readonly Correction[] = []

/** The text by which a correction names a row. */
export function textOf({ text, isLine, cells }: Row): string {
  const lacksFirstCell = isLine && !text.startsWith('#') && cells.length > 1 && !cells[0]
  return shortened(lacksFirstCell ? cells.join(' ') : text)
}

/** Gives a way to find the corrections of a row. */
export function correctionsByRow(all: readonly Correction[] = NONE): (row: Row) => readonly Correction[] {
  const byText = new Map<string, Correction[]>()
  for (const one of all) byText.set(one.text, [...(byText.get(one.text) ?? []), one])
  return (row) => (byText.size > 0 && byText.get(textOf(row))) || NONE
}

/** Those of a line's corrections that hold for one of its words. */
export const correctionsOfWord = (corrections: readonly Correction[], word: string): readonly Correction[] =>
  corrections.length > 0 ? corrections.filter(({ of }) => of === undefined || of === word) : NONE

/** What the player's ticks make of a line's verdict, if there are any. */
export function ticked(ruled: Verdict, corrections: readonly Correction[]): Verdict | undefined {
  if (corrections.length === 0) return undefined
  const isUnticked = corrections.some(({ of, play }) => of === undefined && play === false)
  const isPlayed = ruled.role === 'word' || ruled.role === 'clue'
  if (isUnticked) return isPlayed ? UNTICKED : { ...ruled, sure: true }
  return corrections.some(({ play }) => play) ? CORRECTED : undefined
}

/** An entry with the word and the clue that the player typed. Its reading stays if it still fits. */
export function corrected(entry: Entry, { word, clue }: Correction): Entry {
  const { clue: oldClue, reading, ...rest } = entry
  const newWord = cleanText(word ?? '') || entry.word
  const newClue = clue === undefined ? oldClue : cleanText(clue)
  return {
    ...rest,
    word: newWord,
    ...(reading && isReadingFor(newWord, reading) ? { reading } : {}),
    ...(newClue ? { clue: newClue } : {}),
  }
}
