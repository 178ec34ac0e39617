const BACKWARD_WORDS = /[\u0590-\u08FF]+/g

const reversed = (text: string): string => [...text].reverse().join('')
const backwardIn = (text: string): string => text.match(BACKWARD_WORDS)?.join('') ?? ''

/**
 * PDF.js turns right-to-left text round letter by letter, and so also turns the letters of one glyph, such as the
 * Arabic lam-alef. This takes the texts of a page's glyphs, and mends the page's texts when given them in order.
 */
export function ligatureMender(glyphs: string[]): (text: string) => string {
  const letters = glyphs.map((glyph) => backwardIn(glyph.normalize('NFKC')))
  const drawn = letters.join('')
  const meant = letters.map(reversed).join('')
  if (drawn === meant) return (text) => text
  let start = 0
  return (text) => {
    const from = start
    start += backwardIn(text.normalize('NFKC')).length
    return text.replace(BACKWARD_WORDS, (word) => {
      const at = drawn.indexOf(reversed(word), from)
      return at < 0 ? word : reversed(meant.slice(at, at + word.length))
    })
  }
}
