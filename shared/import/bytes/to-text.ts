import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { Encoding } from '../word-list'

/** A file's text, and how it was got. */
export interface Decoded {
  text: string
  encoding: string
  isEncodingGuessed: boolean
}

const EAST_ASIAN = /^(gb|big5|shift_jis|euc-|iso-2022)/

/** What is left of text in the wrong encoding: a character that could not be read, or codes between letters. */
// eslint-disable-next-line no-control-regex
const GARBLED = /\ufffd|[\0-\x06][^][\0-\x06]/

/** Turns bytes into text as a browser does: by their byte-order mark, the player's choice, or else the detector. */
export async function toText(bytes: Uint8Array, chosen?: Encoding): Promise<Decoded> {
  const encoding = getBOMEncoding(bytes) ?? chosen ?? (await import('./detect-encoding')).detect(bytes)
  // This adds the large tables of Chinese, Japanese and Korean to the decoder.
  if (EAST_ASIAN.test(encoding)) await import('@exodus/bytes/encoding.js')
  const text = legacyHookDecode(bytes, encoding)
  return {
    text,
    encoding,
    isEncodingGuessed: !chosen && (!encoding.startsWith('utf-') || GARBLED.test(text)),
  }
}
