import { describe, expect, it } from 'vitest'
import { MOST_KEPT_FOR_NOW } from '../../../../../shared/game/session/games'
import { isCountingDown, waitingMatches } from '../../../../../shared/game/session/session'
import type { Choice } from '../../../../../shared/modes/modes'
import { openListOf } from '../../lists/lists'
import { LISTS, TestApp } from './test-app'

const CLASSROOM: Choice = { kind: 'classroom', setup: { teams: ['Red', 'Blue'], words: 2 } }
const DUEL: Choice = { kind: 'duel', setup: { names: ['Ana', 'Ben'] } }

const soundsOf = ({ effects }: TestApp): string[] =>
  effects.flatMap((effect) => (effect.kind === 'sound' ? effect.name : []))

describe('a started round', () => {
  it.each(['solo', 'practice', 'evil', 'daily'] as const)('of %s waits for its player', (kind) => {
    const app = new TestApp().start({ kind }, 'rhymes').type('z')
    const { mode, play } = app.session
    app.open('fruit').start(CLASSROOM).start(DUEL).relaunch().start({ kind }, 'rhymes')
    expect([app.session.mode, app.play]).toEqual([mode, play])
  })

  it('is not pushed out by other rounds or by matches, of which the oldest are forgotten', () => {
    const others = Array.from({ length: 40 }, (_, at) => openListOf(['ox'], `list-${at}`))
    const app = new TestApp({ lists: [...LISTS, ...others] }).type('z')
    const { play } = app
    for (const { id } of others) app.start({ kind: 'solo' }, id).type('z').start(CLASSROOM).type('z')
    expect(app.start({ kind: 'solo' }, 'pets').play).toEqual(play)
    expect(waitingMatches(app.session)).toHaveLength(MOST_KEPT_FOR_NOW)
  })

  it('is dropped when its word has left its list', () => {
    const app = new TestApp().type('z')
    app.lists = [openListOf(['hamster'], 'pets')]
    expect(app.open('pets').secret).toBe('hamster')
  })

  it('keeps its rules when the settings change, unlike one that has not begun', () => {
    const livesAfter = (app: TestApp): number => {
      app.settings.lives = 3
      return app.do({ kind: 'settings-changed' }).play.round.rules.lives
    }
    expect([new TestApp().type('z'), new TestApp()].map(livesAfter)).toEqual([7, 3])
  })
})

describe('a finished round', () => {
  it.each([1, 2])(
    'stays lost, and counts once, if the app is killed after %i of its effects',
    (effectsRun) => {
      const app = new TestApp().do({ kind: 'input', input: { kind: 'give-up' } }, effectsRun)
      expect(app.relaunch().win().relaunch().status.outcome).toBe('lost')
      expect(app.history).toMatchObject([{ won: false }])
      expect(app.results.score).toMatchObject({ wins: 0, losses: 1 })
    },
  )

  it('is recorded with its list, its mode and its result', () => {
    const { history, play, secret, today } = new TestApp().type('z').win()
    const guessing = { language: 'en', accents: 'relaxed', keys: 'z' }
    const result = { word: secret, won: true, misses: 1, lives: 7, guessing }
    const list = { listId: 'pets', listTitle: 'Words', language: 'en' }
    expect(history).toMatchObject([
      {
        roundId: play.id,
        at: Date.parse(today),
        day: today,
        ...list,
        mode: 'solo',
        given: 'letters',
        typed: [secret],
        ...result,
      },
    ])
  })

  it('adds to the running score', () => {
    const app = new TestApp().type('z').win().next().win().next().type('bejkqxz').next().type('z').win()
    expect(app.results.score).toEqual({ wins: 3, losses: 1, streak: 1, misses: 9 })
  })

  it('costs as many misses when it is given up as when it is played out', () => {
    const missesOf = ({ results }: TestApp): number => results.score.misses
    expect([new TestApp().lose(), new TestApp().type('bejkqxz')].map(missesOf)).toEqual([7, 7])
  })

  it('of a match stays out of the log', () =>
    expect(new TestApp().start(CLASSROOM).win().next().lose().next().log).toEqual([]))
})

describe('sounds', () => {
  it('tell a hit, a miss, a repeat and the end apart', () => {
    const app = new TestApp({ lists: [openListOf(['ox'])] })
    expect([...'ozzx'].flatMap((key) => soundsOf(app.type(key)))).toEqual(['hit', 'miss', 'repeat', 'win'])
  })

  it('are not made by showing the clue', () => {
    const app = new TestApp({ settings: { clue: 'request' } }).start(DUEL).do({
      kind: 'command',
      mode: 'duel',
      command: {
        entry: { word: 'ox', clue: 'It pulls' },
        source: { language: 'en', accents: 'relaxed', letters: [] },
      },
    })
    expect(app.input({ kind: 'show-clue' }).effects).toEqual([
      { kind: 'save' },
      { kind: 'feedback', feedback: { kind: 'shown' } },
    ])
  })

  it('can be turned off', () =>
    expect(soundsOf(new TestApp({ settings: { sound: false } }).win())).toEqual([]))
})

describe('the timer', () => {
  const timed = (): TestApp => new TestApp({ settings: { timer: 30 } })

  it('saves nothing until the time is up', () => {
    const app = timed()
    for (let second = 1; second < 30; second++) expect(app.do({ kind: 'tick' }).effects).toEqual([])
    expect(app.do({ kind: 'tick' }).relaunch().status.outcome).toBe('lost')
  })

  it.each([
    ['a pause', (app: TestApp) => app.do({ kind: 'pause', isOn: true })],
    ['a launch', (app: TestApp) => app.relaunch()],
    ['a return from another list', (app: TestApp) => app.open('fruit').open('pets')],
  ])('waits after %s until the next move', (_, interrupt) => {
    const app = interrupt(timed().type('z')).do({ kind: 'tick' })
    expect(app.play.secondsLeft).toBe(30)
    expect(app.type('q').do({ kind: 'tick' }).play.secondsLeft).toBe(29)
  })

  it('runs on after an undo', () => {
    expect(isCountingDown(timed().start(CLASSROOM).type('zq').do({ kind: 'undo' }).session)).toBe(true)
  })
})
