/** The longer side of a stored picture, in pixels. No screen shows one larger than half the height of a 4K projector. */
export const PICTURE_SIDE = 1200

/** A picture with more is not decoded: at four bytes each, it could use up the memory of a school's computer. */
export const MOST_MEGAPIXELS = 110

/** The picture itself, its transparency and its colours. Camera details and animation have other names. */
const PLAIN_CHUNKS = ['VP8 ', 'VP8L', 'VP8X', 'ALPH', 'ICCP']
const HEADER_BYTES = 12
const SIZE_BYTES = 10

/** The longer side that a chunk states, or 0 if it states none. */
function sideIn(name: string, view: DataView, at: number): number {
  if (!name.startsWith('VP8')) return 0
  const bits = (from: number, count: number, skipped = 0): number =>
    (view.getUint32(at + from, true) >>> skipped) & (2 ** count - 1)
  if (name === 'VP8X') return Math.max(bits(4, 24), bits(6, 24, 8)) + 1
  return name === 'VP8L' ? Math.max(bits(1, 14), bits(1, 14, 14)) + 1 : Math.max(bits(6, 14), bits(6, 14, 16))
}

/** Whether bytes are a picture as the app stores it: a WebP that is small enough, and holds nothing else. */
export function isStoredPicture(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const nameAt = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4))
  if (nameAt(0) !== 'RIFF' || nameAt(8) !== 'WEBP' || bytes.length === HEADER_BYTES) return false
  for (let at = HEADER_BYTES; at < bytes.length;) {
    if (at + 8 + SIZE_BYTES > bytes.length || !PLAIN_CHUNKS.includes(nameAt(at))) return false
    if (sideIn(nameAt(at), view, at + 8) > PICTURE_SIDE) return false
    const length = view.getUint32(at + 4, true)
    at += 8 + length + (length % 2)
  }
  return true
}
