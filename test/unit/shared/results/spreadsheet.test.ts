import { expect, it } from 'vitest'
import { LANGUAGES } from '../../../../shared/letters/languages'
import { makeCsv } from '../../../../shared/results/spreadsheet'

const rowIn = (locale: string): string => makeCsv([['a', 1.5, -0.25]], locale).trim()

it.each([
  ['a,1.5,-0.25', ['en-US', 'en', 'es-MX', 'es-419', 'zh-Hans-CN', 'ja-JP', 'C', '']],
  ['a;1,5;-0,25', ['de-DE', 'fr_FR.UTF-8', 'de_DE@euro', 'en-ZA', 'es-AR', 'sr-Latn-RS', 'ar-MA']],
  ['a;1,5;-0,25', ['is-IS', 'mk-MK', 'eu-ES', 'gl-ES', 'sq-AL', 'bs-BA', 'be-BY', 'nn-NO', 'hy-AM', 'ka-GE']],
  ['a;1.5;-0.25', ['de-CH', 'it-CH', 'de-LI']],
])('writes %s in %j', (row, locales) => {
  expect(locales.map(rowIn)).toEqual(locales.map(() => row))
})

it('has the decimal mark that Node’s full ICU gives for every language of lists', () => {
  for (const language of Intl.NumberFormat.supportedLocalesOf(Object.keys(LANGUAGES)))
    expect(rowIn(language), language).toContain((1.5).toLocaleString(`${language}-u-nu-latn`))
})

it('guards text that looks like a formula, and leaves a negative number a number', () => {
  expect(makeCsv([['-ing', '=1,2', -1]], 'en').trim()).toBe(`'-ing,"'=1,2",-1`)
})
