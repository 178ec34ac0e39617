import { expect, it } from 'vitest'
import { WordIndex } from '../../../../shared/game/word-index'
import { openListOf } from '../lists/lists'
import { TestApp } from '../game/session/test-app'

const started = (): TestApp => new TestApp().start({ kind: 'evil' }, 'rhymes')

it('dodges between the words of the lists in one language, each once', () => {
  const index = new WordIndex()
  const french = { ...openListOf(['rue']), language: 'fr' }
  const lists = [openListOf(['cat', 'dog']), french, openListOf(['dog', 'fox', 'goat'])]
  expect(index.ofShape(lists, '___').words).toEqual(['cat', 'dog', 'fox'])
  expect(index.ofShape([...lists], '___')).toBe(index.ofShape(lists, '___'))
  expect(index.ofShape([french], '___').words).toEqual(['rue'])
  expect(index.ofShape([], '___').words).toEqual([])
})

it('counts the words that fit after each move, across a launch', () => {
  expect(started().type('te').relaunch().type('b').session.mode).toEqual({
    kind: 'evil',
    sizes: [14, 14, 6, 5],
  })
})

it('says that a list is too small, and gives way to Classic if it was opened', () => {
  const notice = { kind: 'notice', notice: { code: 'too-few-for-evil', language: 'en' } }
  expect(new TestApp().start({ kind: 'evil' }).effects).toEqual([notice])
  const { session, effects } = started().open('pets')
  expect(session).toMatchObject({ mode: { kind: 'solo' }, listIds: ['pets'] })
  expect(effects).toContainEqual(notice)
})

it('goes on with its secret when its list is out of reach', () => {
  const app = started().type('z')
  app.lists = []
  expect(app.relaunch().win().status.outcome).toBe('won')
})

it('offers the keys of the new secret after a dodge', () => {
  const words = Array.from({ length: 60 }, (_, at) => String.fromCharCode(0x5000 + at, 0x6000 + at))
  const app = new TestApp({ lists: [{ ...openListOf(words), language: 'zh' }] }).start({ kind: 'evil' })
  for (let guess = 0; guess < 6; guess++) {
    const { secret } = app
    expect(app.type(secret.charAt(0)).secret).not.toBe(secret)
    expect(app.play.keys).toEqual(expect.arrayContaining([...app.secret]))
  }
})
