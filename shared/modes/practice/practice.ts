import * as v from 'valibot'
import type { Card } from '../../game/deck'
import { EntrySchema, ListIdSchema } from '../../game/schemas'
import { playOf } from '../../game/session/dealing'
import type { Effect } from '../../game/session/effects'
import { isHalfPlayed, isOpen, listedWordOf, type Play } from '../../game/session/play'
import { withRound } from '../../game/sets/set-rounds'
import { setOfSize, starsEarned, withWordWon, WordSetSchema, type WordSet } from '../../game/sets/word-set'
import { happening } from '../../results/events'
import { isNewWord } from '../../results/progress'
import { standingOf } from '../../results/standing'
import { ALONE, UNCHANGED, type DealContext, type Dealt, type Game, type ModeDefinition } from '../definition'
import { isStillListed } from '../pass'
import { dealtInPlaceOf, toType, waysFor } from '../spelling/asking'
import { spellingTable } from '../spelling/dealing'
import { cardOf, planFor, planForMore, sizeOf, type Plan, type PlannedWord, type Planning } from './plan'

const PickedWordSchema = v.object({ listId: ListIdSchema, entry: EntrySchema })
export type PickedWord = v.InferOutput<typeof PickedWordSchema>

const PracticeSchema = v.object({
  kind: v.literal('practice'),
  day: v.optional(v.string()),
  /** The words played in this sitting, each with its latest result, and the latest last. It grows until it ends. */
  set: v.optional(WordSetSchema),
  /** The words that the player has picked to practise, in place of the day's. */
  review: v.optional(v.array(PickedWordSchema)),
})
export type Practice = v.InferOutput<typeof PracticeSchema>

const kind = 'practice'
const TRIES = 2
/** This many other words come between missing a word and seeing it again, if there are so many. */
const WORDS_BETWEEN = 2
/** Every so many words is a new one, so that a long row of reviews does not keep them all waiting. */
const NEW_WORD_EVERY = 3

const isSameWord = (word: string) => (other: { entry: { word: string } }) => other.entry.word === word

/** What is left to do. A picked word is asked once, and again if it is missed. */
export function wordsLeft({ set, review }: Practice, planning: Planning): Plan {
  const plan = planFor(planning)
  if (!review) return plan
  const unplayed = review.flatMap(({ listId, entry: { word } }): PlannedWord[] => {
    const deck = planning.decks.find(({ list }) => list.id === listId)
    const isLeft = deck && !set?.words.some(isSameWord(word)) && !planning.avoid.includes(word)
    return isLeft ? [{ deck, word }] : []
  })
  const missed = plan.due.filter(({ word }) => set?.words.some(isSameWord(word)))
  return { due: [...missed, ...unplayed], fresh: [] }
}

/** The words that are left, with the next one first. */
function inTurn({ due, fresh }: Plan, played: WordSet['words']): PlannedWord[] {
  const latest = played.slice(-WORDS_BETWEEN)
  const rested = due.filter(({ word }) => !latest.some(isSameWord(word)))
  const resting = latest.flatMap(({ entry }) => due.filter(({ word }) => word === entry.word))
  const isTurnOfNew = (played.length + 1) % NEW_WORD_EVERY === 0
  return [...(isTurnOfNew ? [...fresh, ...rested] : [...rested, ...fresh]), ...resting]
}

/** A word that is new or was missed is Hangman. Once it has been won it is typed whole, if anything can ask for it. */
function roundFor(card: Card, { deck, word }: PlannedWord, dealing: DealContext): Play {
  const standing = standingOf(deck.progress.words.get(word)?.knowledge)
  if (standing !== 'learning' && standing !== 'known') return playOf(card, dealing)
  const play = playOf({ ...card, list: { ...card.list, accents: 'strict' } }, spellingTable(dealing))
  const typed = toType(play, { tries: TRIES, ways: waysFor(dealing.settings.askBy, true) }, dealing)
  return typed.given === 'shown' ? playOf(card, dealing) : typed
}

/** The end of a sitting, with its stars. Their event is named for the set, so that a kill cannot double them. */
function finish({ set = setOfSize(0) }: Practice, dealing: DealContext): Dealt<Practice> {
  const ended = { ...set, size: set.words.length, isEnded: true }
  const award = set.words.length > 0 && starsEarned({ ...ended, size: ended.size + 1 }, ended)
  const effects: Effect[] = award
    ? [
        { kind: 'log', events: [{ kind: 'stars', ...happening(dealing), id: `${set.id}-stars`, ...award }] },
        ...(dealing.settings.sound ? [{ kind: 'sound', name: 'stars' } as const] : []),
      ]
    : []
  return { mode: { kind, day: dealing.today, set: ended }, play: null, effects }
}

const isOfToday = ({ day }: Practice, { today }: DealContext): boolean => (day ?? today) === today

function next({ mode: before }: Game<Practice>, dealing: DealContext): Dealt<Practice> {
  if (dealing.decks.length === 0) return UNCHANGED
  const goesOn = isOfToday(before, dealing) && !before.set?.isEnded
  const mode: Practice = { ...(goesOn && before), kind, day: dealing.today }
  for (const planned of inTurn(wordsLeft(mode, dealing), mode.set?.words ?? [])) {
    const card = cardOf(planned)
    if (card) return { mode, play: roundFor(card, planned, dealing) }
  }
  return isOfToday(before, dealing) && before.set?.isEnded
    ? { mode: before, play: null }
    : finish(mode, dealing)
}

/** A round that has begun is finished first. */
function start(
  picked: PickedWord[] | undefined,
  dealing: DealContext,
  earlier?: Game<Practice>,
): Dealt<Practice> {
  const mode: Practice = picked ? { kind, day: dealing.today, review: picked } : (earlier?.mode ?? { kind })
  const play = earlier?.play ?? null
  return play && isHalfPlayed(play) && isStillListed(play, dealing)
    ? { mode, play }
    : next({ mode, play }, dealing)
}

/** Goes on from the end: with what is left of the day, or else beyond it. */
function goOn(game: Game<Practice>, dealing: DealContext): Dealt<Practice> {
  if (!game.mode.set?.isEnded) return UNCHANGED
  if (sizeOf(planFor(dealing)) > 0) return next(game, dealing)
  const { due, fresh } = planForMore(dealing)
  const cards = [...due, ...fresh].flatMap((planned) => cardOf(planned) ?? [])
  const picked = cards.map(({ list, entry }) => ({ listId: list.id, entry }))
  return picked.length > 0 ? start(picked, dealing) : UNCHANGED
}

function redeal(game: Game<Practice>, dealing: DealContext): Dealt<Practice> {
  const dealt = next(game, dealing)
  return dealt !== 'leave' && 'mode' in dealt && dealt.play
    ? { ...dealt, play: dealtInPlaceOf(game.play, dealt.play) }
    : dealt
}

function finished(mode: Practice, isWon: boolean, play: Play): Practice {
  const { set = setOfSize(0) } = mode
  const words = set.words.filter(({ entry }) => entry.word !== listedWordOf(play))
  return { ...mode, set: withRound({ ...set, words, size: words.length + 1, again: [] }, play, isWon) }
}

/** Whether the round in hand is the first meeting with its word. */
export const isFirstMeeting = (play: Play | null, { decks }: Planning): boolean =>
  decks.some(
    ({ list, progress }) => list.id === play?.list?.id && isNewWord(progress, listedWordOf(play) ?? ''),
  )

/** Each day, the words that are due and a few new ones. It ends when none is left. */
export const practice: ModeDefinition<Practice, PickedWord[] | undefined, 'go-on'> = {
  ...ALONE,
  schema: PracticeSchema,
  placeOf: (listIds) => `practice ${listIds.toSorted().join(' ')}`,
  keeps: ({ mode: { set, review }, play }) =>
    isHalfPlayed(play) ? 'always' : (set ?? review) && !set?.isEnded ? 'for-now' : 'no',
  counts: () => 'progress',
  isOver: ({ set }) => set?.isEnded ?? false,
  start,
  next,
  redeal,
  finished,
  command: (game, _, dealing) => goOn(game, dealing),
  wake: (game, dealing) =>
    isOfToday(game.mode, dealing) || isHalfPlayed(game.play) ? UNCHANGED : next(game, dealing),
  followLists: (game, dealing) =>
    game.play && isOpen(game.play) && !isStillListed(game.play, dealing) ? next(game, dealing) : UNCHANGED,
  overruled: (mode, play) => ({ ...mode, set: mode.set && withWordWon(mode.set, listedWordOf(play)) }),
}
