import type { Decoding } from '../table/table'
import { ENCODINGS, type Encoding } from '../word-list'
import { headOf, isBinary, isMostlyUtf8, markedEncoding, strictUtf8, unmarkedUtf16 } from './unicode'

/** A file's text, and how it was got. */
export interface Decoded extends Decoding {
  text: string
}

/** Node's own decoder garbles Windows-1252, so code pages go to a library, loaded only when one is met. */
const codePages = () => import('./code-pages')

async function decodeAs(bytes: Uint8Array, encoding: Encoding): Promise<string> {
  if (encoding.startsWith('utf-')) return new TextDecoder(encoding).decode(bytes)
  return (await codePages()).decodeCodePage(bytes, encoding)
}

/** The code page that an XML file names in its first line. */
function declaredCodePage(bytes: Uint8Array): Encoding | undefined {
  const name = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(headOf(bytes))?.[1]?.toLowerCase()
  return name === 'iso-8859-1'
    ? 'windows-1252'
    : ENCODINGS.find((known) => known === name && !/^utf/.test(name))
}

async function decodeUnmarked(bytes: Uint8Array): Promise<Decoded> {
  const strict = strictUtf8(bytes)
  if (strict !== undefined) return { text: strict, encoding: 'utf-8', isDoubtful: false }
  const loose = new TextDecoder().decode(bytes)
  if (isMostlyUtf8(loose)) return { text: loose, encoding: 'utf-8', isDoubtful: true }
  const declared = declaredCodePage(bytes)
  const guess = declared
    ? { encoding: declared, isDoubtful: false }
    : (await codePages()).guessCodePage(bytes)
  return { ...guess, text: await decodeAs(bytes, guess.encoding) }
}

/** The text of a file in the chosen encoding or else the likeliest, or nothing if it is not text. */
export async function decodeText(bytes: Uint8Array, chosen?: Encoding): Promise<Decoded | undefined> {
  const evident = markedEncoding(bytes) ?? unmarkedUtf16(bytes)
  if (!evident && !chosen?.startsWith('utf-16') && isBinary(bytes)) return undefined
  const encoding = chosen ?? evident
  if (!encoding) return decodeUnmarked(bytes)
  const text = await decodeAs(bytes, encoding)
  return { text, encoding, isDoubtful: !chosen && text.includes('\ufffd') }
}
