import { expect, it } from 'vitest'
import { bundledId } from '../../../../shared/lists/bundled'
import { addDays } from '../../../../shared/results/dates'
import { wordsStanding } from '../../../../shared/results/progress'
import { listNamed } from '../../resources/bundled-lists'
import { openListOf } from '../lists/lists'
import { TestApp } from './session/test-app'

const ID = bundledId('animals-pictures')
const ANIMALS = listNamed('animals-pictures').entries.map(({ word }) => word)
const YOUNG = { audience: 'young', setSize: 5 } as const

/** Wins a set of five, and gives its words. */
function winSet(app: TestApp): string[] {
  const words = Array.from({ length: 5 }, () => {
    const { secret } = app
    app.win().next()
    return secret
  })
  app.next()
  return words
}

it.each([1, 2, 3])('begins a picture list with short words and ends it with hard ones (seed %i)', (seed) => {
  const app = new TestApp({ lists: [openListOf(ANIMALS, ID)], settings: { setSize: 5 }, seed })
  const words = Array.from({ length: 16 }, () => winSet(app)).flat()
  expect(words.slice(0, 5).filter((word) => word.length > 3)).toEqual([])
  expect(words.indexOf('scorpion')).toBeGreaterThan(65)
  expect(new Set(words).size).toBe(80)
})

it('gives a young reader the shortest words of any list first, and nobody else', () => {
  const lists = [openListOf(ANIMALS.toSorted())]
  const longestFor = (settings: object) =>
    Math.max(...winSet(new TestApp({ lists, settings })).map(({ length }) => length))
  expect(longestFor(YOUNG)).toBe(3)
  expect(longestFor({ setSize: 5 })).toBeGreaterThan(5)
})

it('brings two words of an earlier day into a young reader’s set, so that a set a day makes words known', () => {
  const app = new TestApp({ lists: [openListOf(ANIMALS, ID)], settings: YOUNG })
  const known = Array.from({ length: 7 }, () => {
    expect(new Set(winSet(app)).size).toBe(5)
    app.today = addDays(app.today, 1)
    return wordsStanding(app.progressOf(ID), 'known').length
  })
  expect(known).toEqual([0, 2, 4, 6, 8, 10, 12])
})
