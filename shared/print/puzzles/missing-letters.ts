import { createRandom, shuffled, type Random } from '../../game/random'
import { graphemesOf, isLetter } from '../../letters/graphemes'
import { clueOf, phraseOf, type LeftOut, type PuzzleSource } from './puzzle'

/** A word as it is written, spaces and punctuation included, with some of its letters to fill in. */
export interface GappedWord {
  word: string
  clue: string | undefined
  picture?: string | undefined
  cells: { text: string; isMissing: boolean }[]
}

export interface MissingLetters {
  words: GappedWord[]
  leftOut: LeftOut[]
}

const MISSING_SHARE = 0.4
const ATTEMPTS = 8

/** The places of the letters to take out. The first of each word stays if there is another, and gaps keep apart if they can. */
function chooseGaps(cells: readonly string[], random: Random): Set<number> {
  const letters = cells.flatMap((cell, index) => (isLetter(cell) ? [index] : []))
  const count = Math.max(1, Math.round(letters.length * MISSING_SHARE))
  const inner = letters.filter((index) => letters.includes(index - 1))
  const gaps = new Set<number>()
  for (const index of shuffled(inner.length > 0 ? inner : letters.slice(-1), random))
    if (gaps.size < count && !gaps.has(index - 1) && !gaps.has(index + 1)) gaps.add(index)
  return gaps
}

/** Gaps that no other word of the sheet would fill, if a few tries find any: not `c_t` beside `cat` and `cut`. */
function clearGaps(cells: readonly string[], all: readonly string[][], random: Random): Set<number> {
  const rivals = all.filter((other) => other.length === cells.length && other.join('') !== cells.join(''))
  const isClear = (gaps: Set<number>): boolean =>
    rivals.every((other) => other.some((cell, index) => !gaps.has(index) && cell !== cells[index]))
  let gaps = chooseGaps(cells, random)
  for (let tries = 1; tries < ATTEMPTS && !isClear(gaps); tries++) gaps = chooseGaps(cells, random)
  return gaps
}

/** The words in the list's order, with letters missing, but none of an article or a stand-in. A word of one letter needs a clue. */
export function makeMissingLetters({ entries, language, seed }: PuzzleSource): MissingLetters {
  const random = createRandom(seed)
  const phrases = entries.map((entry) => phraseOf(entry.word, entry.language ?? language))
  const all = phrases.map(({ asked }) => graphemesOf(asked))
  const given = (text = '') => graphemesOf(text).map((cell) => ({ text: cell, isMissing: false }))
  const sheet: MissingLetters = { words: [], leftOut: [] }
  for (const [place, entry] of entries.entries()) {
    const { word, picture } = entry
    const cells = all[place] ?? []
    const clue = clueOf(entry, language)
    if (cells.filter(isLetter).length < (clue || picture ? 1 : 2)) {
      sheet.leftOut.push({ word, reason: 'too-short' })
      continue
    }
    const gaps = clearGaps(cells, all, random)
    sheet.words.push({
      word,
      clue,
      picture,
      cells: [
        ...given(phrases[place]?.before),
        ...cells.map((text, index) => ({ text, isMissing: gaps.has(index) })),
        ...given(phrases[place]?.after),
      ],
    })
  }
  return sheet
}

const JOINER = '\u200d'
const ARABIC_LETTER = /^(?=\p{L})(?!ء)\p{sc=Arabic}/u
/** The Arabic letters that never join the one after them. */
const STANDS_APART = /^[آأؤإاةدذرزوٱ-ٳڈ-ڙۀۃ-ۋۍۏےۓە]/u

const areJoined = (before = '', after = ''): boolean =>
  ARABIC_LETTER.test(before) && !STANDS_APART.test(before) && ARABIC_LETTER.test(after)

/** A word as runs of shown letters and single missing ones. Arabic letters keep their joined shapes beside a gap. */
export function runsOf(cells: GappedWord['cells']): GappedWord['cells'] {
  const runs: GappedWord['cells'] = []
  for (const [index, { text, isMissing }] of cells.entries()) {
    const last = runs.at(-1)
    const joiner = areJoined(cells[index - 1]?.text, text) ? JOINER : ''
    if (last && !last.isMissing && !isMissing) last.text += text
    else {
      if (last) last.text += joiner
      runs.push({ text: joiner + text, isMissing })
    }
  }
  return runs
}

/** The cells of each word of a phrase, between which alone a line may break. */
export function wordsOf(cells: GappedWord['cells']): GappedWord['cells'][] {
  const words: GappedWord['cells'][] = [[]]
  for (const cell of cells)
    if (/^\s/.test(cell.text)) words.push([])
    else words.at(-1)?.push(cell)
  return words
}
