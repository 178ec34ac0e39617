import { expect, it, vi } from 'vitest'
import { languageNamed } from '../../../../shared/import/language/language-names'

it.each([
  ['Portuguese (Portugal)', 'pt-PT'],
  ['português (Brasil)', 'pt-BR'],
  ['English (UK)', 'en-GB'],
  ['French (fr)', 'fr'],
  ['German (plural)', 'de'],
  ['Cantonese', 'yue'],
  ['Kantonesisch', 'yue'],
  ['Word (Portugal)', undefined],
])('knows %s as %s', (name, tag) => expect(languageNamed(name)).toBe(tag))

it('knows languages by their own names where Intl has only English, as in Electron', () => {
  const { DisplayNames } = Intl
  const spy = vi.spyOn(Intl, 'DisplayNames').mockImplementation(function (_, options) {
    return new DisplayNames(['en'], options)
  })
  const tags = ['Cymraeg', 'Gaeilge', 'Íslenska', 'euskara', 'Gàidhlig'].map(languageNamed)
  spy.mockRestore()
  expect(tags).toEqual(['cy', 'ga', 'is', 'eu', 'gd'])
})
