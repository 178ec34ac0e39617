import { expect, test } from 'vitest'
import { isShortcut, typesText } from '../../../../renderer/play/typing'

test.each([
  ['', false, false],
  ['ctrl', false, true],
  ['meta', true, true],
  ['alt', false, true],
  ['alt', true, false],
  ['ctrl alt AltGraph', false, false],
  ['ctrl alt', true, true],
])('with [%s] held, on a Mac: %s, a key is a shortcut: %s', (held, isMac, expected) => {
  const has = (name: string) => held.split(' ').includes(name)
  const event = { ctrlKey: has('ctrl'), metaKey: has('meta'), altKey: has('alt'), getModifierState: has }
  expect(isShortcut(event, isMac)).toBe(expected)
})

test('letters, dead keys and input methods type text, and named keys do not', () => {
  const keys = ['a', 'Z', 'ж', '?', 'Dead', 'Process', ' ', 'Tab', 'Enter', 'F1', 'Shift']
  expect(keys.filter(typesText)).toEqual(['a', 'Z', 'ж', '?', 'Dead', 'Process'])
})
