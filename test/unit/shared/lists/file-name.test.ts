import fc from 'fast-check'
import { expect, it } from 'vitest'
import { fileNameFor } from '../../../../shared/lists/file-name'

it.each([
  ['Week 3 (Year 4)', 'Week 3 (Year 4)'],
  ['E\u0301té 动物', 'Été 动物'],
  ['../x', 'x'],
  ['C:\\a/b?', 'C a b'],
  ['CON', 'CON list'],
  ['nul.txt', 'nul txt'],
  ['com¹', 'com¹ list'],
  ['.hidden. ', 'hidden'],
  ['..', 'list'],
  ['', 'list'],
])('names the file of %j %j', (title, name) => expect(fileNameFor(title)).toBe(name))

it('makes of any title a name that every system takes', () => {
  const titles = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'a猫𠮷𠮷𠮷'), minLength: 70 }),
  )
  fc.assert(
    fc.property(titles, (title) => {
      expect(fileNameFor(title)).toMatch(/^(?! )[^\p{Cc}\p{Cs}<>:"/\\|?*.]+(?<! )$/u)
      expect(Buffer.byteLength(fileNameFor(title))).toBeLessThanOrEqual(180)
    }),
  )
})
