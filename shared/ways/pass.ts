import * as v from 'valibot'
import { findEntry } from '../library/packed-list'
import { summaryWhenUsedUp, type PassSummary } from '../progress/deck'
import { dealPlay, playOf } from '../session/dealing'
import type { Effect } from '../session/effects'
import { isHalfPlayed, isOpen, listedWordOf, type Play } from '../session/play'
import { ALONE, UNCHANGED, type Dealt, type Game, type Table, type Way } from '../session/way'
import { EntrySchema, ListIdSchema } from '../state/round'

/** Present while the words missed on the last pass are played again: those of them that are still to come. */
const ReviewSchema = v.optional(v.array(v.object({ listId: ListIdSchema, entry: EntrySchema })))

export interface Pass<Kind> {
  kind: Kind
  review?: v.InferOutput<typeof ReviewSchema>
}

/** When the round that has just ended was the last of the lists: how the pass went. */
export function summaryOfPass({ mode, play }: Game<Pass<unknown>>, table: Table): PassSummary | undefined {
  if (!play || isOpen(play) || mode.review?.length) return undefined
  return summaryWhenUsedUp(table.decks, table.settings.difficulty, table.random)
}

/** A round waits for its player, unless its word has been taken out of its list. */
function isStillListed(play: Play, { decks }: Table): boolean {
  const deck = decks.find((other) => other.list.id === play.list?.id)
  return !deck || findEntry(deck.list, listedWordOf(play) ?? '') !== undefined
}

function dealWord<Kind>(
  kind: Kind,
  last: Play | null,
  table: Table,
  isPractising: boolean,
): Dealt<Pass<Kind>> {
  // A word left unbegun has not been played, so it may come again.
  const justPlayed = last && !isOpen(last) ? (listedWordOf(last) ?? []) : []
  const dealt = dealPlay(table, {
    avoid: table.avoid.concat(justPlayed),
    practising: isPractising ? table.today : undefined,
  })
  if (!dealt) return UNCHANGED
  const restarted = dealt.decks.filter((deck) => !table.decks.includes(deck))
  const saves = restarted.map(({ list, progress }): Effect => ({
    kind: 'progress',
    listId: list.id,
    progress,
  }))
  return { mode: { kind }, play: dealt.play, effects: [...saves, ...dealt.effects] }
}

/** A pass through the open lists, word after word. Ways of this kind share the round in hand. */
export function passWay<const Kind extends string>(
  kind: Kind,
  isPractising: boolean,
): Way<Pass<Kind>, undefined, 'play-missed'> {
  function next({ mode, play }: Game<Pass<Kind>>, table: Table): Dealt<Pass<Kind>> {
    const listOf = (id: string) => table.decks.find(({ list }) => list.id === id)?.list
    const [card, ...review] = (mode.review ?? []).filter(({ listId }) => listOf(listId))
    const list = card && listOf(card.listId)
    if (!list) return dealWord(kind, play, table, isPractising)
    return { mode: { kind, review }, play: playOf({ list, entry: card.entry }, table) }
  }

  return {
    ...ALONE,
    isPractice: isPractising,
    schema: v.object({ kind: v.literal(kind), review: ReviewSchema }),
    placeOf: (listIds) => `pass ${listIds.toSorted().join(' ')}`,
    keeps: ({ play }) => (isHalfPlayed(play) ? 'always' : 'no'),
    counts: () => 'progress',
    recordedAs: ({ review }) => (review ? 'review' : kind),
    start(_, table, earlier) {
      const isWaiting = earlier?.play && isHalfPlayed(earlier.play) && isStillListed(earlier.play, table)
      if (isWaiting) return { ...earlier, mode: { ...earlier.mode, kind } }
      return dealWord(kind, earlier?.play ?? null, table, isPractising)
    },
    next,
    redeal: ({ mode }, table) => (mode.review ? UNCHANGED : dealWord(kind, null, table, isPractising)),
    command(game, _, table) {
      const review = summaryOfPass(game, table)?.missed.map(({ list, entry }) => ({ listId: list.id, entry }))
      return review?.length ? next({ ...game, mode: { kind, review } }, table) : UNCHANGED
    },
  }
}
