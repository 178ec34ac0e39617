import type { ForeignKind } from '../word-list'
import { headOf } from './unicode'

type Signs = readonly (readonly [ForeignKind, RegExp])[]

/* eslint-disable no-control-regex -- these are the bytes that such files begin with */
const SIGNATURES: Signs = [
  ['pdf', /^\s*%PDF-\d/],
  ['picture', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM[^]{4}\0{4}|8BPS\0|\0\0\x01\0[^\0]\0)/],
  ['picture', /^(RIFF[^]{4}WEBP|\0[^]{3}ftyp(hei[cfx]|mif1|avif))/],
  ['archive', /^(\x1f\x8b|Rar!\x1a|7z\xbc\xaf|BZh\d1AY|\xfd7zXZ|[^]{257}ustar[\0 ][0 ])/],
  ['binary', /^(\x7fELF|ID3[\x02-\x04]|OggS\0|RIFF[^]{4}(WAVE|AVI )|\0[^]{3}ftyp|SQLite format 3\0)/],
  ['binary', /^(\xff\xfe\0\0|\0\0\xfe\xff)/],
]
/* eslint-enable no-control-regex */

const MARKUP: Signs = [
  ['rtf', /^\s*\{\\rtf/],
  ['opendocument-sheet', /^\s*<\?xml[^]*opendocument\.spreadsheet/],
  ['opendocument-text', /^\s*<\?xml[^]*<office:document/],
  ['xls', /^\s*<\?xml[^]*urn:schemas-microsoft-com:office:spreadsheet/],
  ['doc', /^\s*<\?xml[^]*progid="Word\.Document"/],
  ['picture', /^\s*(<[?!][^]*)?<svg[\s>]/],
  ['web-page', /^\s*(<[?!][^]*)?<(!doctype html|html(\s|>\s*<))/i],
]

/** The parts of a zip file that give away what made it. */
const ZIP_PARTS: Signs = [
  ['slides', /^ppt\//m],
  ['xls', /^xl\/workbook\.bin$/m],
  ['apple-iwork', /\.iwa$|^(.*\/)?Index\.zip$|^QuickLook\//m],
]

const OPEN_DOCUMENTS: Signs = [
  ['opendocument-sheet', /opendocument\.spreadsheet/],
  ['slides', /opendocument\.presentation/],
  ['opendocument-text', /opendocument\./],
]

/** The container of old Office files, and the names of the streams that each program puts in it. */
const OLD_OFFICE = '\xd0\xcf\x11\xe0'
const OLD_OFFICE_STREAMS: Signs = [
  ['encrypted', /EncryptedPackage/],
  ['slides', /PowerPoint Document/],
  ['doc', /WordDocument/],
  ['xls', /Workbook\0|Book\0/],
]

const kindBy = (signs: Signs, text: string): ForeignKind | undefined =>
  signs.find(([, sign]) => sign.test(text))?.[0]

function oldOfficeKind(bytes: Uint8Array, extension: string): ForeignKind {
  const byName = extension.startsWith('xl') ? 'xls' : extension.startsWith('pp') ? 'slides' : 'doc'
  return kindBy(OLD_OFFICE_STREAMS, new TextDecoder('utf-16le').decode(bytes)) ?? byName
}

/** What a file is, if its first bytes show that it is nothing that can be read. */
export function foreignBytes(bytes: Uint8Array, extension: string): ForeignKind | undefined {
  const head = headOf(bytes)
  return head.startsWith(OLD_OFFICE) ? oldOfficeKind(bytes, extension) : kindBy(SIGNATURES, head)
}

/** What a text is, if it is the markup of another kind of document. */
export const foreignText = (text: string): ForeignKind | undefined => kindBy(MARKUP, text.slice(0, 8000))

/** What a zip file is that is no workbook or Word document, by the names of its parts and its `mimetype` part. */
export const foreignZip = (names: string[], mimetype: string): ForeignKind =>
  kindBy(OPEN_DOCUMENTS, mimetype) ?? kindBy(ZIP_PARTS, names.join('\n')) ?? 'archive'
