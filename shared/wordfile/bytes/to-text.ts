import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { EncodingDetector } from 'chardetng-wasm/dist/chardetng_wasm.js'
import type { Encoding } from '../word-list'

/** A file's text, and how it was got. */
export interface Decoded {
  text: string
  encoding: string
  isEncodingGuessed: boolean
}

/** The detector skips ASCII at once but reads the rest at 4 MB a second, so it is given two such steps of that. */
const STEP_BYTES = 32 * 1024
const TELLING_STEPS = 2
const EAST_ASIAN = /^(gb|big5|shift_jis|euc-|iso-2022)/

/** What is left of text in the wrong encoding: a character that could not be read, or codes between letters. */
// eslint-disable-next-line no-control-regex
const GARBLED = /\ufffd|[\0-\x06][^][\0-\x06]/

/** The encoding that Firefox's detector finds. */
function detect(bytes: Uint8Array): string {
  const detector = EncodingDetector.new()
  for (let at = 0, steps = 0; at < bytes.length && steps < TELLING_STEPS; at += STEP_BYTES)
    if (detector.feed(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)) steps++
  const name = detector.guess(undefined, true)
  detector.free()
  return name.toLowerCase()
}

/** Turns bytes into text as a browser does: by their byte-order mark, the player's choice, or else the detector. */
export async function toText(bytes: Uint8Array, chosen?: Encoding): Promise<Decoded> {
  const encoding = getBOMEncoding(bytes) ?? chosen ?? detect(bytes)
  // This adds the large tables of Chinese, Japanese and Korean to the decoder.
  if (EAST_ASIAN.test(encoding)) await import('@exodus/bytes/encoding.js')
  const text = legacyHookDecode(bytes, encoding)
  return {
    text,
    encoding,
    isEncodingGuessed: !chosen && (!encoding.startsWith('utf-') || GARBLED.test(text)),
  }
}
