// Pictures that stand in the midst of a file's text. They are stepped over, so that they cost no memory.
import { fail, ok, type Result } from '../../result'
import { MOST_FILE_BYTES, type FileProblem } from '../word-list'
import { asciiOf, joined, type FileBytes } from './file'

/** Where the data of a picture lies, and the text that opened it. */
export interface Span {
  start: number
  end: number
  opening: string
}

/** What is left of a file, and how many pictures were taken out of it unread. */
export type Slimmed = Result<{ bytes: Uint8Array; unread?: number }, FileProblem>

const WINDOW_BYTES = 64 * 1024
/** No opening or closing is longer. */
const OVERLAP_BYTES = 4096
const TOO_LARGE = fail({ code: 'too-large' })

/** Gives a way to find the next match of a pattern, for places that only go forwards. */
function searcherOf(file: FileBytes) {
  let start = 0
  let text = ''
  return (sign: RegExp, from: number, until: number): { at: number; text: string } | undefined => {
    const pattern = new RegExp(sign, `${sign.flags}g`)
    for (let at = from; at < Math.min(until, file.size); at = start + WINDOW_BYTES) {
      if (text === '' || at >= start + WINDOW_BYTES)
        text = asciiOf(file.read((start = at), WINDOW_BYTES + OVERLAP_BYTES))
      pattern.lastIndex = at - start
      const found = pattern.exec(text)
      if (found && found.index < WINDOW_BYTES) return { at: start + found.index, text: found[0] }
    }
    return undefined
  }
}

/** All that lies between an opening and the next closing. Nothing as soon as the rest is over the limit for text. */
export function spansIn(file: FileBytes, opening: RegExp, closing: RegExp): Span[] | undefined {
  const search = searcherOf(file)
  const spans: Span[] = []
  let skipped = 0
  for (let found, from = 0; (found = search(opening, from, MOST_FILE_BYTES + skipped));) {
    const start = found.at + found.text.length
    from = search(closing, start, file.size)?.at ?? file.size
    spans.push({ start, end: from, opening: found.text })
    skipped += from - start
  }
  return file.size - skipped > MOST_FILE_BYTES ? undefined : spans
}

/** The stretch before each span, and the one after the last. */
const stretchesAround = (file: FileBytes, spans: readonly Span[]): [start: number, length: number][] =>
  [...spans.map(({ start }) => start), file.size].map((end, at) => {
    const start = spans[at - 1]?.end ?? 0
    return [start, end - start]
  })

/** A file with a text in place of each span. */
export function withSpansReplaced(
  file: FileBytes,
  spans: readonly Span[],
  texts: readonly string[],
): Uint8Array {
  if (spans.length === 0) return file.read(0, file.size)
  const encoder = new TextEncoder()
  return joined(
    stretchesAround(file, spans).flatMap((stretch, at) => [file.read(...stretch), encoder.encode(texts[at])]),
  )
}

/** An RTF file writes a picture, or an embedded object, in hexadecimal. Word adds a second form of each. */
export function slimRtf(file: FileBytes): Slimmed {
  const spans = spansIn(
    file,
    /\\(?:nonshppict\s*\{\\)?(?:pict|objdata)\b[^]{0,3000}?[\s}][\da-f]{60}/i,
    /[^\da-f\s]/i,
  )
  if (!spans) return TOO_LARGE
  const unread = spans.filter(({ opening }) => opening.startsWith('\\pict')).length
  return ok({ bytes: withSpansReplaced(file, spans, []), unread })
}

/** A PDF finds its parts by their places, so its pictures become zeros. Memory that is never written takes no room. */
export function slimPdf(file: FileBytes): Slimmed {
  const spans = spansIn(
    file,
    /\bobj\s*<<(?:(?!endobj|stream)[^]){0,600}?\/Subtype\s*\/Image\b(?:(?!endobj)[^]){0,3000}?>>\s*stream\r?\n/,
    /endstream/,
  )
  if (!spans) return TOO_LARGE
  const bytes = new Uint8Array(file.size)
  for (const [start, length] of stretchesAround(file, spans)) bytes.set(file.read(start, length), start)
  const masks = spans.filter(({ opening }) => /\/SMask\s+\d/.test(opening))
  return ok({ bytes, unread: spans.length - masks.length })
}
