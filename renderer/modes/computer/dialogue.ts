import { countedAs } from '../../../shared/modes/computer/languages'
import { lengthsOf, numbersOf } from '../../../shared/modes/computer/shape'
import { inCells, slipsIn, type Slip } from '../../../shared/modes/computer/told'
import { shapeOf } from '../../../shared/game/word-table'
import { graphemesOf } from '../../../shared/letters/graphemes'
import type { Messages } from '../../../shared/locales/messages'
import { cellsOf, type AskedRound } from '../../../shared/game/rounds/asked'
import { statusOf } from '../../../shared/game/rounds/rounds'
import { owedKey, remembers } from '../../../shared/modes/computer/computer'
import { moodOf, type Mood } from '../../scenes/scene'
import type { Thought } from './thought'

/** How things are put for the player. */
export interface Wording {
  words: Messages['computer']
  /** A letter in the player's letter case. */
  label(letter: string): string
  list(items: string[]): string
}

/** What the computer says, and how it looks. */
export interface Dialogue {
  mood: Mood
  lead: string
  heading: string
  lines: string[]
}

/** A word in the player's letter case. The guesser knows no final sigma. */
export const written = (word: string, { label }: Wording): string =>
  graphemesOf(word)
    .map(label)
    .join('')
    .replace(/σ(?!\p{L})/gu, 'ς')

function leadOf({ mode, round, few }: Thought, { words }: Wording): string {
  const { misses, livesLeft } = statusOf(round)
  const last = round.moves.at(-1)
  if (owedKey(mode, round)) return words.again
  if (few.length === 1) return words.sure
  if (!last) return words.opening
  if (livesLeft === 1) return words.lastLife
  const isHit = last.places.length > 0
  const remarks = Object.values(isHit ? words.pleased : words.puzzled)
  return remarks[((isHit ? round.moves.length - misses : misses) - 1) % remarks.length] ?? ''
}

function question(thought: Thought, wording: Wording): Dialogue {
  const { round, best = '', few } = thought
  const { words, label, list } = wording
  const { lives, language } = round.rules
  const others = countedAs(best, language).map(label)
  return {
    mood: few.length === 1 ? 'happy' : moodOf({ lives, lost: statusOf(round).misses, outcome: 'playing' }),
    lead: leadOf(thought, wording),
    heading: words.ask({ letter: label(best) }),
    lines: others.length > 0 ? [words.counted({ letters: list(others) })] : [],
  }
}

function saySlip({ key, said, right }: Slip, word: string, { shape }: AskedRound, wording: Wording): string {
  const { words, label, list } = wording
  const at = (places: number[]): string => list(numbersOf(shape, places).map(String))
  if (said.length === 0) return words.saidNo({ letter: label(key), word, right: at(right) })
  if (right.length === 0) return words.saidYes({ letter: label(key), said: at(said), word })
  return words.misplaced({ letter: label(key), said: at(said), word, right: at(right) })
}

/** What is wrong with the answers, given the word. */
function complaintsOf(word: string, round: AskedRound, wording: Wording): string[] {
  const cells = inCells(word, round)
  if (!cells) {
    const has = lengthsOf(shapeOf(word).replace(/[^_ '’-]/gu, ' ')).trim()
    return [wording.words.otherShape({ said: lengthsOf(round.shape), word, has })]
  }
  const [first, ...others] = slipsIn(cells, round)
  if (!first) return []
  return [
    saySlip(first, word, round, wording),
    ...(others.length > 0 ? [wording.words.moreSlips({ answers: others.length })] : []),
  ]
}

/** The player's word, once it is known. A word that was found has the dictionary's accents, if only one fits. */
export function wordOf({ mode, round, few }: Thought): string | undefined {
  if (statusOf(round).outcome !== 'won') return mode.told
  return few.length === 1 ? few[0] : cellsOf(round).join('')
}

/** The word, if there is any use in remembering it: it was not found, or was not known. */
export function wordToLearn(thought: Thought): string | undefined {
  const { mode, round, count } = thought
  const word = wordOf(thought)
  const isWanted = word !== undefined && (mode.told !== undefined || count === 0)
  return isWanted && !remembers(mode, { word, language: round.rules.language }) ? word : undefined
}

function ending(thought: Thought, wording: Wording, hasLearnt: boolean): Dialogue {
  const { mode, round, count } = thought
  const { words } = wording
  const { outcome, misses } = statusOf(round)
  const knowing = hasLearnt ? words.remembered : count === 0 ? words.newToMe : ''
  if (outcome === 'won') {
    const lines = [misses > 0 ? words.wonWith({ misses }) : words.wonClean, knowing].filter(Boolean)
    return { mood: 'joyful', lead: '', heading: words.won, lines }
  }
  if (mode.told === undefined)
    return { mood: 'sheepish', lead: '', heading: words.lost, lines: [words.whatWasIt] }
  const complaints = complaintsOf(mode.told, round, wording)
  if (complaints.length === 0)
    return {
      mood: hasLearnt ? 'joyful' : 'happy',
      lead: '',
      heading: words.fair,
      lines: [knowing || words.knewIt],
    }
  const lines = [complaints.join(' '), hasLearnt ? words.remembered : words.noPoint]
  return { mood: 'unsure', lead: '', heading: words.unfair, lines }
}

/** What the computer says of a thought. `hasLearnt` is for just after it has been asked to remember the word. */
export function dialogueOf(thought: Thought | undefined, wording: Wording, hasLearnt: boolean): Dialogue {
  if (!thought) return { mood: 'unsure', lead: '', heading: wording.words.thinking, lines: [] }
  const isOver = statusOf(thought.round).outcome !== 'playing'
  return isOver ? ending(thought, wording, hasLearnt) : question(thought, wording)
}

/** How many words it is still weighing, or what it goes by in their place. */
export function weighingOf({ count, few, basis }: Thought, { words }: Wording): string {
  if (count > 0) return few.length > 0 ? words.naming({ words: count }) : words.weighing({ words: count })
  return basis === 'patterns' ? words.unknown : words.byFrequency
}
