import type { Encoding } from '../word-list'

/** How much of a file is looked at to tell what it is. */
export const HEAD_BYTES = 4096

/** The first bytes of a file, one character for each. */
export const headOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, HEAD_BYTES))

const isControl = (byte: number): boolean =>
  byte < 9 || (byte > 13 && byte < 32 && byte !== 26 && byte !== 27)

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0

/** The text of bytes that are wholly valid UTF-8. */
export function strictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** The encoding that a byte-order mark names. */
export function markedEncoding([first, second, third]: Uint8Array): Encoding | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined
}

/** How much the head of a file reads like UTF-16 in one byte order: above 0 if it does at all. */
function utf16Evidence(head: Uint8Array, encoding: Encoding): number {
  const text = new TextDecoder(encoding).decode(head, { stream: true })
  if (countOf(text, /[^\P{C}\t\n\r\p{Cf}]|\ufffd/gu) * 100 > text.length) return 0
  // Alphabets lie low in Unicode, where every other byte is one that other encodings do not use.
  const low = [...text].filter((character) => isControl(character.charCodeAt(0) >> 8)).length
  if (low * 2 > text.length) return low / text.length
  const hasShortLines = countOf(text, /[\n\r]/g) * 60 > text.length
  const isEastAsian =
    countOf(text, /[\s -~\u3000-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff00-\uffef]/g) > text.length * 0.95
  const isPlainAscii =
    head.filter((byte) => byte === 0 || (byte >= 97 && byte <= 122)).length > head.length * 0.7
  return hasShortLines && (isEastAsian || !head.some((byte) => byte > 127)) && !isPlainAscii ? 0.5 : 0
}

/** The byte order of UTF-16 that has no mark, if that is what the bytes are. */
export function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const head = bytes.subarray(0, HEAD_BYTES)
  if (!head.some(isControl)) return undefined
  const [little, big] = [utf16Evidence(head, 'utf-16le'), utf16Evidence(head, 'utf-16be')]
  if (little === 0 && big === 0) return undefined
  return little >= big ? 'utf-16le' : 'utf-16be'
}

/** Whether bytes that are not UTF-16 hold more control codes than any text would. */
export function isBinary(bytes: Uint8Array): boolean {
  const head = bytes.subarray(0, HEAD_BYTES)
  const zeros = head.filter((byte) => byte === 0).length
  const others = head.filter(isControl).length - zeros
  return (others > 2 && others * 30 > head.length) || zeros * 3 > head.length
}

/** Whether a text decoded as UTF-8 has a few broken characters among many whole ones. */
export function isMostlyUtf8(text: string): boolean {
  const head = text.slice(0, 1_000_000)
  return countOf(head, /[\x80-\ufffc]/g) >= Math.max(1, countOf(head, /\ufffd/g) * 2)
}
