import { expect, it } from 'vitest'
import { createAlphabet } from '../../../../shared/letters/alphabet'
import { languageOf, LANGUAGES, parseLanguageTag } from '../../../../shared/letters/languages'

it.each([
  ['pt_br', 'pt-BR'],
  [' FR ', 'fr'],
  ['French', undefined],
  ['en-', undefined],
  ['', undefined],
])('reads the tag %j as %s', (text, tag) => expect(parseLanguageTag(text)).toBe(tag))

it.each([
  ['pt-BR', 'pt'],
  ['no', 'nb'],
  ['sr', 'sr'],
  ['sr-Latn-RS', 'hr'],
])('gives %s the letters of %s', (tag, name) => expect(languageOf(tag)).toBe(LANGUAGES[name]))

it.each(['sw', 'constructor', ''])('does not know %j', (tag) => expect(languageOf(tag)).toBeUndefined())

it.each(Object.entries(LANGUAGES).filter(([, { common }]) => common))(
  'ranks every key of %s once',
  (language, { common = '' }) => {
    expect([...common].sort()).toEqual([...createAlphabet({ language, accents: 'relaxed' }).keys].sort())
  },
)
