import { describe, expect, it } from 'vitest'
import { assignmentOf, tasksWithout } from '../../../../../shared/players/tasks/task'
import {
  countLearned,
  isFinished,
  isWaiting,
  taskAnswersIn,
  workFor,
  workOn,
} from '../../../../../shared/players/tasks/work'
import { answerAt, DAY, logOf, START, testedAt, when } from '../../results/events'
import { pupil, taskWith, WORDS } from './tasks'

const ada = pupil('Ada')
const learned = (word: string, won = true, at = START) => answerAt(at, { word, won, taskId: 'week1' })
const sitting = (id: string, words = Object.keys(WORDS)) =>
  words.map((word, at) => testedAt(START + at, { word, taskId: 'week1' }, id, 3))

describe('the work of a player', () => {
  const ids = (player = ada, today = '2026-03-02') =>
    workFor(
      [
        taskWith(),
        taskWith({ id: 'all', className: '', isForAll: true, due: '2026-03-03' }),
        taskWith({ id: 'bo', className: '', pupilIds: ['bo'] }),
      ],
      player,
      [],
      today,
    ).map(({ assignment }) => assignment.id)

  it('is what was set for everyone, for their class or for them, the most urgent first', () => {
    expect(ids()).toEqual(['all', 'week1'])
    expect(ids(pupil('Bo', ''))).toEqual(['all', 'bo'])
  })

  it('waits when it is late, but not for ever', () => {
    expect(ids(ada, '2026-04-03')).toEqual(['week1'])
    expect(ids(ada, '2026-04-06')).toEqual([])
  })

  it('is shorter, with more lives, for those who were given that', () => {
    const task = taskWith({ easierIds: ['ada'], easier: { words: 2, extraLives: 3 } })
    expect(assignmentOf(task, 'ada')).toMatchObject({ words: { length: 2 }, extraLives: 3 })
    expect(assignmentOf(task, 'bo')).toMatchObject({ words: { length: 3 }, extraLives: 0 })
  })
})

describe('how far a player is', () => {
  it('counts a word once it is won or has been lost three times, and only in this task', () => {
    const lost = learned('dog', false)
    const count = (...answers: (typeof lost)[]) => countLearned(workOn(taskWith(), 'ada', answers))
    expect(count(learned('cat'), lost, lost, answerAt(START, { word: 'horse', taskId: 'other' }))).toBe(1)
    expect(count(lost, lost, lost)).toBe(1)
  })

  it('is finished by the test, or by the last word where there is none', () => {
    const all = Object.keys(WORDS).map((word) => learned(word))
    expect(isFinished(workOn(taskWith({ test: null }), 'ada', all))).toBe(true)
    expect(isFinished(workOn(taskWith(), 'ada', all))).toBe(false)
    expect(workOn(taskWith(), 'ada', sitting('one', ['cat']))).toMatchObject({ marks: [], begun: {} })
    expect(isFinished(workOn(taskWith(), 'ada', sitting('one')))).toBe(true)
  })

  it('allows one test, and one more for each retake', () => {
    expect(isWaiting(workOn(taskWith(), 'ada', sitting('one')))).toBe(false)
    const task = taskWith({ retakeIds: ['ada'] })
    expect(isWaiting(workOn(task, 'ada', sitting('one')))).toBe(true)
    expect(isWaiting(workOn(task, 'bo', sitting('one')))).toBe(false)
    expect(isWaiting(workOn(task, 'ada', [...sitting('one'), ...sitting('two')]))).toBe(false)
  })

  it('allows no other test after a reset, or after a word is corrected', () => {
    const log = logOf([...sitting('one', ['cat', 'dog', 'hrose']), { kind: 'reset', ...when(START + DAY) }])
    const answers = taskAnswersIn(log, { now: START + 2 * DAY, resolveListId: (id) => id })
    expect(isWaiting(workOn(taskWith(), 'ada', answers))).toBe(false)
  })
})

it('leaves no trace of an erased player in the tasks', () => {
  const tasks = [
    taskWith({ title: 'Pets for Ada', pupilIds: ['ada', 'bo'], easierIds: ['ada'], retakeIds: ['ada'] }),
    taskWith({ id: 'alone', className: '', pupilIds: ['ada'] }),
  ]
  expect(tasksWithout(tasks, ada)).toEqual([taskWith({ title: 'Pets for …', pupilIds: ['bo'] })])
})
