import { expect, test } from 'vitest'
import { sourceOfSecret } from '../../../../shared/modes/secret'
import { guessLanguage } from '../../../../shared/import/language/guess-language'

test.each([
  ['café', 'en', 'en'],
  ['niño', 'es', 'es'],
  ['cœur', 'fr', 'fr'],
  ['кот', 'en', 'ru'],
  ['cat', 'ru', 'en'],
  ['熊猫', 'zh', 'zh'],
])('%s, typed while playing %s, is spelled as %s', async (secret, playing, language) => {
  expect((await sourceOfSecret(secret, playing, guessLanguage)).language).toBe(language)
})
