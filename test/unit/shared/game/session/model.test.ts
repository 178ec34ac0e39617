import { deepStrictEqual as same } from 'node:assert'
import { expect, it } from 'vitest'
import { createRandom, type Random } from '../../../../../shared/game/random'
import type { OpenList } from '../../../../../shared/lists/library'
import { entriesOf, packList } from '../../../../../shared/lists/packed-list'
import type { Action } from '../../../../../shared/game/session/actions'
import { SessionSchema, type Session } from '../../../../../shared/game/session/session'
import { definitionOf, type ModeKind } from '../../../../../shared/modes/modes'
import { wordListOf } from '../../lists/lists'
import { Model } from './model'
import { CHOSEN_KINDS, oneOf, randomAction, SCRIPTS } from './random-actions'
import { LISTS, reloaded, TestApp } from './test-app'

const ACTIONS = 800
/** Spelling has three things to finish, and the daily word and the computer's win come seldom, so they get more runs. */
const FAVOURITES: ModeKind[] = [...CHOSEN_KINDS, 'spelling', 'spelling', 'spelling', 'daily', 'computer']
const DAY = 86_400_000

/** Seconds that merely pass are not saved. */
const clockless = (session: Session) => ({
  ...session,
  play: session.play && { ...session.play, secondsLeft: 0 },
})

/** One list is played both ways round, with each word spelled backwards as its clue. */
function withClues(list: OpenList): OpenList {
  if (list.id !== 'fruit') return list
  const entries = entriesOf(list).map(({ word }) => ({ word, clue: [...word].reverse().join('') }))
  const sides = { direction: 'mixed', wordLanguage: 'en', clueLanguage: 'fr' } as const
  return { ...list, ...packList(wordListOf(entries)), sides }
}

/** Changes the date or the settings, and gives the action that tells of it. */
function changeWorld(app: TestApp, random: Random): Action {
  if (random() < 0.6) {
    const days = oneOf([1, 1, 1, 1, 3, -1, -4], random)
    app.today = new Date(Date.parse(app.today) + days * DAY).toISOString().slice(0, 10)
    return { kind: 'wake' }
  }
  // No setting is as short as two seconds, but with that the time often runs out.
  const timer = oneOf([null, 2 as 30], random)
  const setSize = oneOf([null, null, 5, 5, 5, 10] as const, random)
  app.settings = { ...app.settings, timer, setSize, lives: oneOf([null, null, 2, 26], random) }
  return { kind: 'settings-changed' }
}

function playOne(app: TestApp, model: Model, random: Random, favourite: ModeKind): void {
  const before = app.session
  const action = random() < 0.06 ? changeWorld(app, random) : randomAction(before, random, favourite)
  // A kill just after a move's first write, which is to the log if it ends a round, or its second.
  const isKilled = action.kind === 'input' && random() < 0.06
  app.do(action, isKilled ? oneOf([1, 2], random) : Infinity)
  model.follow(before, action)
  if (!isKilled && random() > 0.02) return
  const { mode, play } = app.session
  const isBehind = app.saved !== app.session && isKilled && app.effects[0]?.kind === 'log'
  if (!isBehind)
    same(clockless(reloaded(SessionSchema, app.saved)), clockless(app.session), 'all is saved, and loads')
  app.relaunch()
  if (isBehind && mode.kind !== 'daily')
    same(
      ...([
        [app.session.mode, app.play.round],
        [mode, play?.round],
      ].map((game) => JSON.parse(JSON.stringify(game))) as [unknown, unknown]),
      'the log ends the round',
    )
  model.check()
}

/** An app that goes through every mode, and comes back most often to one. */
function playThrough(favourite: ModeKind, index: number): Model {
  const seed = index + 1
  const random = createRandom(seed)
  const app = new TestApp({ seed: -seed, lists: LISTS.map(withClues) })
  const model = new Model(app)
  for (let count = 0; count < ACTIONS; count++)
    try {
      playOne(app, model, random, favourite)
    } catch (cause) {
      throw new Error(`Seed ${seed}, action ${count}, in ${app.session.mode.kind}`, { cause })
    }
  return model
}

it.each(CHOSEN_KINDS)('has commands in SCRIPTS for %s if it takes any', (kind) => {
  expect(Boolean(SCRIPTS[kind]?.commands?.length)).toBe('command' in definitionOf({ kind }))
})

it('keeps its rules through thousands of random actions, kills and launches in every mode', () => {
  const models = FAVOURITES.map(playThrough)
  const endings = CHOSEN_KINDS.flatMap((kind) => [`${kind} won`, `${kind} lost`])
  const events = [
    ...endings,
    'an undo',
    'a new pass',
    'a round waits',
    'a missed word comes back',
    'a reversed round',
    'a set waits',
    'a misspelled word will come back',
    'a test ends on a mark',
    'a dictation reveals a word',
    'a set earns stars',
    'a missed word of a set is played again',
  ]
  const timesSeen = (event: string): number =>
    models.reduce((sum, { seen }) => sum + (seen.get(event) ?? 0), 0)
  expect(
    events.filter((event) => timesSeen(event) < 3),
    'What was hardly ever tried',
  ).toEqual([])
})
