import { pickIndex } from './deal'
import { createRater, FEWEST_WORDS_TO_FILTER, type Difficulty } from './difficulty'
import type { Random } from './random'
import type { MissesOn } from '../guesser/quick-misses'
import type { OpenList } from '../lists/library'
import { entryAt, readEntriesOf, findEntry, wordAt } from '../lists/packed-list'
import { isNewWord, wordsStanding, type PassResult, type Progress } from '../results/progress'
import type { Entry } from '../import/word-list'

/** A list and how far the player is through it. Several decks are dealt from as one. */
export interface Deck {
  list: OpenList
  progress: Progress
  /** What its difficulty goes by, if its language has a dictionary. */
  missesOn?: MissesOn
}

export interface Card {
  list: OpenList
  entry: Entry
}

export interface DealOptions {
  difficulty: Difficulty | null
  /** Words not to deal now if there is any other, such as the last one. */
  avoid: readonly string[]
  /** The words of the set in hand. These are the last to be dealt again. */
  had?: readonly string[]
  random: Random
}

export interface Deal {
  card: Card
  /** The decks, started afresh if they were used up. */
  decks: Deck[]
  /** The lists have no word of the chosen difficulty, so it was ignored. */
  unfiltered: boolean
}

type Test = (word: string, deck: number) => boolean

/** Where an index into all the decks together falls. */
function locate(decks: readonly Deck[], overall: number): { list: OpenList; index: number; deck: number } {
  let index = overall
  for (const [deck, { list }] of decks.entries()) {
    if (index < list.count) return { list, index, deck }
    index -= list.count
  }
  throw new RangeError('Index past the last deck')
}

function pick(decks: readonly Deck[], passes: Test, random: Random): Card | undefined {
  const total = decks.reduce((sum, { list }) => sum + list.count, 0)
  const isFree = (overall: number): boolean => {
    const { list, index, deck } = locate(decks, overall)
    return passes(wordAt(list, index), deck)
  }
  const found = pickIndex(total, isFree, random)
  if (found === undefined) return undefined
  const { list, index } = locate(decks, found)
  return { list, entry: entryAt(list, index) }
}

/** Rates a word by what is guessed of it. */
function raterOf({ list, missesOn }: Deck): (word: string) => Difficulty {
  const rate = createRater(list, missesOn)
  const readings = new Map(readEntriesOf(list).map(({ word, reading }) => [word, reading]))
  return (word) => rate(readings.get(word) ?? word)
}

function difficultyTest(decks: readonly Deck[], difficulty: Difficulty | null): Test {
  const raters = decks.map((deck) => difficulty && deck.list.count >= FEWEST_WORDS_TO_FILTER && raterOf(deck))
  return (word, deck) => {
    const rate = raters[deck]
    return !rate || rate(word) === difficulty
  }
}

function unplayedTest(decks: readonly Deck[], isWanted: Test): Test {
  const played = new Set(
    decks.flatMap(({ progress }) => [...progress.pass.keys()]).map((word) => word.toLowerCase()),
  )
  return (word, deck) => !played.has(word.toLowerCase()) && isWanted(word, deck)
}

/** The first of each deck's chosen words that passes the test and is still in its list. */
function firstOf(
  decks: readonly Deck[],
  wordsOf: (progress: Progress) => string[],
  passes: Test,
): Card | undefined {
  for (const [deck, { list, progress }] of decks.entries())
    for (const word of wordsOf(progress)) {
      const entry = passes(word, deck) ? findEntry(list, word) : undefined
      if (entry) return { list, entry }
    }
  return undefined
}

/** Starts a new pass through the wanted words. */
function afresh(decks: readonly Deck[], isWanted: Test): Deck[] {
  return decks.map(({ progress, ...rest }, deck) => ({
    ...rest,
    progress: { ...progress, pass: new Map([...progress.pass].filter(([word]) => !isWanted(word, deck))) },
  }))
}

/** An unplayed word. Those missed on an earlier pass come first. */
function nextOfPass(decks: readonly Deck[], isWanted: Test, options: DealOptions): Card | undefined {
  const isOpen = unplayedTest(decks, isWanted)
  const isFresh: Test = (word, deck) => !options.avoid.includes(word) && isOpen(word, deck)
  const missed = (progress: Progress): string[] => wordsStanding(progress, 'missed')
  return firstOf(decks, missed, isFresh) ?? pick(decks, isFresh, options.random)
}

/** The next word. None repeats until the lists are used up. */
export function deal(decks: Deck[], given: DealOptions): Deal {
  const { difficulty, had = [], random } = given
  const options = { ...given, avoid: [...given.avoid, ...had] }
  const isWanted = difficultyTest(decks, difficulty)
  const next = nextOfPass(decks, isWanted, options)
  if (next) return { card: next, decks, unfiltered: false }
  const restarted = afresh(decks, isWanted)
  const card =
    nextOfPass(restarted, isWanted, options) ??
    pick(restarted, (word, deck) => !had.includes(word) && isWanted(word, deck), random) ??
    pick(restarted, isWanted, random)
  if (card) return { card, decks: restarted, unfiltered: false }
  if (!difficulty) throw new Error('There is no list to deal from')
  return { ...deal(decks, { ...given, difficulty: null }), unfiltered: true }
}

/** How many different words there are to deal, counted no further than `most`. */
export function countWanted(
  decks: readonly Deck[],
  options: Pick<DealOptions, 'difficulty' | 'avoid'> & { most: number },
): number {
  const { difficulty, avoid, most } = options
  const isWanted = difficultyTest(decks, difficulty)
  const words = new Set<string>()
  for (const [deck, { list }] of decks.entries())
    for (let index = 0; index < list.count && words.size < most; index++) {
      const word = wordAt(list, index)
      if (!avoid.includes(word) && isWanted(word, deck)) words.add(word.toLowerCase())
    }
  return words.size === 0 && difficulty ? countWanted(decks, { ...options, difficulty: null }) : words.size
}

/** The first words of the lists that have never been met, in their order. A word that two lists share comes once. */
export function firstNewWords(
  decks: readonly Deck[],
  options: Pick<DealOptions, 'difficulty' | 'avoid'> & { most: number },
): Card[] {
  const { difficulty, avoid, most } = options
  if (most <= 0) return []
  const isWanted = difficultyTest(decks, difficulty)
  const cards = new Map<string, Card>()
  for (const [deck, { list, progress }] of decks.entries())
    for (let index = 0; index < list.count && cards.size < most; index++) {
      const word = wordAt(list, index)
      const isFree = !avoid.includes(word) && !cards.has(word.toLowerCase())
      if (isFree && isNewWord(progress, word) && isWanted(word, deck))
        cards.set(word.toLowerCase(), { list, entry: entryAt(list, index) })
    }
  return cards.size === 0 && difficulty
    ? firstNewWords(decks, { ...options, difficulty: null })
    : [...cards.values()]
}

/** How a pass through the lists went. It had no miss only if both of these are empty. */
export interface PassSummary {
  /** Lost, and not won since. */
  missed: Card[]
  /** Lost, and won later on the same pass. */
  madeUp: Card[]
}

/** If every word has been played, those of them that were lost, as their lists have them now. */
export function summaryWhenUsedUp(
  decks: Deck[],
  difficulty: Difficulty | null,
  random: Random,
): PassSummary | undefined {
  const isWanted = difficultyTest(decks, difficulty)
  if (pick(decks, unplayedTest(decks, isWanted), random)) return undefined
  if (!pick(decks, isWanted, random)) return difficulty ? summaryWhenUsedUp(decks, null, random) : undefined
  const cardsOf = (wanted: PassResult): Card[] =>
    decks.flatMap(({ list, progress }, deck) =>
      [...progress.pass].flatMap(([word, result]) => {
        const entry = result === wanted && isWanted(word, deck) ? findEntry(list, word) : undefined
        return entry ? { list, entry } : []
      }),
    )
  return { missed: cardsOf('missed'), madeUp: cardsOf('madeUp') }
}
