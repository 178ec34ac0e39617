import { expect, it } from 'vitest'
import { dealContextFor } from '../../../../shared/game/session/games'
import { isOver } from '../../../../shared/game/session/session'
import { packList } from '../../../../shared/lists/packed-list'
import { planFor, sizeOf } from '../../../../shared/modes/practice/plan'
import { wordsLeft, type Practice } from '../../../../shared/modes/practice/practice'
import { addDays } from '../../../../shared/results/dates'
import { happening } from '../../../../shared/results/events'
import { TestApp } from '../game/session/test-app'
import { openListOf, wordListOf } from '../lists/lists'

const LETTERS = [...'abcdefghijklmnopqrst']
const wordsOf = (count: number): string[] =>
  LETTERS.flatMap((first) => LETTERS.map((second) => second + first)).slice(0, count)

function begin(count: number, { hasClues = true } = {}): TestApp {
  const entries = wordsOf(count).map((word, place) => ({
    word,
    ...(hasClues && { clue: `number ${place}` }),
  }))
  const lists = [{ ...openListOf([]), ...packList(wordListOf(entries)) }]
  const app = Object.assign(new TestApp({ lists, settings: { newWords: 5 } }), { hasVoices: false })
  return app.start({ kind: 'practice' })
}

const planning = (app: TestApp) => dealContextFor(app.session, app.context())
const leftIn = (app: TestApp): number => sizeOf(wordsLeft(app.session.mode as Practice, planning(app)))
const goOn = (app: TestApp) => app.do({ kind: 'command', mode: 'practice', command: 'go-on' })
const daysLater = (app: TestApp, days: number) => app.wakeOn(addDays(app.today, days))

/** Plays to the end, or for so many rounds, and gives the words as they came. */
function play(app: TestApp, loses: (word: string) => boolean = () => false, most = Infinity): string[] {
  const words: string[] = []
  while (!isOver(app.session) && words.length < most) {
    words.push(app.secret)
    ;(loses(app.secret) ? app.lose() : app.win()).next()
  }
  return words
}

it('brings the day’s new words in the list’s order, counts down, and ends with stars', () => {
  const app = begin(12)
  expect([leftIn(app), leftIn(app.win()), play(app.next())]).toEqual([5, 4, wordsOf(5).slice(1)])
  expect(app.relaunch().next().progressOf('file-words').stars).toBe(3)
  expect(isOver(app.start({ kind: 'solo' }).start({ kind: 'practice' }).session)).toBe(true)
  expect(play(daysLater(app, 1))).toEqual(wordsOf(10).slice(5))
})

it('keeps its new words for a player who has met others in Classic, and passes over those that they know', () => {
  const app = begin(30).start({ kind: 'solo' })
  for (let round = 0; round < 6; round++) app.win().next()
  const [first = ''] = planFor(planning(app)).fresh.map(({ word }) => word)
  app.append([
    { kind: 'claim', ...happening(app.context()), listId: 'file-words', word: first, isKnown: true },
  ])
  const words = play(app.start({ kind: 'practice' }))
  expect([words.length, words.includes(first)]).toEqual([5, false])
})

it('brings a missed word back after two others, and lets it rest when it is missed again', () => {
  expect(play(begin(5), (word) => word === 'aa')).toEqual(['aa', 'ba', 'ca', 'aa', 'da', 'ea'])
  expect(play(begin(1), () => true)).toEqual(['aa', 'aa'])
})

it('rests a word for three days when it has failed on three', () => {
  const app = begin(1)
  const days = Array.from({ length: 7 }, () => play(daysLater(app, 1), () => true).length)
  expect(days).toEqual([2, 2, 2, 0, 0, 2, 0])
})

it('meets new words every day though a third of the old ones keep failing', () => {
  const app = begin(300)
  app.settings = { ...app.settings, newWords: 10 }
  const fails = (word: string): boolean => wordsOf(300).indexOf(word) % 3 === 0
  const dealt = Array.from({ length: 11 }, () => play(daysLater(app, 1), fails, 25)).flat()
  const timesOf = (word: string): number => dealt.filter((other) => other === word).length
  expect(new Set(dealt).size).toBeGreaterThan(65)
  expect(Math.max(...dealt.map(timesOf))).toBeLessThan(12)
})

it('moves a word from Hangman to typing once it is won, and back when it is missed', () => {
  const app = begin(1)
  expect(app.play.round.kind).toBe('letters')
  expect(daysLater(app.win().next(), 3).play.round).toMatchObject({ kind: 'typed', askedBy: 'meaning' })
  expect(app.lose().next().play.round.kind).toBe('letters')
  expect(
    daysLater(app.win().next(), 1)
      .win()
      .history.map(({ given }) => given),
  ).toEqual(['letters', 'meaning', 'letters', 'meaning'])
})

it('types a word with no clue only if it can be heard', () => {
  const kindWith = (hasVoices: boolean) => {
    const app = Object.assign(begin(1, { hasClues: false }), { hasVoices })
    return daysLater(app.win().next(), 3).play.round.kind
  }
  expect([kindWith(true), kindWith(false)]).toEqual(['typed', 'letters'])
})

it('does not bring back a word of which the player was right', () => {
  const app = daysLater(begin(1).win().next(), 3).input({ kind: 'word', text: 'as' }).lose()
  expect(isOver(app.do({ kind: 'was-right' }).next().session)).toBe(true)
})

it('goes on past its end with more new words, and then with those that are due soonest', () => {
  const app = begin(7)
  play(app)
  expect(play(goOn(app))).toEqual(wordsOf(7).slice(5))
  expect(play(goOn(app))).toHaveLength(5)
})

it('practises the words that were picked, and then goes on with the day', () => {
  const app = begin(12)
  const setup = ['ka', 'ha'].map((word) => ({ listId: 'file-words', entry: { word } }))
  expect(play(app.start({ kind: 'practice', setup }).relaunch(), (word) => word === 'ka')).toEqual([
    'ka',
    'ha',
    'ka',
  ])
  expect(play(goOn(app))).toEqual(wordsOf(3))
})

it('finishes a begun round on a new day before anything else', () => {
  const app = begin(12).type('z')
  const { play: begun } = app
  expect(daysLater(app, 1).relaunch().play).toEqual(begun)
})

it('asks once for a word that two lists of a mix share', () => {
  const app = new TestApp({ settings: { newWords: 20 } }).start({ kind: 'practice' }, 'pets', 'rhymes')
  expect(play(app).filter((word) => word === 'cat')).toHaveLength(1)
})
