import { createAlphabet, type Alphabet, type Spelling } from '../letters/alphabet'
import { isLetter } from '../letters/graphemes'
import { playedOf } from '../letters/reading'
import type { Entry } from '../import/word-list'

export const DEFAULT_LIVES = 7
export const MOST_LIVES = 26

export interface Rules extends Spelling {
  lives: number
}

export type Move =
  | { kind: 'letter'; key: string }
  | { kind: 'hint'; key: string }
  | { kind: 'word'; text: string }
  | { kind: 'show-clue' | 'give-up' | 'time-up' }

/** A round is this value and nothing more: all that is shown of it is derived by `viewOf`. */
export interface Round {
  readonly secret: string
  /** The word as it is written, when the secret is its reading. */
  readonly characters?: string
  readonly clue?: string
  /** Grammar or pronunciation, which shows beside the clue and is never guessed. */
  readonly note?: string
  /** Other forms, any of which wins as a guess of the whole word. */
  readonly also?: string[]
  readonly picture?: string
  readonly sound?: string
  readonly rules: Rules
  readonly moves: readonly Move[]
}

export interface Cell {
  text: string
  /** A free cell (a space, digit or punctuation mark) is shown from the start. */
  state: 'free' | 'hidden' | 'found'
  /** What shows of a hidden cell that is partly found: a vowel sign, or the four places of a Korean syllable. */
  parts?: readonly string[]
}

export type Outcome = 'playing' | 'won' | 'lost'

export interface RoundView {
  cells: Cell[]
  /** Every key used so far, by a guess or a hint. */
  guessed: ReadonlySet<string>
  /** Right and wrong keys, each in alphabetical order. */
  hits: string[]
  misses: string[]
  wrongWords: string[]
  /** Wrong letters and wrong words. A hint costs a life but is not an incorrect guess. */
  incorrect: number
  livesLeft: number
  outcome: Outcome
}

/** Whether a number of lives is one that a round can have. */
export const isValidLives = (lives: number): boolean =>
  Number.isInteger(lives) && lives >= 1 && lives <= MOST_LIVES

type Details = Pick<Round, 'clue' | 'note' | 'also' | 'picture' | 'sound'>

const detailsOf = ({ clue, note, also, picture, sound }: Details): Details => ({
  ...(clue ? { clue } : {}),
  ...(note ? { note } : {}),
  ...(also?.length ? { also } : {}),
  ...(picture ? { picture } : {}),
  ...(sound ? { sound } : {}),
})

/** A round with no moves yet. */
export const startRound = (entry: Entry, rules: Rules): Round => ({
  secret: playedOf(entry).normalize(),
  ...(entry.reading ? { characters: entry.word } : {}),
  ...detailsOf(entry),
  rules,
  moves: [],
})

/** The entry that a round was started from. */
export const entryOf = (round: Round): Entry => ({
  ...(round.characters ? { word: round.characters, reading: round.secret } : { word: round.secret }),
  ...detailsOf(round),
})

/** Every right answer. */
export const answersOf = ({
  secret,
  characters,
  also = [],
}: Pick<Round, 'secret' | 'characters' | 'also'>): string[] =>
  characters ? [secret, characters, ...also] : [secret, ...also]

/** The round with one more move. */
export const withMove = (round: Round, move: Move): Round => ({ ...round, moves: [...round.moves, move] })

/** What a whole-word guess is compared by: its letters as keys, with ligatures and ß written out. */
export function spelledOut(text: string, alphabet: Alphabet, { accents }: Spelling): string {
  const spelled = alphabet.cellsOf(text.normalize()).filter(isLetter).map(alphabet.writtenOut).join('')
  return accents === 'relaxed' ? spelled.replaceAll('ß', 'ss') : spelled
}

/** A timer that runs out just after the winning guess does not undo the win. */
function outcomeOf(cells: readonly Cell[], moves: readonly Move[], livesLeft: number): Outcome {
  if (livesLeft <= 0) return 'lost'
  if (cells.every(({ state }) => state !== 'hidden')) return 'won'
  return moves.some(({ kind }) => kind === 'give-up' || kind === 'time-up') ? 'lost' : 'playing'
}

/** The cell that a letter makes once these keys are used. */
export function cellOf(text: string, guessed: ReadonlySet<string>, alphabet: Alphabet): Cell {
  if (!isLetter(text)) return { text, state: 'free' }
  const sight = alphabet.sightOf(text, guessed)
  if (sight === 'all') return { text, state: 'found' }
  return { text, state: 'hidden', ...(sight === 'nothing' ? {} : { parts: sight }) }
}

/** A cell in plain text: `_` while it is hidden, and its parts in brackets while it is partly found. */
export const cellText = ({ text, state, parts }: Cell): string =>
  state !== 'hidden' ? text : parts ? `[${parts.join('')}]` : '_'

/** A text that `cellText` wrote, cell by cell. One that is partly found keeps its brackets. */
export const writtenCells = (text: string, { cellsOf }: Alphabet): string[] =>
  text.split(/(\[(?:◌|[_ㄱ-ㅣ]{2})[^\]]*\])/u).flatMap((piece, at) => (at % 2 ? [piece] : cellsOf(piece)))

/** What shows of such a cell, if it is partly found. */
export const partsIn = (cell: string): string | undefined => /^\[(.+)\]$/u.exec(cell)?.[1]

/** The keys used, and how many guesses found nothing. One that presses two keys is still one guess. */
function keysUsed(moves: readonly Move[], present: ReadonlySet<string>, alphabet: Alphabet) {
  const guessed = new Set<string>()
  let missed = 0
  for (const move of moves) {
    const fresh = 'key' in move ? alphabet.keysPressed(move.key).filter((key) => !guessed.has(key)) : []
    if (fresh.length > 0 && !fresh.some((key) => present.has(key))) missed++
    for (const key of fresh) guessed.add(key)
  }
  return { guessed, missed }
}

function replayed(round: Round, alphabet: Alphabet): RoundView {
  const { secret, rules, moves } = round
  const spell = (text: string): string => spelledOut(text, alphabet, rules)
  const words = moves.flatMap((move) => (move.kind === 'word' ? [move.text] : []))
  const wrongWords = words.filter((word) => !answersOf(round).map(spell).includes(spell(word)))
  const texts = alphabet.cellsOf(secret)
  const present = new Set(texts.filter(isLetter).flatMap(alphabet.keysFinding))
  const { guessed, missed } = keysUsed(moves, present, alphabet)
  const cells = texts.map((text) =>
    cellOf(text, words.length > wrongWords.length ? present : guessed, alphabet),
  )
  const sorted = [...guessed].sort(alphabet.compare)
  const hits = sorted.filter((key) => present.has(key))
  const misses = sorted.filter((key) => !present.has(key))
  const incorrect = missed + wrongWords.length
  const livesLeft = rules.lives - incorrect - moves.filter(({ kind }) => kind === 'hint').length
  const outcome = outcomeOf(cells, moves, livesLeft)
  return { cells, guessed, hits, misses, wrongWords, incorrect, livesLeft, outcome }
}

/** A round's view with the alphabet that it took, for a caller that goes on to make a move. */
export interface Replay {
  view: RoundView
  alphabet: Alphabet
}

/** Replays a round's moves, and keeps its alphabet. */
export function replayOf(round: Round): Replay {
  const alphabet = createAlphabet(round.rules)
  return { view: replayed(round, alphabet), alphabet }
}

/** Replays a round's moves. */
export const viewOf = (round: Round): RoundView => replayOf(round).view
