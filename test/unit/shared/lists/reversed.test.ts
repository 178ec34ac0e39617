import { expect, it } from 'vitest'
import type { OpenList } from '../../../../shared/lists/library'
import { packList } from '../../../../shared/lists/packed-list'
import { clueLanguageOf, reversedEntry } from '../../../../shared/lists/reversed'
import type { Direction } from '../../../../shared/lists/direction'
import type { Entry } from '../../../../shared/import/word-list'
import { TestApp } from '../game/session/test-app'
import { openListOf, wordListOf } from './lists'

const listOf = (direction: Direction, entries: Entry[]): OpenList => ({
  ...openListOf([], 'words'),
  ...packList(wordListOf(entries)),
  sides: { direction, wordLanguage: 'en', clueLanguage: 'ru' },
})
const CAT = { word: 'cat', clue: 'кошка / кот', section: 'Pets' }
const DOG = { word: 'dog', clue: 'собака' }

it.each([
  ['perro', { word: 'perro' }],
  ['der Hund (m.)', { word: 'der Hund', note: 'm.' }],
  ['perro / can', { word: 'perro', also: ['can'] }],
  ['chien, cabot', { word: 'chien', also: ['cabot'] }],
  ['A loyal, furry pet', { word: 'A loyal, furry pet' }],
  ['犬', { word: '犬' }],
])('turns the clue %s into a word', (clue, entry) =>
  expect(reversedEntry({ word: 'dog', clue }, 'en')).toEqual({ ...entry, clue: 'dog' }),
)

it('shows the other forms and the note of the word as the clue', () =>
  expect(reversedEntry({ word: 'bike', also: ['bicycle'], note: 'noun', clue: 'vélo' }, 'en')).toEqual({
    word: 'vélo',
    clue: 'bike / bicycle',
    note: 'noun',
  }))

it.each([
  undefined,
  '🐕',
  '42',
  'It barks at the postman every morning.',
  'My ____ barks',
  'Dog',
  'a hot dog',
  '毎朝郵便屋さんに吠える動物です。',
])('leaves a word with the clue %s the usual way round', (clue) =>
  expect(reversedEntry({ word: 'dog', clue }, 'en')).toBeUndefined(),
)

it('turns a translation that resembles its word, but not one that is the same', () => {
  const turned = (word: string, clue: string) => reversedEntry({ word, clue, translatedTo: 'en' }, 'fr')?.word
  expect([turned('la table', 'the table'), turned('orange', 'Orange')]).toEqual(['the table', undefined])
})

it('plays a clue on its own keyboard, and counts it under the word', () => {
  const app = new TestApp({ lists: [listOf('reversed', [CAT])], settings: { setSize: 5 } })
  expect(app.play.round).toMatchObject({ secret: 'кошка', clue: 'cat', rules: { language: 'ru' } })
  expect(app.play.keys.join('')).toBe('абвгдежзийклмнопрстуфхцчшщъыьэюя')
  app.type('ко').relaunch().open('words').input({ kind: 'word', text: 'кот' })
  expect(app.play.round.moves).toHaveLength(3)
  expect(app.history).toMatchObject([{ word: 'cat', won: true, section: 'Pets' }])
  expect([...app.progressOf('words').words.keys()]).toEqual(['cat'])
  expect(app.session.mode).toMatchObject({ set: { words: [{ entry: CAT, language: 'en' }] } })
})

it('deals a mixed list both ways, and no word twice running', () => {
  const app = new TestApp({ lists: [listOf('mixed', [CAT, DOG])] })
  const secrets = Array.from({ length: 30 }, () => app.win().next().secret)
  expect(new Set(secrets)).toEqual(new Set(['cat', 'dog', 'кошка', 'собака']))
  expect(app.history.filter(({ word }, at) => word === app.history[at - 1]?.word)).toEqual([])
})

it('follows columns that were swapped after the choice', () =>
  expect(clueLanguageOf({ ...listOf('reversed', [DOG]), language: 'ru' })).toBe('en'))
