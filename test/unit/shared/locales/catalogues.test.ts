import { IntlMessageFormat } from 'intl-messageformat'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import type { Catalogue } from '../../../../shared/locales/catalogue'
import { loadMessages } from '../../../../shared/locales/messages'
import { INTERFACE_LANGUAGES } from '../../../../shared/players/settings'

const FOLDER = 'resources/locales'

/** The `type` of an element that is plain text. */
const LITERAL = 0

type Element = ReturnType<IntlMessageFormat['getAst']>[number]

const flatten = (group: Catalogue, path = ''): [string, string][] =>
  Object.entries(group).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flatten(value, `${path}${key}.`),
  )

const withBranches = (elements: Element[]): Element[] =>
  elements.flatMap((element) => [
    element,
    ...('options' in element
      ? Object.values(element.options).flatMap(({ value }) => withBranches(value))
      : []),
  ])

/** Every message of a language, with what it is made of. */
function read(language: string) {
  const catalogue = JSON.parse(readFileSync(`${FOLDER}/${language}.json`, 'utf8')) as Catalogue
  return flatten(catalogue).map(([key, text]) => {
    const format = new IntlMessageFormat(text, language, undefined, { ignoreTag: true })
    const elements = withBranches(format.getAst())
    const used = elements.flatMap((element) =>
      element.type !== LITERAL && 'value' in element ? element.value : [],
    )
    const listed = /\((.*)\)$/.exec(key)?.[1]?.split(', ') ?? []
    return { key, text, format, elements, listed, used: [...new Set(used)] }
  })
}

const keysOf = (messages: { key: string }[]): string[] => messages.map(({ key }) => key).sort()
const english = read('en')

it('has one catalogue for each interface language', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(INTERFACE_LANGUAGES.map((tag) => `${tag}.json`).sort())
})

it('gives no two messages one name', () => {
  const names = english.map(({ key }) => key.replace(/\(.*/, ''))
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})

describe.each(INTERFACE_LANGUAGES)('the catalogue of %s', (language) => {
  const messages = read(language)

  it('has the English keys, and a text for each', () => {
    expect(keysOf(messages)).toEqual(keysOf(english))
    expect(keysOf(messages.filter(({ text }) => !text.trim()))).toEqual([])
  })

  it('uses just the placeholders that each key lists', () => {
    const wrong = messages.filter(({ listed, used }) => listed.toSorted().join() !== used.toSorted().join())
    expect(keysOf(wrong)).toEqual([])
  })

  it('has no ICU escape in a plain text, which is shown unparsed', () => {
    const plain = messages.filter(({ used }) => used.length === 0)
    expect(keysOf(plain.filter(({ text, format }) => format.format() !== text))).toEqual([])
  })

  it('gives each plural the categories of the language', () => {
    const isWrong = (element: Element): boolean => {
      if (!('pluralType' in element)) return false
      const { pluralCategories } = new Intl.PluralRules(language, {
        type: element.pluralType,
      }).resolvedOptions()
      const given = Object.keys(element.options).filter((option) => !option.startsWith('='))
      return given.sort().join() !== pluralCategories.sort().join()
    }
    expect(keysOf(messages.filter(({ elements }) => elements.some(isWrong)))).toEqual([])
  })

  it('explains each file problem in its own words', () => {
    const texts = messages
      .filter(({ key }) => /^files\.(problem|foreign)\./.test(key))
      .map(({ text }) => text)
    expect(texts.length).toBeGreaterThan(0)
    expect(new Set(texts).size).toBe(texts.length)
  })

  it('gives each menu its own mnemonic', async () => {
    const { file, edit, game, view, help } = (await loadMessages(language)).menu
    const letters = [file, edit, game, view, help].map((label) => /&(.)/.exec(label.toLowerCase())?.[1])
    expect(new Set(letters.filter(Boolean)).size).toBe(letters.length)
    // No key types a Chinese or Japanese character, so those menus add a letter, as in “文件(&F)”.
    expect(letters.join()).not.toMatch(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u)
  })
})

// A single word, such as Zoom or Pause, is often rightly the same.
it.each(INTERFACE_LANGUAGES.filter((tag) => tag !== 'en'))(
  'leaves no phrase in English in %s',
  (language) => {
    const inEnglish = new Map(english.map(({ key, text }) => [key, text]))
    const same = read(language).filter(({ key, text }) => text === inEnglish.get(key))
    expect(keysOf(same.filter(({ text }) => /\p{L}{2} \p{L}{2}/u.test(text)))).toEqual([])
  },
)

it('keeps French punctuation on the line of its word', () => {
  // On the board, the question mark stands for a letter.
  const phrases = read('fr').filter(({ key }) => key !== 'welcome.pictured.board')
  expect(keysOf(phrases.filter(({ text }) => /[^\u00a0][:;!?»]|«[^\u00a0]/.test(text)))).toEqual([])
})
