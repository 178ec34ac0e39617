import * as v from 'valibot'
import { ALONE, UNCHANGED, type Dealt, type Game, type Table, type Way } from '../definition'
import { withRound } from '../../game/sets/set-rounds'
import { hasRoom, WordSetSchema } from '../../game/sets/word-set'
import { spellingTable, toSpell, wordsToGive } from './dealing'
import { DictationSchema, isAllRevealed, stepped } from './dictation'
import { newTest, nextOfTest, TestSchema, withAnswer, type Test } from './test'
import { passWay } from '../pass'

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
const pass = passWay(kind, false)

const taskOf = ({ test, dictation }: SpellingMode): Task => (test ? 'test' : dictation && 'dictation')

function learn(table: Table, deal: (table: Table) => Dealt<SpellingMode>): Dealt<SpellingMode> {
  const dealt = deal(spellingTable(table))
  if (dealt === 'leave' || !('mode' in dealt) || !dealt.play) return dealt
  return { ...dealt, play: toSpell(dealt.play, TRIES, table) }
}

function goOnWithTest(before: Test, last: SpellingGame['play'], table: Table): Dealt<SpellingMode> {
  if (table.decks.length === 0) return UNCHANGED
  const { test, play = last } = nextOfTest(before, spellingTable(table))
  return { mode: { kind, test }, play }
}

function begin(task: NonNullable<Task>, table: Table): Dealt<SpellingMode> {
  if (task === 'test') return goOnWithTest(newTest(table), null, table)
  const words = wordsToGive(table)
  return words.length > 0 ? { mode: { kind, dictation: { words, step: 0 } }, play: null } : UNCHANGED
}

function keeps(game: SpellingGame): ReturnType<typeof pass.keeps> {
  const { test, dictation } = game.mode
  if (test) return test.answered.length > 0 && !test.isEnded ? 'always' : 'no'
  if (dictation) return dictation.step > 0 && !isAllRevealed(dictation) ? 'for-now' : 'no'
  return pass.keeps(game)
}

function start(task: Task, table: Table, earlier: SpellingGame | undefined): Dealt<SpellingMode> {
  if (!task) return learn(table, (given) => pass.start(undefined, given, earlier))
  if (!earlier || keeps(earlier) === 'no') return begin(task, table)
  return earlier.mode.test ? goOnWithTest(earlier.mode.test, earlier.play, table) : earlier
}

function next(game: SpellingGame, table: Table): Dealt<SpellingMode> {
  const { test, dictation } = game.mode
  if (test) return test.isEnded ? begin('test', table) : goOnWithTest(test, game.play, table)
  return dictation ? UNCHANGED : learn(table, (given) => pass.next(game, given))
}

function command(game: SpellingGame, told: SpellingCommand, table: Table): Dealt<SpellingMode> {
  const { set, dictation } = game.mode
  if (told === 'play-missed')
    return set ? learn(table, (given) => pass.command?.(game, told, given) ?? UNCHANGED) : UNCHANGED
  if (!dictation) return UNCHANGED
  if (told === 'restart') return begin('dictation', table)
  return { mode: { kind, dictation: stepped(dictation, told === 'forward' ? 1 : -1) }, play: null }
}

/** The player types each word whole: in sets to learn them, or in a test. A dictation is written on paper. */
export const spelling: Way<SpellingMode, Task, SpellingCommand> = {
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
  keeps,
  start,
  next,
  command,
  redeal: ({ mode, play }, table) =>
    play ? { mode, play: toSpell(play, play.round.rules.lives, table) } : UNCHANGED,
  /** A missed word comes back once by itself. After that, the end of the set offers it. */
  finished({ set, test }, isWon, play) {
    if (test) return { kind, test: withAnswer(test, play) }
    return { kind, set: set && withRound(set, play, isWon, !isWon && hasRoom(set)) }
  },
}
