/** A chunk of a WebP file. */
export function chunk(name: string, contents: Uint8Array | string): Buffer {
  const bytes = Buffer.from(contents)
  const head = Buffer.from(`${name}....`)
  head.writeUInt32LE(bytes.length, 4)
  return Buffer.concat([head, bytes, Buffer.alloc(bytes.length % 2)])
}

/** A WebP file as far as its headers go, with a text in place of its pixels. */
export function webp(text: string, side = 800, ...more: Buffer[]): Buffer {
  const frame = Buffer.from(`...\x9d\x01\x2a....${text}`, 'latin1')
  frame.writeUInt16LE(600, 6)
  frame.writeUInt16LE(side, 8)
  return chunk('RIFF', Buffer.concat([Buffer.from('WEBP'), chunk('VP8 ', frame), ...more]))
}
