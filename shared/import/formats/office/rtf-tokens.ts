import { Tokenize } from 'rtf-stream-parser'

/** What an RTF file is made of. */
export interface TokenSink {
  openGroup(): void
  closeGroup(): void
  control(word: string, parameter: number | undefined): void
  /** Text in the code page of its font. An escape such as `\'e9` comes as one byte. */
  bytes(bytes: Uint8Array): void
}

/** The library's `TokenType`, which cannot be imported. */
const GROUP_START = 0
const GROUP_END = 1
const TEXT = 3
const STEP_BYTES = 4096

interface Token {
  type: number
  word?: string
  param?: number
  data?: Uint8Array
}

/** The library's tokenizer, run at once in place of as a stream, as its own `deEncapsulateSync` runs it. */
class Tokenizer extends Tokenize {
  constructor(private readonly sink: TokenSink) {
    super()
  }

  override push({ type, word = '', param, data }: Token): boolean {
    if (type === GROUP_START) this.sink.openGroup()
    else if (type === GROUP_END) this.sink.closeGroup()
    else if (data && (type === TEXT || word === "'")) this.sink.bytes(data)
    else this.sink.control(word, param)
    return true
  }

  run(bytes: Uint8Array): void {
    for (let start = 0; start < bytes.length; start += STEP_BYTES) {
      this.__transform(
        Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + STEP_BYTES)),
        'latin1',
      )
      // It would copy all of a picture's text again for each line of it.
      if (this._token?.type === TEXT) this._flushToken()
    }
    this._flushToken()
  }
}

/** Passes on the tokens of an RTF file. */
export const walkRtf = (bytes: Uint8Array, sink: TokenSink): void => new Tokenizer(sink).run(bytes)
