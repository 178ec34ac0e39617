/** The bytes of a file, which are read a stretch at a time so that a huge one is never held whole. */
export interface FileBytes {
  size: number
  /** Fewer bytes come at the end of the file. */
  read(start: number, length: number): Uint8Array
}

/** A file that is in memory already. */
export const inMemory = (bytes: Uint8Array): FileBytes => ({
  size: bytes.length,
  read: (start, length) => bytes.subarray(start, start + length),
})

/** Some bytes as a text with one character for each. Those from 0x80 to 0x9f may come as others. */
export const asciiOf = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes)

/** Several stretches of bytes as one. */
export function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0))
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0)
  return whole
}
