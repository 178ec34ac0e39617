import { describe, expect, it } from 'vitest'
import { messagesOf } from '../../../../shared/locales/catalogue'
import { ENGLISH } from '../../../../shared/locales/english'
import { explainFileProblem, explainPar } from '../../../../shared/locales/explain'
import { interfaceLanguage, loadMessages } from '../../../../shared/locales/messages'
import { ownName } from '../../../../shared/locales/writing'
import { INTERFACE_LANGUAGES } from '../../../../shared/players/settings'

describe('interfaceLanguage', () => {
  it('prefers the language chosen', () => {
    expect(interfaceLanguage('de', ['fr-FR'])).toBe('de')
  })

  it.each([
    [['es-419'], 'es'],
    [['fr_CA.UTF-8'], 'fr'],
    [['de.UTF-8'], 'de'],
    [['ko-KR', 'de-CH', 'fr'], 'de'],
    [['en-GB', 'es'], 'en'],
    [['frr', 'C'], 'en'],
    [[], 'en'],
  ])('follows a system that speaks %j', (system, language) => {
    expect(interfaceLanguage('system', system)).toBe(language)
  })
})

it.each(['pt-BR', 'pt_PT.UTF-8', 'it-CH', 'pl', 'uk-UA', 'tr-TR', 'ar-001', 'zh-Hans-CN', 'ja-JP'])(
  'gives a system that speaks %s its language, if there is a catalogue',
  (tag) => {
    const own = INTERFACE_LANGUAGES.find((language) => tag.startsWith(language))
    expect(interfaceLanguage('system', [tag, 'de'])).toBe(own ?? 'de')
  },
)

it('names each language as its readers do', () => {
  expect(['es', 'pt', 'tr', 'uk', 'ar', 'zh', 'ja'].map(ownName).join()).toBe(
    'Español,Português (Brasil),Türkçe,Українська,العربية,简体中文,日本語',
  )
})

describe('a message', () => {
  it('keeps the order of a Latin name in an Arabic sentence', () => {
    const { edit } = messagesOf({ players: { 'edit(name)': 'تعديل {name}' } }, 'ar').players
    expect([edit({ name: '3B' }), edit({ name: 'ليلى' })]).toEqual(['تعديل \u20683B\u2069', 'تعديل ليلى'])
  })

  it.each([
    ['en', 'a, b'],
    ['ar', 'a، b'],
    ['ja', 'a、b'],
  ])('lists with the comma of %s', (language, text) => {
    expect(messagesOf({}, language).listed(['a', 'b'])).toBe(text)
  })

  it.each([
    ['en', 0, '0 words'],
    ['en', 1, '1 word'],
    ['en', 1000, '1,000 words'],
    ['es', 1000, '1000 palabras'],
    ['es', 1_000_000, '1.000.000 de palabras'],
    ['de', 12345, '12.345 Wörter'],
    ['fr', 0, '0 mot'],
    ['fr', 12345, '12\u202f345 mots'],
  ] as const)('counts in %s: %i', async (language, words, text) => {
    expect((await loadMessages(language)).files.words({ words })).toBe(text)
  })

  it('takes a user’s text as it is', () => {
    expect(ENGLISH.players.edit({ name: "<b>O'Neil {x} #" })).toBe("Edit <b>O'Neil {x} #")
  })
})

it('explains a file problem with the name and any broken line', () => {
  expect(explainFileProblem({ code: 'broken-csv', line: 1517 }, 'a.csv', ENGLISH)).toMatch(
    /^“a.csv” has broken CSV on line 1517:/,
  )
  expect(explainFileProblem({ code: 'empty-file' }, 'a.txt', ENGLISH)).toMatch(/^“a.txt” is empty/)
  expect(explainFileProblem({ code: 'foreign', kind: 'picture' }, 'a.png', ENGLISH)).toMatch(
    /^“a.png” is a picture/,
  )
})

it('explains a result against par', () => {
  expect([-2, 0, 1].map((over) => explainPar(over, ENGLISH))).toEqual([
    '2 under par',
    'Right on par',
    '1 over par',
  ])
})
