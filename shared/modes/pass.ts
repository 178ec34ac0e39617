import * as v from 'valibot'
import { findEntry } from '../lists/packed-list'
import { summaryWhenUsedUp, type PassSummary } from '../game/deck'
import { easyCard } from '../game/easy-first'
import { dealPlay, playOf } from '../game/session/dealing'
import type { Effect } from '../game/session/effects'
import { isHalfPlayed, isOpen, listedWordOf, type Play } from '../game/session/play'
import { ALONE, UNCHANGED, type Dealt, type Game, type DealContext, type ModeDefinition } from './definition'
import { cardAgain, setToFill, withRound } from '../game/sets/set-rounds'
import { hasRoom, withMissedAgain, wordAgain, WordSetSchema, type WordSet } from '../game/sets/word-set'
import { EntrySchema, ListIdSchema } from '../game/schemas'
import { happening, type PlayEvent } from '../results/events'

/** Present while the words missed on the last pass are played again: those of them that are still to come. */
const ReviewSchema = v.optional(v.array(v.object({ listId: ListIdSchema, entry: EntrySchema })))

export interface Pass<Kind> {
  kind: Kind
  review?: v.InferOutput<typeof ReviewSchema>
  set?: WordSet | undefined
}

type PassGame<Kind> = Game<Pass<Kind>>

/** When the round that has just ended was the last of the lists: how the pass went. A set has its own end. */
export function summaryOfPass(
  { mode, play }: Game<Pass<unknown>>,
  dealing: DealContext,
): PassSummary | undefined {
  if (!play || isOpen(play) || mode.set || mode.review?.length) return undefined
  return summaryWhenUsedUp(dealing.decks, dealing.settings.difficulty, dealing.random)
}

/** A round waits for its player, unless its word has been taken out of its list. */
export function isStillListed(play: Play, { decks }: DealContext): boolean {
  const deck = decks.find((other) => other.list.id === play.list?.id)
  return !deck || findEntry(deck.list, listedWordOf(play) ?? '') !== undefined
}

/** Deals a new word, into the set if there is to be one. */
function dealWord<Kind>({ mode, play: last }: PassGame<Kind>, dealing: DealContext): Dealt<Pass<Kind>> {
  const set = setToFill(dealing, mode.set)
  // A word left unbegun has not been played, so it may come again.
  const justPlayed = last && !isOpen(last) ? (listedWordOf(last) ?? []) : []
  const easy = easyCard(dealing, dealing.avoid.concat(justPlayed), set)
  if (easy) return { mode: { kind: mode.kind, ...(set && { set }) }, play: playOf(easy, dealing) }
  const dealt = dealPlay(dealing, {
    avoid: dealing.avoid.concat(justPlayed),
    had: set?.words.map(({ entry }) => entry.word),
  })
  if (!dealt) return UNCHANGED
  const restarted = dealt.decks.filter((deck) => !dealing.decks.includes(deck))
  const events = restarted.map(({ list, progress }): PlayEvent => ({
    kind: 'new-pass',
    ...happening(dealing),
    listId: list.id,
    kept: [...progress.pass.keys()],
  }))
  return {
    mode: { kind: mode.kind, ...(set && { set }) },
    play: dealt.play,
    effects: events.length > 0 ? [{ kind: 'log', events }, ...dealt.effects] : dealt.effects,
  }
}

/** Once a set has had all its words: one of them again, or else its end. */
function finishSet<Kind>(
  { mode, play }: PassGame<Kind>,
  full: WordSet,
  dealing: DealContext,
): Dealt<Pass<Kind>> {
  const { set, card } = cardAgain(full, dealing)
  if (card) return { mode: { ...mode, set }, play: playOf(card, dealing) }
  const effects: Effect[] = dealing.settings.sound ? [{ kind: 'sound', name: 'stars' }] : []
  return { mode: { ...mode, set: { ...set, isEnded: true } }, play, effects }
}

/** The next of the words missed on the last pass, if any is left. */
function nextOfReview<Kind>(
  { kind, review = [] }: Pass<Kind>,
  dealing: DealContext,
): PassGame<Kind> | undefined {
  const listOf = (id: string) => dealing.decks.find(({ list }) => list.id === id)?.list
  const [card, ...rest] = review.filter(({ listId, entry }) => {
    const list = listOf(listId)
    return list && findEntry(list, entry.word)
  })
  const list = card && listOf(card.listId)
  return list && { mode: { kind, review: rest }, play: playOf({ list, entry: card.entry }, dealing) }
}

function next<Kind>(game: PassGame<Kind>, dealing: DealContext): Dealt<Pass<Kind>> {
  const { kind, set } = game.mode
  if (set?.isEnded) return dealWord({ ...game, mode: { kind } }, dealing)
  if (set && !hasRoom(set)) return finishSet(game, set, dealing)
  return nextOfReview(game.mode, dealing) ?? dealWord(game, dealing)
}

/** Goes back to a round that waits, or on with its set. */
function start<Kind>(game: PassGame<Kind>, dealing: DealContext): Dealt<Pass<Kind>> {
  const { mode, play } = game
  if (play && !mode.set?.isEnded && isHalfPlayed(play) && isStillListed(play, dealing)) return game
  return next({ mode: { kind: mode.kind, set: mode.set }, play }, dealing)
}

function playMissed<Kind>(game: PassGame<Kind>, dealing: DealContext): Dealt<Pass<Kind>> {
  const { kind, set } = game.mode
  if (set) return set.isEnded ? finishSet(game, withMissedAgain(set), dealing) : UNCHANGED
  const review = summaryOfPass(game, dealing)?.missed.map(({ list, entry }) => ({ listId: list.id, entry }))
  return nextOfReview({ kind, review }, dealing) ?? UNCHANGED
}

/** Whether the round in hand is of a word that was missed, on the last pass or in this set. */
export const isReview = ({ review, set }: Pass<unknown>): boolean =>
  Boolean(review ?? (set && wordAgain(set)))

const hasBegun = (set: WordSet | undefined): boolean =>
  set !== undefined && set.words.length > 0 && !set.isEnded

/** A pass through the open lists, word after word or in sets. */
export function passMode<const Kind extends string>(
  kind: Kind,
): ModeDefinition<Pass<Kind>, undefined, 'play-missed'> {
  return {
    ...ALONE,
    schema: v.object({ kind: v.literal(kind), review: ReviewSchema, set: v.optional(WordSetSchema) }),
    placeOf: (listIds) => `pass ${listIds.toSorted().join(' ')}`,
    keeps: ({ mode, play }) =>
      !mode.set?.isEnded && (isHalfPlayed(play) || hasBegun(mode.set)) ? 'always' : 'no',
    counts: () => 'progress',
    recordedAs: (mode) => (isReview(mode) ? 'review' : kind),
    setOf: ({ set }) => set,
    isOver: ({ set }) => set?.isEnded ?? false,
    start: (_, dealing, earlier) =>
      start({ mode: { ...earlier?.mode, kind }, play: earlier?.play ?? null }, dealing),
    next,
    redeal: (game, dealing) => (game.mode.review ? UNCHANGED : next(game, dealing)),
    followLists: (game, dealing) =>
      game.play && isOpen(game.play) && !isStillListed(game.play, dealing) ? next(game, dealing) : UNCHANGED,
    finished: (mode, isWon, play) => (mode.set ? { ...mode, set: withRound(mode.set, play, isWon) } : mode),
    command: (game, _, dealing) => playMissed(game, dealing),
  }
}

/** Classic: every word once, and then the ones that were missed are offered again. */
export const solo = passMode('solo')
