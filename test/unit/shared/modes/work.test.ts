import { describe, expect, it } from 'vitest'
import { overruled } from '../../../../shared/game/session/moves'
import { isOver, withoutName } from '../../../../shared/game/session/session'
import { CLASSIC } from '../../../../shared/modes/modes'
import type { WorkCommand } from '../../../../shared/modes/work'
import { actionToLockedLists, isTeachersAction } from '../../../../shared/players/lock'
import type { Settings } from '../../../../shared/players/settings'
import type { Task } from '../../../../shared/players/tasks/task'
import { workOn } from '../../../../shared/players/tasks/work'
import { TestApp } from '../game/session/test-app'
import { taskWith, WORDS } from '../players/tasks/tasks'

const choiceFor = (app: TestApp, task: Task) =>
  ({ kind: 'work', setup: workOn(task, 'ada', app.history) }) as const
const open = (app: TestApp, task: Task) => app.start(choiceFor(app, task))
const tell = (app: TestApp, command: WorkCommand) => app.do({ kind: 'command', mode: 'work', command })
const begin = (change: Partial<Task> = {}, settings: Partial<Settings> = {}) =>
  open(new TestApp({ settings }), taskWith(change))

function playOut(app: TestApp, isWon = true): string[] {
  const words: string[] = []
  while (!isOver(app.session)) {
    words.push(app.secret)
    ;(isWon ? app.win() : app.lose()).next()
  }
  return words
}

describe('learning the words of a task', () => {
  it('deals each once with no list in reach, and logs it under the task and the teacher’s list', () => {
    const app = begin()
    expect(playOut(app).sort()).toEqual(Object.keys(WORDS))
    expect(app.history).toMatchObject(
      Array(3).fill({ taskId: 'week1', listId: 'file-pets', given: 'letters' }),
    )
  })

  it('brings a lost word back after the others, three times at most', () => {
    const words = playOut(begin(), false)
    expect(words).toHaveLength(9)
    expect(new Set(words.slice(0, 3)).size).toBe(3)
    expect(words.some((word, at) => word === words[at - 1])).toBe(false)
  })

  it('gives the extra lives, no clock, and the teacher’s direction', () => {
    const easier = { easierIds: ['ada'], easier: { words: 1, extraLives: 3 } }
    expect(begin(easier, { lives: 5, timer: 30 }).play).toMatchObject({
      round: { rules: { lives: 8 } },
      secondsLeft: null,
    })
    const sides = { direction: 'reversed', wordLanguage: 'en', clueLanguage: 'fr' } as const
    const lists = taskWith().lists.map((list) => ({ ...list, sides }))
    expect(
      begin({ lists, words: [{ listId: 'file-pets', entry: { word: 'dog', clue: 'chien' } }] }).secret,
    ).toBe('chien')
  })

  it('marks typing as the teacher said, and takes no pupil’s word for it', () => {
    const words = [{ listId: 'file-pets', entry: { word: 'café', clue: 'A place for coffee' } }]
    const app = begin({ learn: 'spelling', words }, { spellingAccents: 'relaxed' })
    app.input({ kind: 'word', text: 'cafe' }).input({ kind: 'word', text: 'caffe' })
    expect(app.status.outcome).toBe('lost')
    expect(overruled(app.session)).toBeUndefined()
  })

  it('keeps a begun round when it is left, and goes on from the log after a correction', () => {
    const app = begin()
    const learned = app.secret
    const { id } = app.win().next().type('z').play
    expect(open(app.start(CLASSIC), taskWith()).play.id).toBe(id)
    const words = [...taskWith().words, { listId: 'file-pets', entry: { word: 'owl' } }]
    const left = playOut(open(app, taskWith({ words, changedAt: Date.UTC(2030, 0) })))
    expect([learned, ...left].sort()).toEqual([...Object.keys(WORDS), 'owl'])
  })
})

describe('the test of a task', () => {
  it('waits to be started, is asked as it was set, and is taken once', () => {
    const app = begin({ learn: null }, { askBy: 'sound' })
    expect(isOver(app.relaunch().session)).toBe(true)
    playOut(tell(app, 'take-test'))
    expect(app.history).toMatchObject(Array(3).fill({ taskId: 'week1', given: 'meaning', test: { size: 3 } }))
    for (const again of [app, open(app.start(CLASSIC), taskWith())])
      expect(isOver(tell(again, 'take-test').session)).toBe(true)
    playOut(tell(open(app, taskWith({ retakeIds: ['ada'] })), 'take-test'), false)
    expect(app.session.mode).toMatchObject({ marks: [{ right: 3 }, { right: 0 }] })
  })

  it('is the same sitting when it is taken up from the log alone', () => {
    const first = tell(begin({ learn: null }), 'take-test').lose()
    const app = new TestApp({ seed: 2 })
    app.append(first.history)
    expect(playOut(open(app, taskWith()))).toHaveLength(2)
    expect(app.session.mode).toMatchObject({
      marks: [{ right: 2, size: 3 }],
      test: { answered: { length: 3 } },
    })
    expect(new Set(app.history.map(({ test }) => test?.id)).size).toBe(1)
  })

  it('counts an answer once when the app is killed between the log and the session', () => {
    const app = tell(begin({ learn: null }), 'take-test')
    app.do({ kind: 'input', input: { kind: 'word', text: app.secret } }, 1).relaunch()
    playOut(app.next())
    expect(app.history).toHaveLength(3)
    expect(app.session.mode).toMatchObject({ marks: [{ right: 3, size: 3 }] })
  })
})

it('plays under the lock, and opens no other list', () => {
  const app = new TestApp()
  const locked = app.session.listIds
  expect(isTeachersAction(locked, app.session, { kind: 'start', choice: choiceFor(app, taskWith()) })).toBe(
    false,
  )
  expect(actionToLockedLists(locked, open(app, taskWith()).session)).toBeUndefined()
  expect(actionToLockedLists(['file-other'], app.session)).toMatchObject({ listIds: ['file-other'] })
})

it('forgets an erased pupil who is named in its title', () => {
  expect(JSON.stringify(withoutName(begin({ title: 'For Bo' }).session, 'Bo'))).not.toContain('Bo"')
})
