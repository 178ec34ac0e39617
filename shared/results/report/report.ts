import type { Player } from '../../players/roster'
import type { RoundRecord } from '../progress'
import { pupilsIn, type Pupil, type Scope } from './scope'
import { countIn, emptyTally, standingAfter, STANDINGS, type Standing, type Tally } from './standing'
import { MOST_WORDS, Words, type Lists, type Word } from './words'

const MOST_NAMED = 10
const MOST_TRIES = 10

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
  /** By players who miss the word, then by those who are shaky on it. */
  mostMissed: Column[]
  /** The sections of the scope's list. */
  sections: string[]
  /** Why the columns are not simply the list's words. */
  caveat: 'outOfReach' | 'onlyMet' | 'tooMany' | null
}

/** The latest of a player's rounds, newest first, and how many there are in all. */
export interface PlayerHistory {
  rounds: RoundRecord[]
  total: number
}

/** One cell of a report. */
export const standingAt = ({ cells, columns }: Report, row: number, column: number): Standing =>
  STANDINGS[cells[row * columns.length + column] ?? 0] ?? 'notMet'

/** A player's standing on each word that they have met, by its place. */
function standingsOf({ records }: Pupil, words: Words): Map<number, Standing> {
  const standings = new Map<number, Standing>()
  for (const record of records) {
    const place = words.placeOf(record)
    if (place !== undefined) standings.set(place, standingAfter(standings.get(place) ?? 'notMet', record))
  }
  return standings
}

/** A player's latest tries at each word that has a column, oldest first. */
function typedBy({ records }: Pupil, columnOf: (record: RoundRecord) => number | undefined) {
  const tries = new Map<number, string[]>()
  for (const record of records) {
    const column = record.typed && columnOf(record)
    if (column === undefined) continue
    tries.set(column, (tries.get(column) ?? []).concat(record.typed ?? []).slice(-MOST_TRIES))
  }
  return tries
}

/** Every word of a scope with its tally, and their places with the most missed first. */
function survey({ everyone, lists, language }: Sources, scope: Scope) {
  const pupils = pupilsIn(everyone, scope, language)
  const words = new Words(pupils, lists, scope)
  const columns = words.all.map(({ entry }): Column => ({ word: entry.word, ...emptyTally(pupils.length) }))
  const rows = pupils.map((pupil) => ({ player: pupil.player, standings: standingsOf(pupil, words) }))
  for (const { standings } of rows)
    for (const [place, standing] of standings) if (columns[place]) countIn(columns[place], standing)
  const ranked = columns
    .map((column, place) => ({ column, place }))
    .sort(({ column: a }, { column: b }) => b.missed - a.missed || b.shaky - a.shaky || b.known - a.known)
  const mostMissed = ranked.slice(0, MOST_NAMED).filter(({ column }) => column.missed > 0)
  return { pupils, words, rows, ranked, mostMissed }
}

function sectionsOf({ everyone, lists }: Sources, { listId }: Scope): string[] {
  if (listId === null) return []
  const listed = lists.get(listId)?.sections.map(({ name }) => name)
  if (listed) return listed
  const recorded = new Set<string>()
  for (const { player, records } of everyone)
    for (const record of player.isRemoved ? [] : records)
      if (record.listId === listId && record.section) recorded.add(record.section)
  return [...recorded]
}

function caveatOf(words: Words, lists: Lists, { listId }: Scope): Report['caveat'] {
  if (words.all.length > MOST_WORDS) return 'tooMany'
  if (listId !== null && !lists.has(listId)) return 'outOfReach'
  return words.isOnlyMet ? 'onlyMet' : null
}

/** The report of a scope. Of too many words, it keeps those that give the most trouble. */
export function reportOf(sources: Sources, scope: Scope): Report {
  const { pupils, words, rows, ranked, mostMissed } = survey(sources, scope)
  const shown = ranked.slice(0, MOST_WORDS).sort((a, b) => a.place - b.place)
  const columnAt = new Map(shown.map(({ place }, index) => [place, index]))
  const cells = new Uint8Array(rows.length * shown.length)
  const tallied = rows.map(({ player, standings }, row) => {
    const tally = emptyTally(shown.length)
    for (const [place, standing] of standings) {
      const column = columnAt.get(place)
      if (column === undefined) continue
      cells[row * shown.length + column] = STANDINGS.indexOf(standing)
      countIn(tally, standing)
    }
    return { player, ...tally }
  })
  return {
    rows: tallied,
    columns: shown.map(({ column }) => column),
    cells,
    typed: pupils.map((pupil) => typedBy(pupil, (record) => columnAt.get(words.placeOf(record) ?? -1))),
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

/** The rounds behind one row of a report, each word as its column spells it. */
export function historyOf(sources: Sources, scope: Scope, playerId: string, most: number): PlayerHistory {
  const pupils = pupilsIn(sources.everyone, scope, sources.language)
  const words = new Words(pupils, sources.lists, scope)
  const records = pupils.find(({ player }) => player.id === playerId)?.records ?? []
  const counted = records.filter((record) => words.placeOf(record) !== undefined).reverse()
  const respelled = (record: RoundRecord): RoundRecord => ({
    ...record,
    word: words.all[words.placeOf(record) ?? -1]?.entry.word ?? record.word,
  })
  return { rounds: counted.slice(0, most).map(respelled), total: counted.length }
}
