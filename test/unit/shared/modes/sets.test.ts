import { expect, it } from 'vitest'
import { withStars } from '../../../../shared/results/practice'
import { isOver } from '../../../../shared/game/session/session'
import { NO_PROGRESS } from '../../../../shared/results/progress'
import { wayOf } from '../../../../shared/modes/modes'
import { openListOf } from '../lists/lists'
import { Sitting } from '../game/session/test-app'

const inFives = (listId = 'rhymes'): Sitting => new Sitting({ settings: { setSize: 5 } }).open(listId)
const setOf = ({ session: { mode } }: Sitting) => wayOf(mode).setOf?.(mode)
const wordsOf = (sitting: Sitting) => setOf(sitting)?.words.map(({ entry }) => entry.word) ?? []
const playMissed = (sitting: Sitting) => sitting.do({ kind: 'command', way: 'solo', command: 'play-missed' })

/** Plays rounds written as `+` for a win and `-` for a loss, and goes on after each. */
function play(sitting: Sitting, results: string): Sitting {
  for (const mark of results) (mark === '+' ? sitting.win() : sitting.lose()).next()
  return sitting
}

it('ends after five words, and then deals five others', () => {
  const sitting = play(inFives(), '++-+')
  expect(isOver(sitting.win().session)).toBe(false)
  expect(isOver(sitting.next().session)).toBe(true)
  const first = wordsOf(sitting)
  expect(new Set([...first, ...wordsOf(play(sitting.next(), '+++++'))]).size).toBe(10)
  expect(sitting.progressOf('rhymes').stars).toBe(2 + 3)
})

it('ends with the words of a short list', () => {
  const sitting = play(inFives('pets'), '+++')
  expect([isOver(sitting.session), wordsOf(sitting).sort()]).toEqual([true, ['cat', 'dog', 'fish']])
})

it.each(['solo', 'practice'] as const)(
  'has no word twice in a set of %s, even as a new pass starts',
  (kind) => {
    const lists = [openListOf('ant bee cow doe elk fox gnu'.split(' '))]
    const sitting = new Sitting({ lists, settings: { setSize: 5 } }).start({ kind })
    for (let set = 0; set < 8; set++) {
      expect(new Set(wordsOf(play(sitting, '--+-+'))).size).toBe(5)
      sitting.next()
    }
  },
)

it('plays the missed words again, and adds only the stars that they bring', () => {
  const sitting = play(inFives(), '-+-+-')
  const [first, , third] = wordsOf(sitting)
  expect([sitting.progressOf('rhymes').stars, playMissed(sitting).secret]).toEqual([1, first])
  expect([isOver(play(sitting, '+-+').session), sitting.progressOf('rhymes').stars]).toEqual([true, 2])
  play(playMissed(sitting), '+')
  expect(sitting.history.at(-1)).toMatchObject({ mode: 'review', word: third })
  expect([isOver(playMissed(sitting).session), sitting.progressOf('rhymes').stars]).toEqual([true, 3])
})

it('passes over a missed word that has left its list', () => {
  const sitting = play(inFives('pets'), '--+')
  const [gone, kept] = wordsOf(sitting)
  sitting.lists = [
    openListOf(
      ['cat', 'dog', 'fish'].filter((word) => word !== gone),
      'pets',
    ),
  ]
  expect(playMissed(sitting).secret).toBe(kept)
})

it.each([1, 2])('counts stars once when the app dies after %i effects', (effectsRun) => {
  const sitting = play(inFives(), '++++')
  sitting.do({ kind: 'input', input: { kind: 'word', text: sitting.secret } }, effectsRun)
  expect(sitting.relaunch().relaunch().next().relaunch().progressOf('rhymes').stars).toBe(3)
  expect(isOver(sitting.session)).toBe(true)
})

it('counts two awards once each, though both are stored again', () => {
  const awards = ['a', 'b', 'a', 'b'].map((id) => ({ id, stars: 2 }))
  expect(awards.reduce(withStars, NO_PROGRESS).stars).toBe(4)
})

it('waits through another list, another way and a restart', () => {
  const sitting = play(inFives(), '+-')
  const set = setOf(sitting)
  play(sitting.open('fruit'), '+').start({ kind: 'daily' }).relaunch().open('rhymes')
  expect(setOf(sitting)).toEqual(set)
  expect(wordsOf(sitting.open('fruit'))).toHaveLength(1)
})

it('still shows its end to a player who left after the last word', () => {
  const sitting = play(inFives(), '++++').win().open('fruit').open('rhymes')
  expect([isOver(sitting.session), sitting.progressOf('rhymes').stars]).toEqual([true, 3])
})

it('follows a change of size, and keeps the words played', () => {
  const sitting = play(inFives(), '+++')
  const resize = (setSize: 5 | 10 | null) => {
    sitting.settings = { ...sitting.settings, setSize }
    return setOf(sitting.do({ kind: 'settings-changed' }))
  }
  expect(resize(10)).toMatchObject({ size: 10, words: { length: 3 } })
  play(sitting, '++++')
  expect(resize(5)).toMatchObject({ size: 8, words: { length: 7 } })
  expect(resize(null)).toBeUndefined()
})
