import { expect, it } from 'vitest'
import { packList } from '../../../../shared/lists/packed-list'
import { rewardOfLast } from '../../../../shared/players/rewards'
import { albumPageOf } from '../../../../shared/results/album'
import { addDays } from '../../../../shared/results/dates'
import { TestApp } from '../game/session/test-app'
import { openListOf, wordListOf } from '../lists/lists'

const entries = [
  { word: 'cat', clue: '🐈' },
  { word: 'dog', clue: '🐕' },
  { word: 'idea', clue: 'A thought' },
]
const list = { ...openListOf([]), ...packList(wordListOf(entries)) }

it('colours a picture once its word is known, and keeps back a word that is being asked', () => {
  const app = new TestApp({ lists: [list], settings: { setSize: 5 } })
  const page = (...hidden: string[]) => {
    const { stickers, ...counts } = albumPageOf({ list, progress: app.progressOf(list.id) }, hidden)
    return { ...counts, stickers: stickers.map(({ entry, isKnown }) => `${entry.word} ${isKnown}`) }
  }
  expect(page()).toEqual({ count: 2, known: 0, stickers: [] })
  for (let round = 0; round < 3; round++) app.win().next()
  expect(page()).toEqual({ count: 2, known: 0, stickers: ['cat false', 'dog false'] })
  app.today = addDays(app.today, 9)
  app.next()
  for (let round = 0; round < 3; round++) (app.secret === 'cat' ? app.lose() : app.win()).next()
  expect(page()).toEqual({ count: 2, known: 1, stickers: ['dog true', 'cat false'] })
  expect(page('dog')).toEqual({ count: 2, known: 1, stickers: ['cat false'] })
  expect([app.results.stars, app.results.listsPlayed]).toEqual([3 + 2, [list.id]])
})

it.each([
  [0, 0, undefined],
  [2, 2, undefined],
  [3, 3, 'dog'],
  [2, 4, 'dog'],
  [1, 4, undefined],
  [0, 3, undefined],
])('with the last %i of %i stars came %s', (few, total, name) =>
  expect(rewardOfLast(few, total)?.name).toBe(name),
)
