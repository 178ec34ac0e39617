/** In UTF-16 units, each of which takes at most three of the 255 bytes that a file name may have. */
const LONGEST = 60
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *$/i

/** A title as a file name (without extension) that is safe on every system and stays in its folder. */
export function fileNameFor(title: string): string {
  const plain = title
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N}'’(),&+_-]+/gu, ' ')
    .trim()
  const name =
    plain
      .slice(0, LONGEST)
      .replace(/\p{Cs}/u, '')
      .trim() || 'list'
  return RESERVED_ON_WINDOWS.test(name) ? `${name} list` : name
}
