import { ROWS_PER_REPORT } from '../table/table'

const OTHER_LINE_ENDS = /\r\n?|[\v\x85\u2028\u2029]/g

/** A text with `\n` for every kind of line end, and no byte-order mark. */
export const withPlainLineEnds = (text: string): string =>
  (text.startsWith('\ufeff') ? text.slice(1) : text).replace(OTHER_LINE_ENDS, '\n')

/** A place in a text that moves down it line by line. */
export class Lines {
  /** The number of the current line, from 1, and the offset at which it ends. */
  number = 0
  end = -1

  constructor(
    readonly text: string,
    private readonly onProgress?: (fraction: number) => void,
  ) {}

  /** Moves to the next line and gives it, if there is one. */
  next(): string | undefined {
    const start = this.end + 1
    if (start >= this.text.length) return undefined
    const end = this.text.indexOf('\n', start)
    this.end = end < 0 ? this.text.length : end
    if (++this.number % ROWS_PER_REPORT === 0) this.onProgress?.(start / this.text.length)
    return this.text.slice(start, this.end)
  }

  /** Moves on to the line that holds an offset. */
  skipTo(offset: number): void {
    while (this.end < offset && this.next() !== undefined);
  }
}
