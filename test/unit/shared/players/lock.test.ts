import * as v from 'valibot'
import { expect, it } from 'vitest'
import {
  actionToLockedLists,
  isTeachersAction,
  isTeachersDialog,
  PinSchema,
} from '../../../../shared/players/lock'
import type { Action } from '../../../../shared/game/session/actions'
import { waitingMatches } from '../../../../shared/game/session/session'
import type { Choice } from '../../../../shared/modes/modes'
import { TestApp } from '../game/session/test-app'

const LOCKED = ['pets', 'fruit']
const MATCH: Choice = { kind: 'classroom', setup: { teams: ['Red', 'Blue'], words: 3 } }
const DUEL: Choice = { kind: 'duel', setup: { names: ['Ana', 'Ben'] } }

it.each<[Action, boolean]>([
  [{ kind: 'open-lists', listIds: ['fruit', 'pets'] }, false],
  [{ kind: 'open-lists', listIds: ['pets', 'rhymes'] }, true],
  [{ kind: 'start', choice: { kind: 'practice' } }, false],
  [{ kind: 'start', choice: MATCH, listIds: ['fruit'] }, false],
  [{ kind: 'start', choice: { kind: 'evil' }, listIds: ['rhymes'] }, true],
  [{ kind: 'start', choice: { kind: 'daily' } }, true],
  [{ kind: 'start', choice: DUEL }, true],
  [{ kind: 'input', input: { kind: 'give-up' } }, false],
  [{ kind: 'next' }, false],
])('knows whether %j wants the PIN', (action, wantsPin) => {
  expect(isTeachersAction(LOCKED, new TestApp().session, action)).toBe(wantsPin)
})

it('lets a list that the teacher opened be played until it is left', () => {
  const app = new TestApp().open('rhymes')
  const practise: Action = { kind: 'start', choice: { kind: 'practice' }, listIds: ['rhymes'] }
  expect(isTeachersAction(LOCKED, app.session, practise)).toBe(false)
  expect(isTeachersAction(LOCKED, app.open('pets').session, practise)).toBe(true)
})

it('keeps a waiting match of other lists for the teacher', () => {
  const { session } = new TestApp().start(MATCH, 'rhymes').type('q').start({ kind: 'solo' }, 'pets')
  const resumeMatch: Action = { kind: 'take-up', id: waitingMatches(session)[0]?.id ?? '' }
  expect(isTeachersAction(LOCKED, session, resumeMatch)).toBe(true)
  expect(isTeachersAction([...LOCKED, 'rhymes'], session, resumeMatch)).toBe(false)
})

it('brings a game from elsewhere onto the locked lists, and loses no round', () => {
  const onto = (...listIds: string[]): Action => ({ kind: 'start', choice: { kind: 'solo' }, listIds })
  expect(actionToLockedLists(LOCKED, new TestApp().start(MATCH).session)).toBeUndefined()
  expect(actionToLockedLists(LOCKED, new TestApp().start(DUEL).session)).toEqual(onto('pets'))
  expect(actionToLockedLists(LOCKED, new TestApp().open('fruit', 'rhymes').session)).toEqual(onto('fruit'))
  const app = new TestApp().open('rhymes').type('q')
  const { play } = app
  expect(actionToLockedLists(LOCKED, app.session)).toEqual(onto('pets', 'fruit'))
  expect(app.do(onto('pets', 'fruit')).open('rhymes').play).toEqual(play)
})

it('asks for the PIN before any dialog that it does not know to be for pupils', () => {
  const names = ['library', 'players', 'preview', 'editor', 'settings', 'report', 'lock', 'unheard-of']
  expect(names.filter((name) => !isTeachersDialog(name))).toEqual(['library', 'players'])
})

it('takes four to eight digits for a PIN', () => {
  const pins = ['', '123', '0000', '12345678', '123456789', '12a4', '1234\n']
  expect(pins.filter((pin) => v.is(PinSchema, pin))).toEqual(['0000', '12345678'])
})
