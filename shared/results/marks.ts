import { CUES, type Cue } from '../game/schemas'
import type { Direction } from '../lists/direction'
import type { Player } from '../players/roster'
import type { Answer, TestTag } from './events'
import { isInSpan, pupilsIn, type Pupil, type Scope } from './report/scope'
import type { Timeline } from './timeline'

/** One sitting of a test. Nothing that is played later changes it. */
export interface Mark {
  id: string
  /** When its first word was answered. */
  at: number
  right: number
  size: number
  /** Fewer than `size` while it is unfinished. */
  answered: number
  /** How many of its words were on the screen, to be covered and written. */
  shown: number
  isOverruled: boolean
}

/** What was tested: one column of the markbook. */
export interface TestColumn {
  /** The title of the work that it was set in. */
  task?: string | undefined
  titles: string[]
  sections: string[]
  direction: Direction
  askedBy: Cue
}

/** Pupils by tests. A cell holds each sitting, so a retake is a second mark. */
export interface Markbook {
  /** The latest first. */
  tests: TestColumn[]
  rows: { player: Player; cells: Mark[][] }[]
}

/** A sitting with its answers, in the order in which they were given. */
export interface TakenTest {
  test: TestTag
  answers: Answer[]
}

/** Every test that a player has sat, oldest first. */
export function testsIn(timeline: Timeline): TakenTest[] {
  const tests = new Map<string, TakenTest>()
  for (const event of timeline) {
    if (event.kind !== 'answer' || !event.test) continue
    const taken = tests.get(event.test.id) ?? { test: event.test, answers: [] }
    // A test that was left half done can be finished on two computers. The first answer to a word stands.
    if (!taken.answers.some(({ word }) => word === event.word)) taken.answers.push(event)
    tests.set(event.test.id, taken)
  }
  return [...tests.values()]
}

/** The mark of a sitting. */
export const markOf = ({ test, answers }: TakenTest): Mark => ({
  id: test.id,
  at: answers[0]?.at ?? 0,
  right: answers.filter(({ won }) => won).length,
  size: test.size,
  answered: answers.length,
  shown: answers.filter(({ given }) => given === 'shown').length,
  isOverruled: answers.some(({ overruledBy }) => overruledBy),
})

/** What most of a sitting's words were asked by. Showing a word stands in for speaking it. */
function cueOf({ answers }: TakenTest): Cue {
  const countOf = (cue: Cue): number => answers.filter(({ given }) => given === cue).length
  return CUES.reduce((most, cue) => (countOf(cue) > countOf(most) ? cue : most))
}

function isInScope({ answers }: TakenTest, scope: Scope): boolean {
  const isOfList = ({ listId, section = '' }: Answer): boolean =>
    (scope.listId ?? listId) === listId && (scope.section ?? section) === section
  return isInSpan(answers[0]?.at ?? 0, scope) && answers.some(isOfList)
}

interface MarkbookContext {
  language: string
  /** It puts the tests of one list under several ids in one column. */
  resolveListId(id: string): string
  taskTitles?: ReadonlyMap<string, string>
}

/** The markbook of a scope. A test that was set as work has a column of its own. */
export function markbookOf(
  everyone: readonly Pupil[],
  scope: Scope,
  { language, resolveListId, taskTitles }: MarkbookContext,
): Markbook {
  const columns = new Map<string, { test: TestTag; askedBy: Cue; titles: Map<string, string>; at: number }>()
  const rows = pupilsIn(everyone, scope, language).map(({ player, timeline }) => {
    const marks = new Map<string, Mark[]>()
    for (const taken of testsIn(timeline).filter((each) => isInScope(each, scope))) {
      const { test, answers } = taken
      const mark = markOf(taken)
      const taskId = answers[0]?.taskId
      const askedBy = cueOf(taken)
      const key =
        taskId ??
        JSON.stringify([test.listIds.map(resolveListId).sort(), test.sections, test.direction, askedBy])
      const column = columns.get(key) ?? { test, askedBy, titles: new Map(), at: mark.at }
      for (const { listId, listTitle } of answers) column.titles.set(listId, listTitle)
      columns.set(key, { ...column, at: Math.min(column.at, mark.at) })
      marks.set(key, [...(marks.get(key) ?? []), mark])
    }
    return { player, marks }
  })
  const sorted = [...columns].sort(([, a], [, b]) => b.at - a.at)
  return {
    tests: sorted.map(([key, { titles, test, askedBy }]) => ({
      task: taskTitles?.get(key),
      titles: [...titles.values()].sort(),
      sections: test.sections,
      direction: test.direction,
      askedBy,
    })),
    rows: rows.map(({ player, marks }) => ({ player, cells: sorted.map(([key]) => marks.get(key) ?? []) })),
  }
}
