import type { Container } from '../formats/formats'
import type { FileProblem, ForeignKind } from '../word-list'

type Signs = readonly (readonly [ForeignKind | 'damaged', RegExp])[]

/* eslint-disable no-control-regex -- these are the bytes that such files begin with */
/** The kinds of file that are known and not read, by the same signs as formats. */
const UNREAD: Record<Container, Signs> = {
  bytes: [
    ['picture', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM[^]{4}\0{4}|8BPS\0|\0\0\x01\0[^\0]\0)/],
    ['picture', /^(RIFF[^]{4}WEBP|\0[^]{3}ftyp(hei[cfx]|mif1|avif))/],
    ['archive', /^(\x1f\x8b|Rar!\x1a|7z\xbc\xaf|BZh\d1AY|\xfd7zXZ|[^]{257}ustar[\0 ][0 ])/],
    ['document', /^(\xffWPC|[^]{60}BOOKMOBI|\xe4\x52\x5c\x7b\x8c\xd8|\xdb\xa5\x2d\0)/],
    ['binary', /^(\x7fELF|ID3[\x02-\x04]|OggS\0|RIFF[^]{4}(WAVE|AVI )|\0[^]{3}ftyp|SQLite format 3\0)/],
    ['binary', /^(\xff\xfe\0\0|\0\0\xfe\xff)/],
  ],
  zip: [
    ['apple-iwork', /\.iwa$|^(.*\/)?Index\.zip$|^QuickLook\//m],
    ['document', /^application\/(epub|vnd\.(oasis|sun))|\.fdseq$|^xl\/workbook\.bin$/m],
    ['damaged', /^(xl|word|ppt)\/.*\.xml$/m],
    ['archive', /^/],
  ],
  compound: [
    ['encrypted', /^EncryptedPackage$/m],
    ['slides', /^PowerPoint Document$/m],
    ['document', /\S/],
    ['damaged', /^/],
  ],
  text: [
    ['picture', /^\s*(<[?!][^]*)?<svg[\s>]/],
    ['document', /^MIME-Version:[^]*multipart\/related|^From: <Saved by/],
    ['shortcut', /^\s*(\[InternetShortcut\]|\{[^{}]*"doc_id"\s*:)|^<\?xml[^]*<key>URL<\/key>/],
    ['document', /^\s*<\?xml\s/],
  ],
}
/* eslint-enable no-control-regex */

/** Why a file is not read, if its signs show what it is. */
export function refusalOf(within: Container, signs: string): FileProblem | undefined {
  const kind = UNREAD[within].find(([, sign]) => sign.test(signs))?.[0]
  return kind && (kind === 'damaged' ? { code: kind } : { code: 'foreign', kind })
}

/** A text in the wrong encoding has a few kinds of control code, and a program or a sound has them all. */
const MOST_KINDS_OF_CONTROL = 5

/** Whether the start of a text shows that it is none. */
export function isBinary(head: string): boolean {
  // eslint-disable-next-line no-control-regex
  const controls = head.match(/[\0-\x08\x0e-\x19\x1c-\x1f]/g) ?? []
  if (controls.length * 30 <= head.length) return false
  return controls.length === head.length || new Set(controls).size > MOST_KINDS_OF_CONTROL
}

const HUGE_LINE_CHARACTERS = 50_000

/** The number of a line that runs on for pages with nothing in it that could part words. */
export function hugeLineOf(text: string): number | undefined {
  for (let at = 0; at + HUGE_LINE_CHARACTERS <= text.length; at += HUGE_LINE_CHARACTERS) {
    if (/[\s,;，、،；]/.test(text.slice(at, at + HUGE_LINE_CHARACTERS))) continue
    return (text.slice(0, at).match(/\r\n?|\n/g)?.length ?? 0) + 1
  }
  return undefined
}
