import * as v from 'valibot'
import type { Deck } from '../game/deck'
import { shuffled } from '../game/random'
import { DEFAULT_LIVES, MOST_LIVES } from '../game/round'
import type { TypedRound } from '../game/rounds/typed'
import { CountSchema } from '../game/schemas'
import { playOf, turnsNext } from '../game/session/dealing'
import { isOpen, listedWordOf } from '../game/session/play'
import { lettersByFrequency } from '../import/entries/letters'
import type { WordList } from '../import/word-list'
import { packList } from '../lists/packed-list'
import { AssignmentSchema, type Assignment, type TaskList, type TaskWord } from '../players/tasks/task'
import { hasTestLeft, wordsLeftIn, wordsToLearn } from '../players/tasks/work'
import { newId, type Answer } from '../results/events'
import type { TakenTest } from '../results/marks'
import { NO_PROGRESS } from '../results/progress'
import { ALONE, UNCHANGED, type DealContext, type Dealt, type Game, type ModeDefinition } from './definition'
import { toType, waysFor } from './spelling/asking'
import { spellingTable } from './spelling/dealing'
import { markOf, nextOfTest, TestSchema, withAnswer, type Test } from './spelling/test'

const WorkSchema = v.object({
  kind: v.literal('work'),
  assignment: AssignmentSchema,
  isReceived: v.boolean(),
  tries: v.array(v.object({ word: v.string(), won: v.boolean() })),
  marks: v.array(v.object({ right: CountSchema, size: CountSchema })),
  /** The sitting in hand, or the one that has just ended. */
  test: v.optional(TestSchema),
  /** The words have been learned or the test has ended, and the pupil chooses what comes next. */
  isResting: v.boolean(),
})
export type WorkMode = v.InferOutput<typeof WorkSchema>

/** How far the pupil is by their log, from which the work starts each time. */
export type WorkSetup = Omit<WorkMode, 'kind' | 'test' | 'isResting'> & { begun?: TakenTest | undefined }
export type WorkCommand = 'learn-again' | 'take-test'

const TRIES_TO_TYPE = 2

/** No file was read, so there is nothing to say of how. */
const NOT_READ: Omit<WordList, keyof TaskList | 'entries' | 'letters'> = {
  encoding: 'utf-8',
  skipped: [],
  setAside: 0,
  toCheck: 0,
  doubts: [],
  layout: {
    ...{ name: 'words', offered: [], rivals: [], hasPartsSetAside: false, isText: false },
    ...{ columns: [], wordColumn: 0, clueColumn: null, tables: [], sheets: [], sheet: 0 },
  },
}

/** A task's own words, as the lists that they came from. */
export const decksOf = ({ lists, words }: Pick<Assignment, 'lists' | 'words'>): Deck[] =>
  lists.map(({ id, sides, translatedTo, ...list }) => {
    const entries = words.flatMap(({ listId, entry }) => (listId === id ? entry : []))
    const letters = lettersByFrequency(entries)
    const packed = packList({ ...list, ...NOT_READ, sections: [], entries, letters })
    return {
      list: { ...packed, id, sides, translatedTo, origin: 'file', stamp: '', choices: null },
      progress: NO_PROGRESS,
    }
  })

/** The teacher says what counts in an answer, and there is no clock. */
const onTerms = ({ marking }: Assignment, dealing: DealContext): DealContext => ({
  ...dealing,
  settings: {
    ...dealing.settings,
    timer: null,
    spellingAccents: marking.accents,
    spellingCapitals: marking.capitals,
  },
})

/** One of the words that have been tried least, and not the one just played while there is another. */
function nextToLearn(mode: WorkMode, { random }: DealContext): TaskWord | undefined {
  const turn = ({ entry }: TaskWord): number =>
    mode.tries.at(-1)?.word === entry.word
      ? Infinity
      : mode.tries.filter(({ word }) => word === entry.word).length
  return shuffled(wordsToLearn(mode), random).sort((a, b) => Math.sign(turn(a) - turn(b)))[0]
}

function learn({ mode, play: last }: Game<WorkMode>, given: DealContext): Dealt<WorkMode> {
  const { assignment } = mode
  const isTyped = assignment.learn === 'spelling'
  const dealing = onTerms(assignment, isTyped ? spellingTable(given) : given)
  const { settings, decks } = dealing
  const word = nextToLearn(mode, dealing)
  const list = decks.find((deck) => deck.list.id === word?.listId)?.list
  if (!word || !list) return { mode: { ...mode, isResting: true }, play: last }
  const usual = isTyped ? TRIES_TO_TYPE : (settings.lives ?? list.lives ?? DEFAULT_LIVES)
  const lives = Math.min(MOST_LIVES, usual + assignment.extraLives)
  const play = playOf({ list, entry: word.entry }, { ...dealing, settings: { ...settings, lives } })
  const ways = settings.looksFirst
    ? []
    : waysFor(assignment.test ?? settings.askBy, play.reversed !== undefined)
  return {
    mode: { ...mode, isResting: false },
    play: isTyped ? toType(play, { tries: lives, ways }, dealing) : play,
  }
}

function goOnWithTest({ mode, play }: Game<WorkMode>, before: Test, dealing: DealContext): Dealt<WorkMode> {
  const dealt = nextOfTest(before, onTerms(mode.assignment, spellingTable(dealing)))
  if (!dealt) return UNCHANGED
  const { test } = dealt
  const marks = test.isEnded ? [...mode.marks, { right: markOf(test), size: test.tag.size }] : mode.marks
  return { mode: { ...mode, test, marks, isResting: test.isEnded }, play: dealt.play ?? play }
}

/** A round of a sitting that was left half done, as the log has it. */
function roundOf(
  { word, reversed, language = 'und', typed, won }: Answer,
  { marking }: Assignment,
): TypedRound {
  const move = typed?.[0]
    ? ({ kind: 'word', text: typed[0], isRight: won } as const)
    : ({ kind: 'give-up' } as const)
  return { kind: 'typed', secret: reversed ?? word, rules: { language, lives: 1, ...marking }, moves: [move] }
}

/** A new sitting of every word, or the rest of one that was begun. */
function testOf(assignment: Assignment, begun: TakenTest | undefined, { decks, random }: DealContext): Test {
  const { lists, words } = assignment
  const left = shuffled(begun ? wordsLeftIn(begun, assignment) : words, random).flatMap((word) => {
    const list = decks.find((deck) => deck.list.id === word.listId)?.list
    return list ? { ...word, language: list.language, isTurned: turnsNext(list, random) } : []
  })
  const tag = begun?.test ?? {
    id: newId(random),
    size: words.length,
    listIds: lists.map(({ id }) => id),
    sections: lists.flatMap(({ sections }) => sections),
    direction: lists.find(({ sides }) => sides)?.sides?.direction ?? 'usual',
  }
  const answered = begun?.answers.map((answer) => roundOf(answer, assignment)) ?? []
  return { tag, askBy: assignment.test, left, answered, isEnded: false }
}

/** A round in hand stays while the task is the same, so that leaving and coming back gives no second go at it. */
function isStillInHand({ mode, play }: Game<WorkMode>, { assignment, marks }: WorkSetup): boolean {
  const isSame = mode.assignment.changedAt === assignment.changedAt && mode.marks.length === marks.length
  return isSame && mode.assignment.words.length === assignment.words.length && !mode.isResting && isOpen(play)
}

function start(setup: WorkSetup, dealing: DealContext, earlier: Game<WorkMode> | undefined): Dealt<WorkMode> {
  const { assignment, isReceived, tries, begun } = setup
  if (earlier && isStillInHand(earlier, setup)) return { ...earlier, mode: { ...earlier.mode, assignment } }
  const marks = setup.marks.map(({ right, size }) => ({ right, size }))
  const game = {
    mode: { kind: 'work', assignment, isReceived, tries, marks, isResting: true } as const,
    play: null,
  }
  if (begun) return goOnWithTest(game, testOf(assignment, begun, dealing), dealing)
  return marks.length > 0 ? game : learn(game, dealing)
}

function command(game: Game<WorkMode>, told: WorkCommand, dealing: DealContext): Dealt<WorkMode> {
  const { mode } = game
  if (!mode.isResting) return UNCHANGED
  if (told === 'learn-again')
    return learn({ ...game, mode: { ...mode, tries: [], test: undefined } }, dealing)
  return hasTestLeft(mode)
    ? goOnWithTest(game, testOf(mode.assignment, undefined, dealing), dealing)
    : UNCHANGED
}

/** Work that a teacher has set: its words are learned, and then perhaps tested. */
export const work: ModeDefinition<WorkMode, WorkSetup, WorkCommand> = {
  ...ALONE,
  isSetWork: true,
  schema: WorkSchema,
  listsOf: () => [],
  decksOf: ({ assignment }) => decksOf(assignment),
  setupOf: (mode) => mode,
  placeOf: (_, setup) => `work ${setup?.assignment.id}`,
  keeps: ({ mode, play }) => (!mode.isResting && isOpen(play) ? 'for-now' : 'no'),
  counts: () => 'progress',
  isOver: ({ isResting }) => isResting,
  hidesOutcome: ({ test }) => test !== undefined,
  noted: ({ assignment, test }) => ({ taskId: assignment.id, ...(test && { test: test.tag }) }),
  wordsAhead: ({ test }) => test?.left.map(({ entry }) => entry.word) ?? [],
  renamed: (mode, rename) => ({
    ...mode,
    assignment: { ...mode.assignment, title: rename(mode.assignment.title) },
  }),
  start,
  command,
  next(game, dealing) {
    const { isResting, test } = game.mode
    if (isResting) return UNCHANGED
    return test ? goOnWithTest(game, test, dealing) : learn(game, dealing)
  },
  finished: (mode, won, play) =>
    mode.test
      ? { ...mode, test: withAnswer(mode.test, play) }
      : { ...mode, tries: [...mode.tries, { word: listedWordOf(play) ?? '', won }] },
}
