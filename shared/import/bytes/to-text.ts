import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { LANGUAGES } from '../../letters/languages'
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

/** It takes this many letters beyond ASCII, and this many different ones, to show that an encoding is right. */
const FEWEST_TELLING = { letters: 30, kinds: 4 }
const SAMPLE_CHARACTERS = 200_000
const TELLING = /[^\0-\x7f\xa0‘’‚“”„«»–—…•¿¡]/g

/** Whether all that a text has beyond ASCII is the letters of one language. A wrong encoding gives a mixture. */
function isOneAlphabet(text: string): boolean {
  const letters = text.slice(0, SAMPLE_CHARACTERS).toLowerCase().match(TELLING) ?? []
  const kinds = [...new Set(letters)]
  if (letters.length < FEWEST_TELLING.letters || kinds.length < FEWEST_TELLING.kinds) return false
  return Object.values(LANGUAGES).some((language) =>
    kinds.every((letter) => language.letters.includes(letter)),
  )
}

/** Turns bytes into text as a browser does: by their byte-order mark, the player's choice, or else the detector. */
export async function toText(bytes: Uint8Array, chosen?: Encoding): Promise<Decoded> {
  const encoding = getBOMEncoding(bytes) ?? chosen ?? (await import('./detect-encoding')).detect(bytes)
  // This adds the large tables of Chinese, Japanese and Korean to the decoder.
  if (EAST_ASIAN.test(encoding)) await import('@exodus/bytes/encoding.js')
  const text = legacyHookDecode(bytes, encoding)
  const isClear = encoding.startsWith('utf-') || isOneAlphabet(text)
  return { text, encoding, isEncodingGuessed: !chosen && (!isClear || GARBLED.test(text)) }
}
