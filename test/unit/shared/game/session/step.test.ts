import { describe, expect, it } from 'vitest'
import { statisticsOf } from '../../../../../shared/results/statistics'
import { MOST_KEPT_FOR_NOW } from '../../../../../shared/game/session/games'
import { isCountingDown, NO_SCORE, waitingMatches } from '../../../../../shared/game/session/session'
import type { Choice } from '../../../../../shared/modes/modes'
import { openListOf } from '../../lists/lists'
import { LISTS, Sitting } from './test-app'

const CLASSROOM: Choice = { kind: 'classroom', setup: { teams: ['Red', 'Blue'], words: 2 } }
const DUEL: Choice = { kind: 'duel', setup: { names: ['Ana', 'Ben'] } }

const soundsOf = ({ effects }: Sitting): string[] =>
  effects.flatMap((effect) => (effect.kind === 'sound' ? effect.name : []))

describe('a started round', () => {
  it.each(['solo', 'practice', 'evil', 'daily'] as const)('of %s waits for its player', (kind) => {
    const sitting = new Sitting().start({ kind }, 'rhymes').type('z')
    const { mode, play } = sitting.session
    sitting.open('fruit').start(CLASSROOM).start(DUEL).relaunch().start({ kind }, 'rhymes')
    expect([sitting.session.mode, sitting.play]).toEqual([mode, play])
  })

  it('is the same in Classic and in Practice', () => {
    const sitting = new Sitting().type('z')
    const { play } = sitting
    expect(sitting.start({ kind: 'practice' }).session).toMatchObject({ mode: { kind: 'practice' }, play })
  })

  it('is not pushed out by other rounds or by matches, of which the oldest are forgotten', () => {
    const others = Array.from({ length: 40 }, (_, at) => openListOf(['ox'], `list-${at}`))
    const sitting = new Sitting({ lists: [...LISTS, ...others] }).type('z')
    const { play } = sitting
    for (const { id } of others) sitting.start({ kind: 'solo' }, id).type('z').start(CLASSROOM).type('z')
    expect(sitting.start({ kind: 'solo' }, 'pets').play).toEqual(play)
    expect(waitingMatches(sitting.session)).toHaveLength(MOST_KEPT_FOR_NOW)
  })

  it('is dropped when its word has left its list', () => {
    const sitting = new Sitting().type('z')
    sitting.lists = [openListOf(['hamster'], 'pets')]
    expect(sitting.open('pets').secret).toBe('hamster')
  })

  it('keeps its rules when the settings change, unlike one that has not begun', () => {
    const livesAfter = (sitting: Sitting): number => {
      sitting.settings.lives = 3
      return sitting.do({ kind: 'settings-changed' }).play.round.rules.lives
    }
    expect([new Sitting().type('z'), new Sitting()].map(livesAfter)).toEqual([7, 3])
  })
})

describe('a finished round', () => {
  it.each([1, 2])(
    'stays lost, and counts once, if the app is killed after %i of its effects',
    (effectsRun) => {
      const sitting = new Sitting().do({ kind: 'input', input: { kind: 'give-up' } }, effectsRun)
      expect(sitting.relaunch().win().relaunch().standing.outcome).toBe('lost')
      expect(sitting.history).toMatchObject([{ won: false }])
      expect(sitting.progressOf('pets').rounds).toBe(1)
      expect(sitting.session.score).toMatchObject({ wins: 0, losses: 1 })
    },
  )

  it('is recorded with its list, its way and its result', () => {
    const { history, play, secret, today } = new Sitting().type('z').win()
    const guessing = { language: 'en', accents: 'relaxed', keys: 'z' }
    const result = { word: secret, won: true, misses: 1, lives: 7, guessing }
    expect(history).toEqual([
      { id: play.id, at: Date.parse(today), listId: 'pets', listTitle: 'Words', mode: 'solo', ...result },
    ])
  })

  it('adds to the running score', () => {
    const sitting = new Sitting().type('z').win().next().win().next().type('bejkqxz').next().type('z').win()
    expect(sitting.session.score).toEqual({ wins: 3, losses: 1, streak: 1, misses: 9 })
  })

  it('costs as many misses when it is given up as when it is played out', () => {
    const missesOf = ({ history }: Sitting): number => statisticsOf(history).overall.misses
    expect([new Sitting().lose(), new Sitting().type('bejkqxz')].map(missesOf)).toEqual([7, 7])
  })

  it('of a match stays out of the score, the history and the progress', () => {
    const { session, history, progress } = new Sitting().start(CLASSROOM).win().next().lose().next()
    expect([session.score, history, progress.size]).toEqual([NO_SCORE, [], 0])
  })
})

describe('sounds', () => {
  it('tell a hit, a miss, a repeat and the end apart', () => {
    const sitting = new Sitting({ lists: [openListOf(['ox'])] })
    expect([...'ozzx'].flatMap((key) => soundsOf(sitting.type(key)))).toEqual([
      'hit',
      'miss',
      'repeat',
      'win',
    ])
  })

  it('are not made by showing the clue', () => {
    const sitting = new Sitting({ settings: { clue: 'request' } }).start(DUEL).do({
      kind: 'command',
      way: 'duel',
      command: {
        entry: { word: 'ox', clue: 'It pulls' },
        source: { language: 'en', accents: 'relaxed', letters: [] },
      },
    })
    expect(sitting.input({ kind: 'show-clue' }).effects).toEqual([
      { kind: 'save' },
      { kind: 'feedback', feedback: { kind: 'shown' } },
    ])
  })

  it('can be turned off', () =>
    expect(soundsOf(new Sitting({ settings: { sound: false } }).win())).toEqual([]))
})

describe('the timer', () => {
  const timed = (): Sitting => new Sitting({ settings: { timer: 30 } })

  it('saves nothing until the time is up', () => {
    const sitting = timed()
    for (let second = 1; second < 30; second++) expect(sitting.do({ kind: 'tick' }).effects).toEqual([])
    expect(sitting.do({ kind: 'tick' }).relaunch().standing.outcome).toBe('lost')
  })

  it.each([
    ['a pause', (sitting: Sitting) => sitting.do({ kind: 'pause', isOn: true })],
    ['a launch', (sitting: Sitting) => sitting.relaunch()],
    ['a return from another list', (sitting: Sitting) => sitting.open('fruit').open('pets')],
  ])('waits after %s until the next move', (_, interrupt) => {
    const sitting = interrupt(timed().type('z')).do({ kind: 'tick' })
    expect(sitting.play.secondsLeft).toBe(30)
    expect(sitting.type('q').do({ kind: 'tick' }).play.secondsLeft).toBe(29)
  })

  it('runs on after an undo', () => {
    expect(isCountingDown(timed().start(CLASSROOM).type('zq').do({ kind: 'undo' }).session)).toBe(true)
  })
})
