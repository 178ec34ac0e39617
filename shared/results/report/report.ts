import type { Player } from '../../players/roster'
import type { Answer } from '../events'
import { isAboutAWord } from '../knowledge'
import {
  countIn,
  emptyTally,
  isOwnSay,
  knowledgeAfter,
  NOT_MET,
  standingOf,
  STANDINGS,
  type WordKnowledge,
  type Standing,
  type Tally,
} from '../standing'
import { answersIn } from '../timeline'
import { isInSpan, pupilsIn, type Pupil, type Scope } from './scope'
import { MOST_WORDS, Words, type Lists, type Word } from './words'

const MOST_NAMED = 10
const MOST_TRIES = 10

/** What a cell holds for a word that is Known by the player's own say. */
const OWN_SAY = STANDINGS.length

/** All that a report is made from. */
export interface Sources {
  everyone: readonly Pupil[]
  lists: Lists
  /** The language whose alphabet orders the names. */
  language: string
}

/** A word, and how many players stand where with it. */
export interface Column extends Tally {
  word: string
}

/** Who knows which word. */
export interface Report {
  rows: (Tally & { player: Player })[]
  columns: Column[]
  /** Row after row, for `standingAt`. */
  cells: Uint8Array
  /** For each row, by column: the player's latest tries at spelling the word. */
  typed: Map<number, string[]>[]
  /** By players who miss the word, then by those who are learning it. */
  mostMissed: Column[]
  /** The sections of the scope's list. */
  sections: string[]
  /** Why the columns are not simply the list's words. */
  caveat: 'outOfReach' | 'onlyMet' | 'tooMany' | null
}

/** The latest of a player's rounds, newest first, and how many there are in all. */
export interface PlayerHistory {
  rounds: Answer[]
  total: number
}

/** Whether a cell is Known only because its player says so. */
export const isOwnSayAt = ({ cells, columns }: Report, row: number, column: number): boolean =>
  cells[row * columns.length + column] === OWN_SAY

/** Whether any cell is. */
export const hasOwnSay = ({ cells }: Report): boolean => cells.includes(OWN_SAY)

/** One cell of a report. */
export const standingAt = ({ cells, columns }: Report, row: number, column: number): Standing =>
  STANDINGS[cells[row * columns.length + column] ?? 0] ?? 'known'

/** How a player stood with each word by its place, and what they typed of it, when the scope's dates ended. */
function rowOf({ player, timeline }: Pupil, words: Words, scope: Scope) {
  const byWord = new Map<number, WordKnowledge>()
  const typed = new Map<number, string[]>()
  for (const event of timeline) {
    if (!isAboutAWord(event) || event.at >= (scope.until ?? Infinity)) continue
    for (const place of words.placesOf(event)) {
      byWord.set(place, knowledgeAfter(byWord.get(place) ?? NOT_MET, event))
      if (event.kind === 'answer' && event.given !== 'letters' && event.typed && isInSpan(event.at, scope))
        typed.set(place, (typed.get(place) ?? []).concat(event.typed).slice(-MOST_TRIES))
    }
  }
  return { player, byWord, typed }
}

/** Every word of a scope with its tally, and their places with the most missed first. */
function survey({ everyone, lists, language }: Sources, scope: Scope) {
  const pupils = pupilsIn(everyone, scope, language)
  const words = new Words(pupils, lists, scope)
  const columns = words.all.map(({ entry }): Column => ({ word: entry.word, ...emptyTally(pupils.length) }))
  const rows = pupils.map((pupil) => rowOf(pupil, words, scope))
  for (const { byWord } of rows)
    byWord.forEach((knowledge, place) => columns[place] && countIn(columns[place], standingOf(knowledge)))
  const ranked = columns
    .map((column, place) => ({ column, place }))
    .sort(
      ({ column: a }, { column: b }) => b.missed - a.missed || b.learning - a.learning || b.known - a.known,
    )
  const mostMissed = ranked.slice(0, MOST_NAMED).filter(({ column }) => column.missed > 0)
  return { words, rows, ranked, mostMissed }
}

function sectionsOf({ everyone, lists }: Sources, { listId }: Scope): string[] {
  if (listId === null) return []
  const listed = lists.get(listId)?.sections.map(({ name }) => name)
  if (listed) return listed
  const recorded = new Set<string>()
  for (const { player, timeline } of everyone)
    for (const answer of player.isRemoved ? [] : answersIn(timeline))
      if (answer.listId === listId && answer.section) recorded.add(answer.section)
  return [...recorded]
}

function caveatOf(words: Words, lists: Lists, { listId }: Scope): Report['caveat'] {
  if (words.all.length > MOST_WORDS) return 'tooMany'
  if (listId !== null && !lists.has(listId)) return 'outOfReach'
  return words.isOnlyMet ? 'onlyMet' : null
}

/** The report of a scope. Of too many words, it keeps those that give the most trouble. */
export function reportOf(sources: Sources, scope: Scope): Report {
  const { words, rows, ranked, mostMissed } = survey(sources, scope)
  const shown = ranked.slice(0, MOST_WORDS).sort((a, b) => a.place - b.place)
  const columnAt = new Map(shown.map(({ place }, index) => [place, index]))
  const cells = new Uint8Array(rows.length * shown.length)
  const tallied = rows.map(({ player, byWord }, row) => {
    const tally = emptyTally(shown.length)
    for (const [place, knowledge] of byWord) {
      const column = columnAt.get(place)
      if (column === undefined) continue
      const standing = standingOf(knowledge)
      cells[row * shown.length + column] = isOwnSay(knowledge) ? OWN_SAY : STANDINGS.indexOf(standing)
      countIn(tally, standing)
    }
    return { player, ...tally }
  })
  return {
    rows: tallied,
    columns: shown.map(({ column }) => column),
    cells,
    typed: rows.map(
      ({ typed }) => new Map([...typed].map(([place, tries]) => [columnAt.get(place) ?? -1, tries])),
    ),
    mostMissed: mostMissed.map(({ column }) => column),
    sections: sectionsOf(sources, scope),
    caveat: caveatOf(words, sources.lists, scope),
  }
}

/** The words that a report names as missed most, with all that their lists say of them. */
export function mostMissedWords(sources: Sources, scope: Scope): Word[] {
  const { words, mostMissed } = survey(sources, scope)
  return mostMissed.flatMap(({ place }) => words.all[place] ?? [])
}

/** The rounds behind one row of a report, from whichever list they were played. */
export function historyOf(sources: Sources, scope: Scope, playerId: string, most: number): PlayerHistory {
  const pupils = pupilsIn(sources.everyone, scope, sources.language)
  const words = new Words(pupils, sources.lists, scope)
  const rounds = answersIn(pupils.find(({ player }) => player.id === playerId)?.timeline ?? []).filter(
    (answer) => isAboutAWord(answer) && isInSpan(answer.at, scope) && words.placesOf(answer).length > 0,
  )
  return { rounds: rounds.reverse().slice(0, most), total: rounds.length }
}
