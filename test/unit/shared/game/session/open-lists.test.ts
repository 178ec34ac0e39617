import { describe, expect, it } from 'vitest'
import { DAILY_WORDS, DEFAULT_LIST } from '../../../../../shared/lists/bundled'
import type { Action } from '../../../../../shared/game/session/actions'
import { choiceToKeep, fallbackFor, listsWanted } from '../../../../../shared/game/session/open-lists'
import { startPlay } from '../../../../../shared/game/session/play'
import { NEW_SESSION, type Session } from '../../../../../shared/game/session/session'

const source = { language: 'en', accents: 'relaxed', letters: [] } as const
const play = startPlay({ word: 'cat' }, source, { lives: null, timer: null }, () => 0.5)
const idle: Session = { ...NEW_SESSION, listIds: ['a', 'b'] }
const playing: Session = { ...idle, play }
const daily: Session = { ...playing, mode: { kind: 'daily', date: '2027-01-31' } }

describe('with every open list out of reach', () => {
  it.each<[Action, Session]>([
    [{ kind: 'launch' }, idle],
    [{ kind: 'next' }, idle],
    [{ kind: 'start', choice: { kind: 'practice' } }, playing],
  ])('%j deals from the default list, unless one of them is back', (action, session) => {
    expect(fallbackFor(session, action, () => false)).toEqual({ ...session, listIds: [DEFAULT_LIST] })
    expect(fallbackFor(session, action, (id) => id === 'b')).toBeUndefined()
  })

  it.each<Action>([
    { kind: 'launch' },
    { kind: 'next' },
    { kind: 'input', input: { kind: 'hint' } },
    { kind: 'start', choice: { kind: 'daily' } },
  ])('%j leaves a round with its lists', (action) => {
    expect(fallbackFor(playing, action, () => false)).toBeUndefined()
  })
})

it('keeps Practice when its lists change, but not the daily word or a mode that follows them anyway', () => {
  expect(choiceToKeep({ ...idle, mode: { kind: 'practice' } })).toEqual({ kind: 'practice' })
  expect(choiceToKeep(daily)).toBeUndefined()
  expect(choiceToKeep({ ...idle, mode: { kind: 'evil', sizes: [] } })).toBeUndefined()
})

it('wants the daily list uncorrected for the daily word, and as corrected when it is opened', () => {
  expect(listsWanted(idle, { kind: 'start', choice: { kind: 'daily' } })).toEqual({
    fixed: [DAILY_WORDS],
    chosen: [],
  })
  expect(listsWanted(daily, { kind: 'open-lists', listIds: [DAILY_WORDS] })).toEqual({
    fixed: [],
    chosen: [DAILY_WORDS],
  })
})
