import type { Board } from '../game/fitting'
import { createAlphabet, type Spelling } from '../letters/alphabet'
import { isLetter } from '../letters/graphemes'
import { isSign } from '../letters/writing/script'
import {
  evidenceOf,
  inAny,
  likeliestFirst,
  mixed,
  wordBoardsOf,
  type Chances,
  type Evidence,
} from './evidence'
import { frequenciesOf } from './frequency'
import type { Knowledge } from './knowledge'
import { createLexicon, folded, type Fit, type Lexicon } from './lexicon'
import { lookAhead } from './look-ahead'

/** The lives that the guesser plays for unless it is told otherwise, and always for par. */
export const USUAL_LIVES = 6

/** All the words that nobody has listed are together as likely as this many words of the list. */
const UNLISTED_WEIGHT = 2000
/** Beside a list of its own, a word of the dictionary counts for this much. */
const DICTIONARY_WEIGHT = 0.1
/** With this many words of the list to go by, nothing else is asked. */
const PLENTY = 30
/** How many of the likeliest keys are played out, and what a sure hit is worth beside a sure win. */
const KEYS_PLAYED_OUT = 8
const WORTH_OF_HIT = 0.01
/** No more words than this are named. */
const FEW = 4

/** What a guesser goes by. All but the spelling may be left out. */
export interface Sources {
  spelling: Spelling
  /** The language, from `learn`. Without it, the guesser falls back on plain letter frequency. */
  knowledge?: Knowledge
  /** The words that the secret is expected among. Without it, they are those of the dictionary. */
  list?: readonly string[]
  /** Plurals and verb forms. They are counted with the list's words, and asked for once none of those fits. */
  forms?: Lexicon
  /** Words that the player has taught it. Those that fit are tried first. */
  remembered?: readonly string[]
}

/** What the guesser makes of a board. */
export interface Judgement {
  /** How many listed or remembered words and forms fit. For a phrase that is not listed, the sum over its open words. */
  count: number
  /** Those words in small letters, if they are few and fit the board whole. */
  few: readonly string[]
  /** What the chances come from: those words, the patterns of the language, or plain letter frequency. */
  basis: 'words' | 'patterns' | 'frequency'
  /** The chance that each untried key is a hit, from 0 to 1, likeliest first. A key that is left out has none. */
  chances: ReadonlyMap<string, number>
  /**
   * The key to ask for, unless the board is full or no key is left. It may not be the likeliest, when another
   * wins more of the words in the end. It is never a vowel sign, which comes free with its letter.
   */
  best: string | undefined
}

export interface Guesser {
  spelling: Spelling
  /**
   * The same board and lives always give the same answer. `livesLeft` is by default six less the misses. After a
   * round it is known whether the secret `isListed`. If so, only the listed words count, even for the best key.
   * If not, the chances allow for other words even while some listed ones still fit.
   */
  judge(board: Board, livesLeft?: number, isListed?: boolean): Judgement
  /** How many listed or remembered words or phrases fit a board as a whole. */
  countWhole(board: Board): number
}

/** One word, or a listed phrase: what the words that fit say, and what all the sources say together. */
interface Weighing {
  count: number
  few: string[]
  listed: Chances
  overall: Chances
  /** The words of the list, if the secret is expected among them alone. */
  fit?: Fit
}

const wordsOf = ({ table, rows }: Fit): string[] => Array.from(rows, (row) => table.words[row] ?? '')
const isOneWord = ({ shown }: Board): boolean => shown.every((cell) => cell === null || isLetter(cell))

/** How many different words fit in several sources, and which if they are few. */
function tally(fits: Fit[]): Pick<Weighing, 'count' | 'few'> {
  const [first, second] = fits.filter(({ rows }) => rows.length > 0)
  if (first && !second && first.rows.length > FEW) return { count: first.rows.length, few: [] }
  const words = [...new Set(fits.flatMap(wordsOf))]
  return { count: words.length, few: words.length <= FEW ? words : [] }
}

/** What a language says of one word, beyond the list. */
function beyondList(board: Board, { knowledge, list }: Sources, listed: number): Evidence[] {
  if (!knowledge || !isOneWord(board)) return []
  const { dictionary, further, patterns } = knowledge
  const scale = list ? DICTIONARY_WEIGHT : 1
  const known = list ? [{ lexicon: dictionary, weight: 1 }, ...further] : further
  const { likelihood, chances } = patterns(board, listed > 0)
  return [
    ...known.map(({ lexicon, weight }) => evidenceOf(lexicon(board), board, weight * scale)),
    { weight: Math.max(likelihood * UNLISTED_WEIGHT * scale, 1e-200), chances },
  ]
}

function createWeigher(sources: Sources): (board: Board) => Weighing {
  const { spelling, knowledge, list, forms, remembered = [] } = sources
  const expected = (!list && knowledge?.dictionary) || createLexicon(list ?? [], spelling)
  const taught = createLexicon(remembered, spelling)
  return (board) => {
    const fit = expected(board)
    const own = evidenceOf(fit, board)
    const usual = mixed([own, ...(own.weight < PLENTY ? beyondList(board, sources, own.weight) : [])])
    const recalled = taught(board)
    const formed = forms?.(board)
    const { count, few } = tally([recalled, fit, ...(formed ? [formed] : [])])
    const inflected = own.weight === 0 ? formed : undefined
    const listed = inflected ? evidenceOf(inflected, board) : own
    if (recalled.rows.length === 0)
      return { count, few, listed: listed.chances, overall: usual.chances, fit: inflected ?? fit }
    const recall = evidenceOf(recalled, board)
    return {
      count,
      few,
      listed: mixed([listed, recall]).chances,
      overall: mixed([usual, { ...recall, weight: Math.max(usual.weight, 1) }]).chances,
    }
  }
}

/** A phrase that is not listed is taken a word at a time. */
function weighPhrase(board: Board, weigh: (board: Board) => Weighing): Weighing {
  const words = wordBoardsOf(board).map(weigh)
  const overall = inAny(words.map((word) => word.overall))
  return { count: words.reduce((sum, { count }) => sum + count, 0), few: [], listed: overall, overall }
}

const withHindsight = (weighing: Weighing, isListed: boolean): Weighing =>
  isListed
    ? { ...weighing, overall: weighing.listed }
    : { ...weighing, listed: weighing.overall, fit: undefined }

function bestKey({ count, listed, overall, fit }: Weighing, livesLeft: number): string | undefined {
  const keys = likeliestFirst(overall).filter(([key]) => !isSign(key) && (count === 0 || listed.has(key)))
  const winsBy = fit && lookAhead(fit, livesLeft)
  if (!winsBy) return keys[0]?.[0]
  const worths = keys
    .slice(0, KEYS_PLAYED_OUT)
    .map(([key, chance]) => [key, winsBy(key) + WORTH_OF_HIT * chance] as const)
  return likeliestFirst(new Map(worths))[0]?.[0]
}

/**
 * A guesser for a language, a list or both. It is given boards, and never a secret. It mixes the list's words, further
 * words of the language and an n-gram model of its spelling, then plays out the likeliest keys to see which wins most.
 */
export function createGuesser(sources: Sources): Guesser {
  const { spelling, list = [] } = sources
  const alphabet = createAlphabet(spelling)
  const weigh = createWeigher(sources)
  const frequencies = frequenciesOf(spelling.language, list, alphabet)

  function byFrequency({ shown, tried }: Board): Judgement {
    const hidden = shown.filter((cell) => cell === null).length
    const open = [...frequencies].filter(([key]) => hidden > 0 && !tried.has(key))
    const total = open.reduce((sum, [, share]) => sum + share, 0)
    const chances = new Map(open.map(([key, share]) => [key, 1 - (1 - share / total) ** hidden]))
    return { count: 0, few: [], basis: 'frequency', chances, best: open.find(([key]) => !isSign(key))?.[0] }
  }

  function foldedBoard(board: Board): Board {
    return { ...board, shown: board.shown.map((cell) => cell && folded(cell, spelling)), spelling }
  }

  function judge(given: Board, livesLeft?: number, isListed?: boolean): Judgement {
    const board = foldedBoard(given)
    const { shown } = board
    const whole = weigh(board)
    const fitted = whole.count > 0 || isOneWord(board) ? whole : weighPhrase(board, weigh)
    const weighing = isListed === undefined ? fitted : withHindsight(fitted, isListed)
    const found = new Set([
      ...shown.flatMap((cell) => (cell === null ? [] : alphabet.keysFinding(cell))),
      ...(board.parts?.flat().join('') ?? ''),
    ])
    const misses = [...board.tried].filter((key) => !found.has(key)).length + board.wrongWords.length
    const best = bestKey(weighing, livesLeft ?? USUAL_LIVES - misses)
    const { count, few, listed, overall } = weighing
    if (best === undefined) return { ...byFrequency(board), count, few }
    const chances = new Map(likeliestFirst(count > 0 ? listed : overall))
    return { count, few, basis: count > 0 ? 'words' : 'patterns', chances, best }
  }

  return { spelling, judge, countWhole: (board) => weigh(foldedBoard(board)).count }
}
