import { TextDecoder } from '@exodus/bytes/encoding.js'
import { Refusal, UNREAD } from './refusal'

/** A font of an RTF file. Its character set tells what its bytes mean. */
export interface Font {
  name: string
  codePage?: number | undefined
}

/** Bytes are their own character codes. */
const SYMBOL_PAGE = 42

/** The code page for each `\fcharset`. */
export const CHARSET_PAGES: Record<number, number> = {
  0: 1252,
  2: SYMBOL_PAGE,
  77: 10000,
  78: 932,
  79: 949,
  80: 936,
  81: 950,
  83: 10005,
  84: 10004,
  85: 10006,
  86: 10081,
  87: 10021,
  88: 10029,
  89: 10007,
  128: 932,
  129: 949,
  130: 1361,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
  254: 437,
  255: 850,
}

const LABELS: Record<number, string> = {
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  10007: 'x-mac-cyrillic',
  65001: 'utf-8',
}

/** Parses text in the code pages that a file states. */
export class CodePages {
  private readonly decoders = new Map<number, InstanceType<typeof TextDecoder>>()

  /** A code page that no decoder knows is refused, and never guessed at. */
  decode(bytes: number[], codePage: number): string {
    if (codePage === SYMBOL_PAGE || bytes.every((byte) => byte < 0x80)) {
      return bytes.map((byte) => String.fromCharCode(byte)).join('')
    }
    try {
      const decoder =
        this.decoders.get(codePage) ?? new TextDecoder(LABELS[codePage] ?? `windows-${codePage}`)
      this.decoders.set(codePage, decoder)
      return decoder.decode(Uint8Array.from(bytes))
    } catch {
      throw new Refusal(UNREAD)
    }
  }
}
