import fc from 'fast-check'
import { expect, it } from 'vitest'
import { graphemesOf, isLetter, lettersOf } from '../../../../shared/letters/graphemes'

it.each([
  ['cat', ['c', 'a', 't']],
  ['e\u0301t', ['e\u0301', 't']],
  ['भारत', ['भा', 'र', 'त']],
  ['か\u3099き', ['か\u3099', 'き']],
  ['a👨‍👩‍👧', ['a', '👨‍👩‍👧']],
  ['', []],
])('splits %j into what a reader sees', (text, cells) => expect(graphemesOf(text)).toEqual(cells))

it('splits as the Unicode rules do, whichever characters meet', () => {
  const segmenter = new Intl.Segmenter()
  const codes = [...Array(0xd800).keys()].map((code) => String.fromCharCode(code))
  const joined = codes.filter((one) => graphemesOf(`a${one}${one}가`).length === 4)
  for (let start = 0; start < joined.length; start += 50) {
    const text = joined
      .slice(start, start + 50)
      .map((one) => `a${one}${one}가`)
      .join('')
    expect(Array.from(segmenter.segment(text))).toHaveLength(text.length)
  }
})

it('loses nothing of any text', () => {
  fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => graphemesOf(text).join('') === text))
})

it.each([...'aÉßжλשب猫ねー々한'])('has %s guessed', (letter) => expect(isLetter(letter)).toBe(true))
it.each([..." 7-'’ʼ!ℹ🐱"])('shows %j free', (free) => expect(isLetter(free)).toBe(false))
it('lists each letter once', () => expect(lettersOf('a-ha 2')).toEqual(['a', 'h']))
