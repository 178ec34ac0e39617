import { describe, expect, it } from 'vitest'
import { rateOf, shortlist, voicesFor, type Voice } from '../../../../../shared/letters/speech/voices'

const local = (...pairs: string[]): Voice[] =>
  pairs.map((pair) => {
    const [lang = '', name = lang] = pair.split('=')
    return { lang, name, localService: true }
  })

const chooseVoice = (...given: Parameters<typeof voicesFor<Voice>>) => voicesFor(...given)[0]

const ESPEAK = local(
  ...['af', 'cmn-latn-pinyin', 'cmn', 'yue', 'en-029', 'en-gb-scotland', 'en-gb', 'en-us-nyc', 'en-us'],
  ...['es-419', 'es', 'fr-be', 'fr-fr', 'nb', 'pt-br', 'pt', 'he', 'py', 'chr-US-Qaaa-x-west'],
)
const MAC = local(
  ...[
    'en-US=Albert',
    'en-US=Bad News',
    'en-US=Eddy (English (United States))',
    'en-GB=Daniel',
    'en-US=Samantha',
  ],
  ...[
    'zh-HK=Sinji',
    'zh-TW=Meijia',
    'zh-CN=Tingting',
    'fr-CA=Amélie',
    'fr-FR=Flo (French (France))',
    'fi-FI=Flo',
  ],
)

describe('the voice for a language', () => {
  it.each([
    ['en', 'en-us'],
    ['en-GB', 'en-gb'],
    ['en-NZ', 'en-us'],
    ['es', 'es'],
    ['es-MX', 'es-419'],
    ['fr', 'fr-fr'],
    ['fr-BE', 'fr-be'],
    ['pt-BR', 'pt-br'],
    ['pt-PT', 'pt'],
    ['zh', 'cmn'],
    ['zh-Hant', 'cmn'],
    ['zh-HK', 'yue'],
    ['no', 'nb'],
    ['nn', 'nb'],
    ['iw', 'he'],
    ['chr', 'chr-US-Qaaa-x-west'],
    ['ko', undefined],
    ['und', undefined],
    ['', undefined],
  ])('among espeak’s, for %s, is %s', (language, name) => {
    expect(chooseVoice(ESPEAK, language)?.name).toBe(name)
  })

  it.each([
    ['en', 'Samantha'],
    ['en-GB', 'Daniel'],
    ['zh', 'Tingting'],
    ['zh-Hant', 'Meijia'],
    ['yue', 'Sinji'],
    ['fr', 'Amélie'],
    ['fi', 'Flo'],
  ])('on macOS, for %s, is %s: a novelty comes last', (language, name) => {
    expect(chooseVoice(MAC, language)?.name).toBe(name)
  })

  it('is no novelty on a Mac that translates their names', () => {
    const voices = local(
      'en-US=Bonnes nouvelles',
      'en-US=Bulles',
      'en-US=Samantha',
      'fr-FR=Mamie (Français (France))',
      'fr-FR=Thomas',
    )
    expect(['en', 'fr'].map((language) => chooseVoice(voices, language)?.name)).toEqual([
      'Samantha',
      'Thomas',
    ])
  })

  it('is the system’s default, unless the list names another region', () => {
    const voices = [...MAC, { name: 'Serena', lang: 'en-GB', localService: true, default: true }]
    expect(['en', 'en-GB', 'en-US', 'fr'].map((tag) => chooseVoice(voices, tag)?.name)).toEqual([
      'Serena',
      'Serena',
      'Samantha',
      'Amélie',
    ])
  })

  it('can be picked among all of its language, the novelties last', () => {
    expect(voicesFor(MAC, 'en').map(({ name }) => name.slice(0, 4))).toEqual([
      'Sama',
      'Dani',
      'Albe',
      'Bad ',
      'Eddy',
    ])
  })

  it('has the accent of the system, unless the list names its own', () => {
    expect(chooseVoice(ESPEAK, 'en', ['de-DE', 'en-GB'])?.name).toBe('en-gb')
    expect(chooseVoice(ESPEAK, 'en-US', ['en-GB'])?.name).toBe('en-us')
  })

  it('is found under an older or looser tag', () => {
    expect(chooseVoice(local('no-NO'), 'nb')?.name).toBe('no-NO')
    expect(chooseVoice(local('de_DE'), 'de')?.name).toBe('de_DE')
  })

  it('is never one that needs the network, nor Cantonese for Mandarin', () => {
    expect(chooseVoice([{ name: 'Online', lang: 'de-DE', localService: false }], 'de')).toBeUndefined()
    expect(chooseVoice(local('zh-HK', 'yue'), 'zh')).toBeUndefined()
  })

  it('is a distorted one only where a tag has no other', () => {
    const voices = local(
      'de=German+Croak',
      'de=German',
      'de=German+Adam',
      'fr=French+Croak',
      'fr=French+Adam',
    )
    expect(shortlist(voices).map(({ name }) => name)).toEqual(['German', 'French+Croak'])
  })
})

it('slows a voice by about a third on every system', () => {
  const onWindows = (rate: number): number => 3 ** (Math.trunc(10 * Math.log10(rate)) / 10)
  expect(rateOf('slow', false) / rateOf('normal', false)).toBeCloseTo(2 / 3, 1)
  expect(onWindows(rateOf('slow', true)) / onWindows(rateOf('normal', true))).toBeCloseTo(2 / 3, 1)
})
