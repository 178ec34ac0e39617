import { expect, it } from 'vitest'
import { directionOf, scriptOf } from '../../../../shared/letters/scripts'

it.each([
  ['é', 'latin'],
  ['ж', 'cyrillic'],
  ['λ', 'greek'],
  ['猫', 'han'],
  ['ー', 'kana'],
  ['한', 'hangul'],
  ['ক', 'bengali'],
  ['ா', 'tamil'],
  ['ㄱ', 'hangul'],
  ['ሰ', 'other'],
])('%s is %s', (letter, script) => expect(scriptOf(letter)).toBe(script))

it.each([
  ['שלום', 'rtl'],
  ['3 قطط', 'rtl'],
  ['cat שלום', 'ltr'],
  ['٣ cats', 'ltr'],
  ['', 'ltr'],
])('%j runs %s', (text, direction) => expect(directionOf(text)).toBe(direction))
