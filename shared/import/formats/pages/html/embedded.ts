import { fail, ok } from '../../../../result'
import { spansIn, withSpansReplaced, type Slimmed, type Span } from '../../../bytes/embedded'
import { asciiOf, type FileBytes } from '../../../bytes/file'
import { linked, mediumOf, MOST_MEDIUM_BYTES, type Medium, type MediumBytes } from '../../../media/medium'

/** A span of base64 that is a picture has a name, such as `image3.png`. */
type Named = Span & { name?: string | undefined }

const OPENING = /data:[\w/+.;=-]{0,100};base64,/i
const CLOSING = /["')<>]/
const PICTURE_TYPE = /^data:image\/(?:x-)?([a-z]{2,5})/i
/** What `slimHtml` leaves in the address of a picture: its name and its size. */
const NAMED = /^data:[^,]*,(image\d+\.[a-z]+),(\d+)$/
/** Smaller pictures are compared, so that a logo or a bullet has one name however often it comes. */
const MOST_BYTES_COMPARED = 256 * 1024

const sizeOf = ({ start, end }: Span): number => Math.floor(((end - start) * 3) / 4)

function keyOf(file: FileBytes, { start, end }: Span): string {
  if (end - start > MOST_BYTES_COMPARED) return `at ${start}`
  const bytes = file.read(start, end - start)
  const hashBy = (factor: number): number => bytes.reduce((hash, byte) => Math.imul(hash ^ byte, factor), 1)
  return [bytes.length, hashBy(0x01000193), hashBy(0x5bd1e995)].join()
}

function namedSpansIn(file: FileBytes): Named[] | undefined {
  const names = new Map<string, string>()
  return spansIn(file, OPENING, CLOSING)?.map((span) => {
    const type = PICTURE_TYPE.exec(span.opening)?.[1]?.toLowerCase()
    if (!type) return span
    const key = keyOf(file, span)
    if (!names.has(key)) names.set(key, `image${names.size + 1}.${type}`)
    return { ...span, name: names.get(key) }
  })
}

/** A web page with a name in place of the data of each embedded picture, and without its embedded fonts and films. */
export function slimHtml(file: FileBytes): Slimmed {
  const spans = namedSpansIn(file)
  const texts = spans?.map((span) => (span.name ? `${span.name},${sizeOf(span)}` : '')) ?? []
  return spans ? ok({ bytes: withSpansReplaced(file, spans, texts) }) : fail({ code: 'too-large' })
}

/** The picture at an address in a page that has been through `slimHtml`. */
export function pictureAt(address: string): Medium | undefined {
  const [, name, size] = NAMED.exec(address) ?? []
  if (name) return mediumOf('picture', name, Number(size))
  return address === '' || address.startsWith('data:') ? undefined : linked('picture')
}

function decoded(base64: string): MediumBytes {
  try {
    const text = atob(decodeURIComponent(base64.replace(/&#\w+;/g, '')))
    const bytes = new Uint8Array(text.length)
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
    return ok(bytes)
  } catch {
    return fail({ code: 'damaged' })
  }
}

/** Gives the embedded pictures of a web page by their names. */
export function pageReader(file: FileBytes): (name: string) => MediumBytes {
  const spans = new Map(namedSpansIn(file)?.map((span) => [span.name, span]))
  return (name) => {
    const span = spans.get(name)
    if (!span || sizeOf(span) > MOST_MEDIUM_BYTES) return fail({ code: span ? 'too-large' : 'not-found' })
    return decoded(asciiOf(file.read(span.start, span.end - span.start)))
  }
}
