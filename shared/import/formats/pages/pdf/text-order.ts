import { isBold, isItalic, runsOf, type Span } from './page'

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，]/u
/** The least gap that is a space, as a share of the size of the type. */
const SPACE = 0.14

/** TeX draws an accent by itself, and then its letter under it. */
const ACCENTS: Record<string, string> = {
  '`': '\u0300',
  '´': '\u0301',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¯': '\u0304',
  '¨': '\u0308',
  '˚': '\u030A',
  ˇ: '\u030C',
  '¸': '\u0327',
}

/** Whether a text's letters run from right to left. */
export const isRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '')

/** Mends what fonts are known to give for an arrow, a Chinese character, Thai's sara am, a lost glyph and a mark. */
const mended = (text: string): string =>
  text
    .replace(/[\uF0E0\uF0E8\uF0AE]/g, '→')
    .replace(/[\u2F00-\u2FD5]/g, (radical) => radical.normalize('NFKC'))
    .replace(/(?<=[\u0E01-\u0E2E]|[\u0E48-\u0E4B]) \u0E32/g, '\u0E33')
    .replaceAll('\0', '\uFFFD')
    .normalize('NFC')
    .replace(/(\p{Mn})\1/gu, '$1')

/** Pieces from left to right become pieces in the order in which they are read. */
function inReadingOrder(pieces: Span[]): Span[] {
  const lettered = pieces.filter((piece) => /\p{L}/u.test(piece.text))
  const backward = lettered.filter((piece) => RIGHT_TO_LEFT.test(piece.text))
  const first = lettered[0]
  const last = lettered.at(-1)
  if (!first || !last || backward.length === 0) return pieces
  const endsBackward = backward.includes(last)
  const isBackward =
    endsBackward && (backward.includes(first) || last.order < first.order || isNumberedAtRight(pieces))
  const against = isBackward ? lettered.filter((piece) => !backward.includes(piece)) : backward
  const runsAgainst = (piece: Span): boolean => {
    const before = lettered.findLast((each) => each.left <= piece.left)
    const after = lettered.find((each) => each.left >= piece.left)
    return !!before && !!after && against.includes(before) && against.includes(after)
  }
  const runs = runsOf(pieces, (piece, previous) => !runsAgainst(piece) || !runsAgainst(previous))
  const ordered = runs.flatMap((run) => run.toReversed())
  return isBackward ? ordered.reverse() : ordered
}

const isNumberedAtRight = (pieces: Span[]): boolean => /^\.?\d+\.?$/.test(pieces.at(-1)?.text ?? '')

function joined(text: string, piece: Span, gap: number): string {
  const accent = ACCENTS[text.at(-1) ?? '']
  if (accent && gap < -0.1 * piece.size) {
    return text.slice(0, -1) + piece.text.charAt(0).replace('ı', 'i') + accent + piece.text.slice(1)
  }
  return text + piece.text
}

/** A small raised number after a word. After a letter or two it is a power. */
const isFootnoteMark = (piece: Span, before: Span | undefined): boolean =>
  before !== undefined &&
  /^\d{1,2}$/.test(piece.text) &&
  /\p{L}{3}$/u.test(before.text) &&
  piece.size < 0.8 * before.size &&
  before.y - piece.y > 0.2 * before.size

/** One span of pieces that stand close together, given from left to right. */
export function spanOf(pieces: Span[]): Span {
  const main = pieces.reduce((best, piece) => (piece.text.length > best.text.length ? piece : best))
  const span = { ...main, text: '', order: Math.min(...pieces.map((piece) => piece.order)) }
  span.left = Math.min(...pieces.map((piece) => piece.left))
  span.right = Math.max(...pieces.map((piece) => piece.right))
  const ordered = inReadingOrder(pieces)
  const lettered = ordered.filter((piece) => /\p{L}/u.test(piece.text))
  if (lettered.some((piece) => isBold(piece) !== isBold(main) || isItalic(piece) !== isItalic(main)))
    span.font = ''
  ordered.forEach((piece, index) => {
    const before = ordered[index - 1]
    const gap = before ? Math.max(piece.left - before.right, before.left - piece.right) : 0
    if (gap > SPACE * piece.size && !span.text.endsWith(' ')) span.text += ' '
    const endsTerm = index > 0 && piece === lettered.find((each) => !isBold(each)) && piece !== lettered[0]
    if (endsTerm && span.text.endsWith(' ')) span.termLength = mended(span.text).length
    if (!isFootnoteMark(piece, before)) span.text = joined(span.text, piece, gap)
  })
  return { ...span, text: mended(span.text).trim() }
}

/** The vowel signs of Devanagari, Bengali, Gurmukhi, Gujarati and Tamil that are drawn before their consonant. */
const EARLY_VOWEL = '[\\u093F\\u09BF\\u09C7\\u09C8\\u0A3F\\u0ABF\\u0BC6-\\u0BC8]'
const STRAY_VOWEL = new RegExp(`(?:^|[\\s(])${EARLY_VOWEL}`, 'u')
const VOWEL_THEN_CONSONANTS = new RegExp(`(${EARLY_VOWEL})((?:\\p{L}[\\u094D\\u09CD\\u0ACD])*\\p{L})`, 'gu')

/** Whether a text has its vowel signs where they are drawn: no word can begin with one. */
export const hasVowelsAsDrawn = (text: string): boolean => STRAY_VOWEL.test(text)

/** Puts such vowel signs after their consonants, where they are typed. */
export const withVowelsAsTyped = (text: string): string =>
  text.replace(VOWEL_THEN_CONSONANTS, '$2$1').normalize('NFC')

/** A text and the line that it wraps onto, as one. */
export function unwrapped(text: string, next: string): string {
  if (text === '') return next
  if (text.endsWith('\u00AD')) return text.slice(0, -1) + next
  const isTight = /\p{L}-$/u.test(text) || (UNSPACED.test(text.at(-1) ?? '') && UNSPACED.test(next.charAt(0)))
  return isTight ? text + next : `${text} ${next}`
}
