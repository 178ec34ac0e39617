import { createAlphabet } from '../letters/alphabet'
import { isLetter } from '../letters/graphemes'
import { boardOf, fitting, type Board } from './fitting'
import { createOdds } from './evil-odds'
import { createRandom, randomBelow, type Random } from './random'
import { viewOf, withMove, type Move, type Round } from './round'
import type { WordTable } from './word-table'

/** With fewer words of one shape there is nothing to dodge between. */
export const SMALLEST_FAMILY = 12

/** A family's chance of being kept goes by this power of its size. At 1 the game would be honest. */
const LIKING_FOR_SIZE = 2.5
/** A guess is good if it is this likely beside the likeliest letter, and likely if this share of the words has it. */
const GOOD = 0.75
const LIKELY = 0.25

/** A word to start from, or nothing if no shape has enough words. */
export function pickEvilStart(groups: ReadonlyMap<string, string[]>, random: Random): string | undefined {
  const large = [...groups.values()].filter((group) => group.length >= SMALLEST_FAMILY)
  let index = randomBelow(
    large.reduce((sum, group) => sum + group.length, 0),
    random,
  )
  for (const group of large) {
    if (index < group.length) return group[index]
    index -= group.length
  }
  return undefined
}

/** What a key would show of each of some words. Equal numbers look the same, and 0 shows nothing. */
interface Patterns {
  patterns: Uint32Array
  highest: number
}

function patternsOf({ cells, width }: WordTable, rows: Uint32Array, looks: Uint32Array): Patterns {
  const patterns = new Uint32Array(rows.length)
  // The pattern that follows from a pattern, a place and what shows there.
  const longer = new Map<number, number>()
  for (let index = 0; index < rows.length; index++) {
    const start = (rows[index] ?? 0) * width
    let pattern = 0
    for (let place = 0; place < width; place++) {
      const look = looks[cells[start + place] ?? 0] ?? 0
      if (look === 0) continue
      const step = (pattern * width + place) * (looks.length + 1) + look
      pattern = longer.get(step) ?? longer.set(step, longer.size + 1).size
    }
    patterns[index] = pattern
  }
  return { patterns, highest: longer.size }
}

/** How many words have each pattern. */
function sizesOf({ patterns, highest }: Patterns): Uint32Array {
  const sizes = new Uint32Array(highest + 1)
  for (let index = 0; index < patterns.length; index++) {
    const pattern = patterns[index] ?? 0
    sizes[pattern] = (sizes[pattern] ?? 0) + 1
  }
  return sizes
}

/** The place of one of some weights, by chance. */
function draw(weights: readonly number[], random: Random): number {
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0)
  return Math.max(
    0,
    weights.findIndex((weight) => (left -= weight) < 0),
  )
}

function rowsWith(wanted: number, rows: Uint32Array, { patterns }: Patterns): Uint32Array {
  const part = new Uint32Array(rows.length)
  let filled = 0
  for (let index = 0; index < rows.length; index++)
    if (patterns[index] === wanted) part[filled++] = rows[index] ?? 0
  return part.subarray(0, filled)
}

/** For each of a table's graphemes, a number for what shows of it after a guess, or 0 if the guess misses it. */
function looksAfter(key: string, { tried, spelling }: Board, { graphemes }: WordTable): Uint32Array {
  const { keysPressed, keysFinding, sightOf } = createAlphabet(spelling)
  const fresh = keysPressed(key).filter((each) => !tried.has(each))
  const guessed = new Set([...tried, ...fresh])
  const numbers = new Map<string, number>()
  return Uint32Array.from(graphemes, (cell) => {
    if (!isLetter(cell) || !keysFinding(cell).some((each) => fresh.includes(each))) return 0
    const sight = sightOf(cell, guessed)
    const look = sight === 'all' ? cell : String(sight)
    return numbers.get(look) ?? numbers.set(look, numbers.size + 1).size
  })
}

/** All that Evil goes by when a guess is made. */
interface Position {
  board: Board
  table: WordTable
  rows: Uint32Array
  lives: number
  random: Random
}

/**
 * The family to keep after a letter. A good letter is not refused when that would take the last life. Nor is a likely
 * one when that would leave more words than the lives can tell apart.
 */
function familyAfterLetter(key: string, { board, table, rows, lives, random }: Position): Uint32Array {
  const patterns = patternsOf(table, rows, looksAfter(key, board, table))
  const sizes = sizesOf(patterns)
  const drawn = draw(
    Array.from(sizes, (size) => size ** LIKING_FOR_SIZE),
    random,
  )
  const family = rowsWith(drawn, rows, patterns)
  const share = 1 - (sizes[0] ?? 0) / rows.length
  if (drawn !== 0 || share === 0 || (lives > 1 && share < LIKELY)) return family
  const odds = createOdds(board, table)
  const givesWay = !odds.isSureWin(family, lives - 1) && share >= GOOD * odds.bestShare(rows)
  return givesWay ? rowsWith(draw([0, ...sizes.subarray(1)], random), rows, patterns) : family
}

/** A whole word is refused while another fits, but for the last life if it was as good a guess as a letter. */
function familyAfterWord(text: string, { board, table, rows, lives }: Position): Uint32Array {
  const others = fitting({ ...board, wrongWords: [...board.wrongWords, text] }, table)
  const share = 1 - others.length / rows.length
  const givesWay = lives === 1 && share > 0 && share >= GOOD * createOdds(board, table).bestShare(rows)
  return givesWay ? rows.filter((row, at) => row !== others[at]).subarray(0, 1) : others
}

/** The words that the game keeps after a move. A guess is dodged, and a hint tells of the present secret. */
function familyAfter(round: Round, move: Move, table: WordTable, random: Random): Uint32Array {
  if (move.kind !== 'letter' && move.kind !== 'word') return fitting(boardOf(withMove(round, move)), table)
  const board = boardOf(round)
  const position = { board, table, rows: fitting(board, table), lives: viewOf(round).livesLeft, random }
  if (position.rows.length === 0) return position.rows
  return move.kind === 'word' ? familyAfterWord(move.text, position) : familyAfterLetter(move.key, position)
}

/** The number that settles Evil's choices in a round, given the round's id. Par is played against the same choices. */
export const evilSeedOf = (id: string): number =>
  [...id].reduce((seed, character) => (Math.imul(seed, 31) + character.charCodeAt(0)) | 0, 0)

/**
 * Makes a move, keeping a large family of words that fits it, and says how large that is. The secret is
 * swapped for a word that looks the same under every earlier move, so nothing that was shown can change.
 * A clue, a note or another form would not fit the new secret.
 */
export function playEvil(
  round: Round,
  move: Move,
  table: WordTable,
  seed = 0,
): { round: Round; size: number } {
  const random = createRandom(seed + round.moves.length)
  const family = familyAfter(round, move, table, random)
  const isGuess = move.kind === 'letter' || move.kind === 'word'
  const other = isGuess ? table.words[family[randomBelow(family.length, random)] ?? -1] : undefined
  const secret = other ?? round.secret
  return {
    round: withMove({ secret, rules: round.rules, moves: round.moves }, move),
    size: Math.max(1, family.length),
  }
}
