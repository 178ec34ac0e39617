import { describe, expect, it } from 'vitest'
import { messagesFor } from '../../../../shared/messages/catalogues'
import { loadMessages } from '../../../../shared/messages/load'
import { interfaceLanguage } from '../../../../shared/messages/messages'
import { INTERFACE_LANGUAGES } from '../../../../shared/players/settings'
import { ARGUMENTS, BROKEN_LINE, FILE_NAME, problemsIn, textsIn } from './texts'

const english = new Map(textsIn('en').map((message) => [message.path, message]))

/** Messages that are rightly the same as in English. */
const SAME_AS_ENGLISH = {
  es: ['app.keys.control', 'app.keys.escape', 'coach.par', 'daily.par', 'menu.roles.zoom', 'settings.zoom'],
  fr: [
    'app.keys.control',
    'app.version',
    'coach.par',
    'daily.par',
    'files.accents',
    'menu.roles.services',
    'modes.points',
    'modes.scoreboard',
    'play.pause',
    'preview.sections',
    'print.date',
    'report.dates',
    'report.section',
    'settings.zoom',
    'statistics.columns.date',
    'verdicts.role.section',
  ],
  de: [
    'app.keys.escape',
    'app.version',
    'coach.par',
    'computer.me',
    'daily.par',
    'modes.team',
    'play.pause',
    'print.name',
    'settings.themes.system',
    'settings.zoom',
  ],
}

describe('interfaceLanguage', () => {
  it('prefers the language chosen', () => {
    expect(interfaceLanguage('de', ['fr-FR'])).toBe('de')
  })

  it.each([
    [['es-419'], 'es'],
    [['fr_CA.UTF-8'], 'fr'],
    [['de.UTF-8'], 'de'],
    [['ja-JP', 'de-CH', 'fr'], 'de'],
    [['en-GB', 'es'], 'en'],
    [['frr', 'C'], 'en'],
    [[], 'en'],
  ])('follows a system that speaks %j', (system, language) => {
    expect(interfaceLanguage('system', system)).toBe(language)
  })
})

describe.each(INTERFACE_LANGUAGES)('the messages in %s', (language) => {
  const texts = textsIn(language)

  it('are all there', () => {
    expect(texts.map(({ path }) => path).sort()).toEqual([...english.keys()].sort())
    expect(texts.filter(({ text }) => !text.trim() || /undefined|NaN|\[object/.test(text))).toEqual([])
  })

  it('use every argument', () => {
    const lacking = texts.filter(({ path, text }) =>
      ARGUMENTS.slice(0, english.get(path)?.arity).some((argument) => !text.includes(String(argument))),
    )
    expect(lacking).toEqual([])
  })

  it('explain each file problem in its own words, naming the file and any broken line', () => {
    const problems = problemsIn(language)
    const sentences = Object.values(problems)
    expect(new Set(sentences).size).toBe(sentences.length)
    for (const sentence of sentences) expect(sentence).toContain(FILE_NAME)
    for (const code of ['broken-xml', 'broken-csv']) expect(problems[code]).toContain(String(BROKEN_LINE))
  })

  it('give each menu its own mnemonic', () => {
    const { file, edit, game, view, help } = messagesFor(language).menu
    const letters = [file, edit, game, view, help].map((label) => /&([a-z])/.exec(label.toLowerCase())?.[1])
    expect(new Set(letters.filter(Boolean)).size).toBe(letters.length)
  })
})

it.each(['es', 'fr', 'de'] as const)('leaves nothing in English in %s', (language) => {
  const same = textsIn(language).filter(({ path, text }) => text === english.get(path)?.text)
  expect(same.map(({ path }) => path).sort()).toEqual(SAME_AS_ENGLISH[language])
})

it('keeps French punctuation on the line of its word', () => {
  expect(textsIn('fr').filter(({ text }) => /[^\u00a0][:;!?»]|«[^\u00a0]/.test(text))).toEqual([])
})

describe('loadMessages', () => {
  it.each(INTERFACE_LANGUAGES)('gives the page the same %s as the menus have', async (language) => {
    expect((await loadMessages(language)).menu).toBe(messagesFor(language).menu)
  })
})
