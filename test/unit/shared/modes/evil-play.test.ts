import { expect, it } from 'vitest'
import { createRandom } from '../../../../shared/engine/random'
import { evilWords, withEvilRound } from '../../../../shared/modes/evil-play'
import { startPlay, type Source } from '../../../../shared/modes/play'
import { openListOf } from '../library/lists'

it('dodges between the words of the lists in one language, each once', () => {
  const french = { ...openListOf(['chat']), language: 'fr' }
  expect(evilWords([openListOf(['cat', 'dog']), french, openListOf(['dog', 'fox'])])).toEqual([
    'cat',
    'dog',
    'fox',
  ])
  expect(evilWords([])).toEqual([])
})

it('offers the keys of the new secret after a dodge', () => {
  const source: Source = { language: 'zh', accents: 'relaxed', letters: [] }
  const play = startPlay({ word: '熊猫' }, source, { lives: null, timer: null }, createRandom(1))
  expect(withEvilRound(play, { ...play.round, secret: '狮鹫' }, source).keys).toEqual(
    expect.arrayContaining([...'狮鹫']),
  )
})
