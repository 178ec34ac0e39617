import { findEntry, wordAt, type PackedList } from '../lists/packed-list'
import { addDays } from './dates'
import type { Answer, Claim } from './events'
import { isAboutListWord, isAboutAWord, keyOf, type Knowledge, type ListTag } from './knowledge'
import { scheduleAfter, type Schedule } from './schedule'
import {
  countIn,
  emptyTally,
  evidenceOf,
  isOwnSay,
  knowledgeAfter,
  NOT_MET,
  standingOf,
  type WordKnowledge,
  type Standing,
  type Tally,
} from './standing'
import type { Timeline } from './timeline'

/** A word that the player says they know is checked after this many days. */
const DAYS_OF_TRUST = 30

/** What is known of one word, and when it is due. */
export interface WordProgress {
  knowledge: WordKnowledge
  schedule?: Schedule | undefined
  claimedOn?: string | undefined
  /** The day on which Practice brought it as a new word. */
  newOn?: string | undefined
}

/** How a word went on this pass through its list. With `madeUp` it was lost, and then won. */
export type PassResult = 'won' | 'missed' | 'madeUp'

/** How far a player is with one list. It is derived from their log, and never stored. */
export interface Progress {
  /** Those of the list's words that have been met, here or in any other list. */
  words: ReadonlyMap<string, WordProgress>
  /** The words played since the list last started again, with the latest last. */
  pass: ReadonlyMap<string, PassResult>
  stars: number
}

export const NO_PROGRESS: Progress = { words: new Map(), pass: new Map(), stars: 0 }

function wordAfter(before: WordProgress | undefined, event: Answer | Claim): WordProgress {
  const { knowledge = NOT_MET, schedule, claimedOn, newOn } = before ?? {}
  const after = knowledgeAfter(knowledge, event)
  if (event.kind === 'claim') return { knowledge: after, schedule, claimedOn: event.day, newOn }
  return {
    knowledge: after,
    schedule: scheduleAfter(schedule, evidenceOf(event, knowledge), event.day),
    claimedOn,
    newOn: !schedule && !knowledge.isClaimed && event.mode === 'practice' ? event.day : newOn,
  }
}

/** Counts one of a list's own events for its pass and its stars. */
function count(own: { pass: Map<string, PassResult>; stars: number }, event: Timeline[number]): void {
  if (event.kind === 'stars') own.stars += event.stars
  if (event.kind === 'new-pass') {
    const kept = new Set(event.kept)
    for (const word of own.pass.keys()) if (!kept.has(word)) own.pass.delete(word)
  }
  if (event.kind !== 'answer' || !isAboutAWord(event)) return
  const wasMissed = (own.pass.get(event.word) ?? 'won') !== 'won'
  own.pass.delete(event.word)
  own.pass.set(event.word, !event.won ? 'missed' : wasMissed ? 'madeUp' : 'won')
}

/** Those of a list's words that have one of these keys. */
export function wordsMet(list: PackedList, keys: readonly string[]): string[] {
  const sought = new Set(keys)
  const words: string[] = []
  for (let index = 0; sought.size > 0 && index < list.count; index++)
    if (sought.has(keyOf(wordAt(list, index)))) words.push(wordAt(list, index))
  return words
}

/** A player's progress with a list, given its words, or those of them that `wordsMet` finds. */
export function progressIn(knowledge: Knowledge, list: ListTag, met: readonly string[]): Progress {
  const own = { pass: new Map<string, PassResult>(), stars: 0 }
  for (const event of knowledge.eventsIn(list.id)) count(own, event)
  const words = new Map<string, WordProgress>()
  for (const word of met) {
    const progress = knowledge.eventsOf(list, word).reduce<WordProgress | undefined>(wordAfter, undefined)
    if (progress) words.set(word, progress)
  }
  return { ...own, words }
}

/** The progress after one more event, so that the next word can be dealt without reading the log again. */
export function progressAfter(
  before: Progress,
  list: ListTag & PackedList,
  event: Timeline[number],
): Progress {
  const own = { pass: new Map(before.pass), stars: before.stars }
  if (event.listId === list.id) count(own, event)
  if (!isAboutAWord(event) || !isAboutListWord(event, list, event.word) || !findEntry(list, event.word))
    return { ...own, words: before.words }
  const words = new Map(before.words).set(event.word, wordAfter(before.words.get(event.word), event))
  return { ...own, words }
}

/** The day on which a word that has been met is due. */
export function dueDayOf({ knowledge, schedule, claimedOn }: WordProgress): string | undefined {
  const trustEnds = claimedOn && isOwnSay(knowledge) ? addDays(claimedOn, DAYS_OF_TRUST) : undefined
  return trustEnds && trustEnds > (schedule?.dueOn ?? '') ? trustEnds : schedule?.dueOn
}

/** Whether a word has never been played, and the player does not say that they know it. */
export function isNewWord({ words }: Progress, word: string): boolean {
  return standingOf(words.get(word)?.knowledge) === 'notMet'
}

/** The words that are due: first those that were missed today, and then by how long they have waited. */
export function dueWords({ words }: Progress, today: string): string[] {
  const due = [...words].flatMap(([word, progress]) => {
    const day = dueDayOf(progress)
    return day && day <= today ? { word, day, isMissed: progress.schedule?.lastDay === today } : []
  })
  due.sort((a, b) => Number(b.isMissed) - Number(a.isMissed) || (a.day < b.day ? -1 : Number(a.day > b.day)))
  return due.map(({ word }) => word)
}

/** The words that have been met and have this standing. */
export const wordsStanding = ({ words }: Progress, standing: Standing): string[] =>
  [...words].flatMap(([word, { knowledge }]) => (standingOf(knowledge) === standing ? word : []))

/** How many of a list's words have each standing. */
export function tallyOf({ words }: Progress, listSize: number): Tally {
  const tally = emptyTally(listSize)
  for (const { knowledge } of words.values()) countIn(tally, standingOf(knowledge))
  return tally
}
