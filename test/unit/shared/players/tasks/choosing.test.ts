import { expect, it } from 'vitest'
import { decksOf } from '../../../../../shared/modes/work'
import { chooseWords, similarTask } from '../../../../../shared/players/tasks/choosing'
import type { TaskWord } from '../../../../../shared/players/tasks/task'
import { taskWith } from './tasks'

function listOf(id: string, words: string[]) {
  const lists = taskWith().lists.map((list) => ({ ...list, id }))
  return decksOf({ lists, words: words.map((word) => ({ listId: id, entry: { word } })) }).map(
    ({ list }) => list,
  )
}
const spelled = (words: TaskWord[]) => words.map(({ entry }) => entry.word)

it('takes the first words of lists in turn, each once', () => {
  const lists = [...listOf('a', ['cat', 'dog', 'owl']), ...listOf('b', ['red', 'cat', 'blue'])]
  expect(spelled(chooseWords(lists, 4, { seed: 1 }))).toEqual(['cat', 'red', 'dog', 'owl'])
})

it('takes words from all through a long list, and keeps them when the task is changed', () => {
  const all = Array.from({ length: 500 }, (_, at) => `word${at}`)
  const before = chooseWords(listOf('a', all), 20, { seed: 1 })
  expect(spelled(before).some((word) => all.indexOf(word) > 250)).toBe(true)
  const [gone, ...kept] = spelled(before)
  const rest = all.filter((word) => word !== gone)
  expect(spelled(chooseWords(listOf('a', rest), 20, { before, seed: 2 }))).toEqual([
    ...kept,
    expect.any(String),
  ])
})

it('finds the task that a new one may correct: for the same class, with mostly the same words, and not yet due', () => {
  const old = taskWith()
  const fresh = taskWith({ id: 'new', words: old.words.slice(1) })
  expect(similarTask([old], fresh, '2026-03-08')).toBe(old)
  expect(similarTask([old], fresh, '2026-03-09')).toBeUndefined()
  expect(similarTask([old], { ...fresh, className: '4A' }, '2026-03-08')).toBeUndefined()
  expect(similarTask([old], { ...fresh, words: old.words.slice(2) }, '2026-03-08')).toBeUndefined()
})
