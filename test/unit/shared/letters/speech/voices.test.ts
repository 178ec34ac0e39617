import { describe, expect, it } from 'vitest'
import { chooseVoice, shortlist, type Voice } from '../../../../../shared/letters/speech/voices'

const local = (...pairs: string[]): Voice[] =>
  pairs.map((pair) => {
    const [lang = '', name = lang] = pair.split('=')
    return { lang, name, localService: true }
  })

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

  it('is chosen from one plain voice for each tag', () => {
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
