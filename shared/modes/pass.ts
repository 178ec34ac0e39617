import * as v from 'valibot'
import { findEntry } from '../lists/packed-list'
import { summaryWhenUsedUp, type PassSummary } from '../game/deck'
import { dealPlay, playOf } from '../game/session/dealing'
import type { Effect } from '../game/session/effects'
import { isHalfPlayed, isOpen, listedWordOf, type Play } from '../game/session/play'
import { ALONE, UNCHANGED, type Dealt, type Game, type Table, type Way } from './definition'
import { cardAgain, setToFill, withRound } from '../game/sets/set-rounds'
import { hasRoom, withMissedAgain, wordAgain, WordSetSchema, type WordSet } from '../game/sets/word-set'
import { EntrySchema, ListIdSchema } from '../game/schemas'

/** Present while the words missed on the last pass are played again: those of them that are still to come. */
const ReviewSchema = v.optional(v.array(v.object({ listId: ListIdSchema, entry: EntrySchema })))

export interface Pass<Kind> {
  kind: Kind
  review?: v.InferOutput<typeof ReviewSchema>
  set?: WordSet | undefined
}

type PassGame<Kind> = Game<Pass<Kind>>

/** When the round that has just ended was the last of the lists: how the pass went. A set has its own end. */
export function summaryOfPass({ mode, play }: Game<Pass<unknown>>, table: Table): PassSummary | undefined {
  if (!play || isOpen(play) || mode.set || mode.review?.length) return undefined
  return summaryWhenUsedUp(table.decks, table.settings.difficulty, table.random)
}

/** A round waits for its player, unless its word has been taken out of its list. */
function isStillListed(play: Play, { decks }: Table): boolean {
  const deck = decks.find((other) => other.list.id === play.list?.id)
  return !deck || findEntry(deck.list, listedWordOf(play) ?? '') !== undefined
}

/** Deals a new word, into the set if there is to be one. */
function dealWord<Kind>(
  { mode, play: last }: PassGame<Kind>,
  table: Table,
  isPractising: boolean,
): Dealt<Pass<Kind>> {
  const set = setToFill(table, mode.set)
  // A word left unbegun has not been played, so it may come again.
  const justPlayed = last && !isOpen(last) ? (listedWordOf(last) ?? []) : []
  const dealt = dealPlay(table, {
    avoid: table.avoid.concat(justPlayed),
    had: set?.words.map(({ entry }) => entry.word),
    practising: isPractising ? table.today : undefined,
  })
  if (!dealt) return UNCHANGED
  const restarted = dealt.decks.filter((deck) => !table.decks.includes(deck))
  const saves = restarted.map(({ list, progress }): Effect => ({
    kind: 'progress',
    listId: list.id,
    progress,
  }))
  return {
    mode: { kind: mode.kind, ...(set && { set }) },
    play: dealt.play,
    effects: [...saves, ...dealt.effects],
  }
}

/** Once a set has had all its words: one of them again, or else its end. */
function finishSet<Kind>({ mode, play }: PassGame<Kind>, full: WordSet, table: Table): Dealt<Pass<Kind>> {
  const { set, card } = cardAgain(full, table)
  if (card) return { mode: { ...mode, set }, play: playOf(card, table) }
  const effects: Effect[] = table.settings.sound ? [{ kind: 'sound', name: 'stars' }] : []
  return { mode: { ...mode, set: { ...set, isEnded: true } }, play, effects }
}

/** The next of the words missed on the last pass, if any is left. */
function nextOfReview<Kind>({ kind, review = [] }: Pass<Kind>, table: Table): PassGame<Kind> | undefined {
  const listOf = (id: string) => table.decks.find(({ list }) => list.id === id)?.list
  const [card, ...rest] = review.filter(({ listId }) => listOf(listId))
  const list = card && listOf(card.listId)
  return list && { mode: { kind, review: rest }, play: playOf({ list, entry: card.entry }, table) }
}

function next<Kind>(game: PassGame<Kind>, table: Table, isPractising: boolean): Dealt<Pass<Kind>> {
  const { kind, set } = game.mode
  if (set?.isEnded) return dealWord({ ...game, mode: { kind } }, table, isPractising)
  if (set && !hasRoom(set)) return finishSet(game, set, table)
  return nextOfReview(game.mode, table) ?? dealWord(game, table, isPractising)
}

/** Goes back to a round that waits, or on with its set. */
function start<Kind>(game: PassGame<Kind>, table: Table, isPractising: boolean): Dealt<Pass<Kind>> {
  const { mode, play } = game
  if (play && !mode.set?.isEnded && isHalfPlayed(play) && isStillListed(play, table)) return game
  return next({ mode: { kind: mode.kind, set: mode.set }, play }, table, isPractising)
}

function playMissed<Kind>(game: PassGame<Kind>, table: Table): Dealt<Pass<Kind>> {
  const { kind, set } = game.mode
  if (set) return set.isEnded ? finishSet(game, withMissedAgain(set), table) : UNCHANGED
  const review = summaryOfPass(game, table)?.missed.map(({ list, entry }) => ({ listId: list.id, entry }))
  return nextOfReview({ kind, review }, table) ?? UNCHANGED
}

/** Whether the round in hand is of a word that was missed, on the last pass or in this set. */
export const isReview = ({ review, set }: Pass<unknown>): boolean =>
  Boolean(review ?? (set && wordAgain(set)))

const hasBegun = (set: WordSet | undefined): boolean =>
  set !== undefined && set.words.length > 0 && !set.isEnded

/** A pass through the open lists, word after word or in sets. Ways of this kind share the game in hand. */
export function passWay<const Kind extends string>(
  kind: Kind,
  isPractice: boolean,
): Way<Pass<Kind>, undefined, 'play-missed'> {
  return {
    ...ALONE,
    isPractice,
    schema: v.object({ kind: v.literal(kind), review: ReviewSchema, set: v.optional(WordSetSchema) }),
    placeOf: (listIds) => `pass ${listIds.toSorted().join(' ')}`,
    keeps: ({ mode, play }) =>
      !mode.set?.isEnded && (isHalfPlayed(play) || hasBegun(mode.set)) ? 'always' : 'no',
    counts: () => 'progress',
    recordedAs: (mode) => (isReview(mode) ? 'review' : kind),
    setOf: ({ set }) => set,
    isOver: ({ set }) => set?.isEnded ?? false,
    start: (_, table, earlier) =>
      start({ mode: { ...earlier?.mode, kind }, play: earlier?.play ?? null }, table, isPractice),
    next: (game, table) => next(game, table, isPractice),
    redeal: (game, table) => (game.mode.review ? UNCHANGED : next(game, table, isPractice)),
    finished: (mode, isWon, play) => (mode.set ? { ...mode, set: withRound(mode.set, play, isWon) } : mode),
    command: (game, _, table) => playMissed(game, table),
  }
}
