import * as v from 'valibot'
import { ALONE, UNCHANGED, type Dealt, type Game, type DealContext, type ModeDefinition } from '../definition'
import { withRound } from '../../game/sets/set-rounds'
import { hasRoom, withWordWon, WordSetSchema } from '../../game/sets/word-set'
import { dealtInPlaceOf, toType, waysFor } from './asking'
import { spellingTable, wordsToGive } from './dealing'
import { DictationSchema, isAllRevealed, stepped } from './dictation'
import { askedInTest, newTest, nextOfTest, TestSchema, withAnswer, type Test } from './test'
import { passMode } from '../pass'
import { isOpen, listedWordOf } from '../../game/session/play'

/** It holds one of the three at most. */
const SpellingSchema = v.object({
  kind: v.literal('spelling'),
  set: v.optional(WordSetSchema),
  test: v.optional(TestSchema),
  dictation: v.optional(DictationSchema),
})
export type SpellingMode = v.InferOutput<typeof SpellingSchema>

/** What is done with the words. With none, they are learned in sets. */
export type Task = 'test' | 'dictation' | undefined
export type SpellingCommand = 'play-missed' | 'forward' | 'back' | 'restart'

type SpellingGame = Game<SpellingMode>

const kind = 'spelling'
const TRIES = 2

/** Words are learned as Classic plays them, in a pass through the lists. */
const pass = passMode(kind)

const taskOf = ({ test, dictation }: SpellingMode): Task => (test ? 'test' : dictation && 'dictation')

function learn(
  dealing: DealContext,
  deal: (dealing: DealContext) => Dealt<SpellingMode>,
): Dealt<SpellingMode> {
  const dealt = deal(spellingTable(dealing))
  if (dealt === 'leave' || !('mode' in dealt) || !dealt.play) return dealt
  const { askBy, looksFirst } = dealing.settings
  const ways = looksFirst ? [] : waysFor(askBy, dealt.play.reversed !== undefined)
  return { ...dealt, play: toType(dealt.play, { tries: TRIES, ways }, dealing) }
}

function goOnWithTest(before: Test, last: SpellingGame['play'], dealing: DealContext): Dealt<SpellingMode> {
  const dealt = dealing.decks.length > 0 && nextOfTest(before, spellingTable(dealing))
  return dealt ? { mode: { kind, test: dealt.test }, play: dealt.play ?? last } : UNCHANGED
}

function begin(task: NonNullable<Task>, dealing: DealContext): Dealt<SpellingMode> {
  if (task === 'test') return goOnWithTest(newTest(dealing), null, dealing)
  const words = wordsToGive(dealing)
  return words.length > 0 ? { mode: { kind, dictation: { words, step: 0 } }, play: null } : UNCHANGED
}

function keeps(game: SpellingGame): ReturnType<typeof pass.keeps> {
  const { test, dictation } = game.mode
  if (test) return test.answered.length > 0 && !test.isEnded ? 'always' : 'no'
  if (dictation) return dictation.step > 0 && !isAllRevealed(dictation) ? 'for-now' : 'no'
  return pass.keeps(game)
}

function start(task: Task, dealing: DealContext, earlier: SpellingGame | undefined): Dealt<SpellingMode> {
  if (!task) return learn(dealing, (given) => pass.start(undefined, given, earlier))
  if (!earlier || keeps(earlier) === 'no') return begin(task, dealing)
  // The word in hand stays, so that leaving and coming back cannot hide that it was shown.
  return earlier.mode.test && !isOpen(earlier.play)
    ? goOnWithTest(earlier.mode.test, earlier.play, dealing)
    : earlier
}

function next(game: SpellingGame, dealing: DealContext): Dealt<SpellingMode> {
  const { test, dictation } = game.mode
  if (test) return test.isEnded ? begin('test', dealing) : goOnWithTest(test, game.play, dealing)
  return dictation ? UNCHANGED : learn(dealing, (given) => pass.next(game, given))
}

/** A test keeps its word. In a set another is dealt, since the last may have been asked the other way round. */
function redeal(game: SpellingGame, dealing: DealContext): Dealt<SpellingMode> {
  const { mode, play } = game
  if (!play) return UNCHANGED
  if (mode.test) return { mode, play: askedInTest(play, mode.test, dealing) }
  const dealt = learn(dealing, (given) => pass.redeal?.(game, given) ?? UNCHANGED)
  return dealt !== 'leave' && 'mode' in dealt && dealt.play
    ? { ...dealt, play: dealtInPlaceOf(play, dealt.play) }
    : dealt
}

function command(game: SpellingGame, told: SpellingCommand, dealing: DealContext): Dealt<SpellingMode> {
  const { set, dictation } = game.mode
  if (told === 'play-missed')
    return set ? learn(dealing, (given) => pass.command?.(game, told, given) ?? UNCHANGED) : UNCHANGED
  if (!dictation) return UNCHANGED
  if (told === 'restart') return begin('dictation', dealing)
  return { mode: { kind, dictation: stepped(dictation, told === 'forward' ? 1 : -1) }, play: null }
}

/** The player types each word whole: in sets to learn them, or in a test. A dictation is written on paper. */
export const spelling: ModeDefinition<SpellingMode, Task, SpellingCommand> = {
  ...ALONE,
  allowsHints: false,
  followsLists: true,
  schema: SpellingSchema,
  setupOf: taskOf,
  placeOf: (listIds, task) => `spelling:${task ?? 'sets'} ${listIds.toSorted().join(' ')}`,
  counts: () => 'progress',
  recordedAs: (mode) => [kind, taskOf(mode) ?? []].flat().join('-'),
  setOf: ({ set }) => set,
  isOver: ({ set, test }) => (set ?? test)?.isEnded ?? false,
  hidesOutcome: ({ test }) => test !== undefined,
  noted: ({ test }) => (test ? { test: test.tag } : {}),
  followLists: (game, dealing) =>
    game.mode.set ? learn(dealing, (given) => pass.followLists?.(game, given) ?? UNCHANGED) : UNCHANGED,
  wordsAhead: ({ test }) => test?.left.map(({ entry }) => entry.word) ?? [],
  keeps,
  start,
  next,
  command,
  redeal,
  overruled: ({ set }, play) => ({ kind, set: set && withWordWon(set, listedWordOf(play)) }),
  /** A missed word comes back once by itself. After that, the end of the set offers it. */
  finished({ set, test }, isWon, play) {
    if (test) return { kind, test: withAnswer(test, play) }
    return { kind, set: set && withRound(set, play, isWon, !isWon && hasRoom(set)) }
  },
}
