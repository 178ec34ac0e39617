import { expect, it } from 'vitest'
import { isOver } from '../../../../shared/game/session/session'
import { definitionOf } from '../../../../shared/modes/modes'
import { openListOf } from '../lists/lists'
import { TestApp } from '../game/session/test-app'

const inFives = (listId = 'rhymes'): TestApp => new TestApp({ settings: { setSize: 5 } }).open(listId)
const setOf = ({ session: { mode } }: TestApp) => definitionOf(mode).setOf?.(mode)
const wordsOf = (app: TestApp) => setOf(app)?.words.map(({ entry }) => entry.word) ?? []
const playMissed = (app: TestApp) => app.do({ kind: 'command', mode: 'solo', command: 'play-missed' })

/** Plays rounds written as `+` for a win and `-` for a loss, and goes on after each. */
function play(app: TestApp, results: string): TestApp {
  for (const mark of results) (mark === '+' ? app.win() : app.lose()).next()
  return app
}

it('ends after five words, and then deals five others', () => {
  const app = play(inFives(), '++-+')
  expect(isOver(app.win().session)).toBe(false)
  expect(isOver(app.next().session)).toBe(true)
  const first = wordsOf(app)
  expect(new Set([...first, ...wordsOf(play(app.next(), '+++++'))]).size).toBe(10)
  expect(app.progressOf('rhymes').stars).toBe(2 + 3)
})

it('ends with the words of a short list', () => {
  const app = play(inFives('pets'), '+++')
  expect([isOver(app.session), wordsOf(app).sort()]).toEqual([true, ['cat', 'dog', 'fish']])
})

it('has no word twice in a set, even as a new pass starts', () => {
  const lists = [openListOf('ant bee cow doe elk fox gnu'.split(' '))]
  const app = new TestApp({ lists, settings: { setSize: 5 } })
  for (let set = 0; set < 8; set++) {
    expect(new Set(wordsOf(play(app, '--+-+'))).size).toBe(5)
    app.next()
  }
})

it('plays the missed words again, and adds only the stars that they bring', () => {
  const app = play(inFives(), '-+-+-')
  const [first, , third] = wordsOf(app)
  expect([app.progressOf('rhymes').stars, playMissed(app).secret]).toEqual([1, first])
  expect([isOver(play(app, '+-+').session), app.progressOf('rhymes').stars]).toEqual([true, 2])
  play(playMissed(app), '+')
  expect(app.history.at(-1)).toMatchObject({ mode: 'review', word: third })
  expect([isOver(playMissed(app).session), app.progressOf('rhymes').stars]).toEqual([true, 3])
})

it('passes over a missed word that has left its list', () => {
  const app = play(inFives('pets'), '--+')
  const [gone, kept] = wordsOf(app)
  app.lists = [
    openListOf(
      ['cat', 'dog', 'fish'].filter((word) => word !== gone),
      'pets',
    ),
  ]
  expect(playMissed(app).secret).toBe(kept)
})

it.each([1, 2])('counts stars once when the app dies after %i effects', (effectsRun) => {
  const app = play(inFives(), '++++')
  app.do({ kind: 'input', input: { kind: 'word', text: app.secret } }, effectsRun)
  expect(app.relaunch().relaunch().next().relaunch().progressOf('rhymes').stars).toBe(3)
  expect(isOver(app.session)).toBe(true)
})

it('waits through another list, another way and a restart', () => {
  const app = play(inFives(), '+-')
  const set = setOf(app)
  play(app.open('fruit'), '+').start({ kind: 'daily' }).relaunch().open('rhymes')
  expect(setOf(app)).toEqual(set)
  expect(wordsOf(app.open('fruit'))).toHaveLength(1)
})

it('still shows its end to a player who left after the last word', () => {
  const app = play(inFives(), '++++').win().open('fruit').open('rhymes')
  expect([isOver(app.session), app.progressOf('rhymes').stars]).toEqual([true, 3])
})

it('follows a change of size, and keeps the words played', () => {
  const app = play(inFives(), '+++')
  const resize = (setSize: 5 | 10 | null) => {
    app.settings = { ...app.settings, setSize }
    return setOf(app.do({ kind: 'settings-changed' }))
  }
  expect(resize(10)).toMatchObject({ size: 10, words: { length: 3 } })
  play(app, '++++')
  expect(resize(5)).toMatchObject({ size: 8, words: { length: 7 } })
  expect(resize(null)).toBeUndefined()
})
