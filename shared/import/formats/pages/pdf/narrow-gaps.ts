import type { Glyph } from './glyphs'
import type { Span } from './page'

/** The narrowest and widest gaps, in ems, that PDF.js turns into a space within a piece. */
const LEAST_GAP = 0.1
const MOST_GAP = 0.9
/** How many characters may be drawn between one piece and the next. */
const REACH = 200

const squeezed = (text: string): string => text.normalize('NFKC').replace(/\s/g, '')
const widthOf = (glyphs: Glyph[]): number => glyphs.reduce((sum, glyph) => sum + glyph.width, 0)

function cutAtSeam(piece: Span, glyphs: Glyph[], drawsSpaces: boolean): Span[] {
  const seams = [...piece.text.matchAll(/ +/g)].flatMap(({ index }) => {
    let before = squeezed(piece.text.slice(0, index)).length
    const at = glyphs.findIndex((glyph) => (before -= squeezed(glyph.text).length) < 0)
    return glyphs[at]?.isPlaced ? [{ index, at }] : []
  })
  const [seam] = seams
  if (!seam || seams.length > 1) return [piece]
  const end = glyphs.findLastIndex((glyph, at) => at < seam.at && glyph.text.trim() !== '')
  const right = piece.left + piece.size * widthOf(glyphs.slice(0, end + 1))
  const left = piece.right - piece.size * widthOf(glyphs.slice(seam.at))
  if (left - right < LEAST_GAP * piece.size || left - right > MOST_GAP * piece.size) return [piece]
  const followsTab = drawsSpaces && end + 1 === seam.at
  return [
    { ...piece, text: piece.text.slice(0, seam.index + 1), right },
    { ...piece, text: piece.text.slice(seam.index + 1), left, followsTab, order: piece.order + 0.5 },
  ]
}

/**
 * PDF.js makes one piece of a word and a meaning that a short tab parts. This cuts each piece where the pen was
 * placed anew after a space, so that the lines around it can show whether a column begins there.
 */
export function cutAtNarrowGaps(pieces: Span[], glyphs: Glyph[]): Span[] {
  const texts = glyphs.map((glyph) => squeezed(glyph.text))
  const owners = texts.flatMap((text, index) => Array<number>(text.length).fill(index))
  const drawn = texts.join('')
  const drawsSpaces = glyphs.some((glyph) => glyph.text === ' ')
  let next = 0
  return pieces.flatMap((piece) => {
    const text = squeezed(piece.text)
    const offset = drawn.slice(next, next + text.length + REACH).indexOf(text)
    const start = next + Math.max(0, offset)
    next = start + text.length
    const isShort = piece.text.split(' ').length < 20
    return offset < 0 || !isShort
      ? [piece]
      : cutAtSeam(piece, glyphs.slice(owners[start], (owners[next - 1] ?? 0) + 1), drawsSpaces)
  })
}
