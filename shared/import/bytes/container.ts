import { fail, ok, type Result } from '../../result'
import type { Zip } from '../formats/office/zip'
import { MOST_FILE_BYTES, type FileProblem } from '../word-list'
import type { FileBytes } from './file'

/** What a file that may not be text shows of itself before it is read. Signs are looked for in `signs`. */
export type FileContainer = { signs: string } & (
  { within: 'zip'; zip: Zip } | { within: 'bytes' | 'compound' }
)

const HEAD_BYTES = 4096
const MIMETYPE_BYTES = 100
/** An Office file may name its parts as it likes, and states the type of the main one. */
const MAIN_TYPE = /application\/vnd\.[\w.-]{1,80}\.main\+xml/g
const ZIP_OPENINGS = ['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08']
const COMPOUND_OPENING = '\xd0\xcf\x11\xe0'
/** A compound file's directory has an entry of this size for each stream, which opens with its name. */
const ENTRY_BYTES = 128
const NAME_BYTES = 64
const STREAM = 2

const charactersOf = (bytes: Uint8Array, most: number): string =>
  String.fromCharCode(...bytes.subarray(0, most))

async function zipContainer(file: FileBytes): Promise<Result<FileContainer, FileProblem>> {
  const zip = (await import('../formats/office/zip')).openZip(file)
  if (!zip.ok) return zip
  const part = zip.value.read('mimetype')
  const mimetype = part.ok ? charactersOf(part.value, MIMETYPE_BYTES) : ''
  const types = zip.value.read('[Content_Types].xml')
  const mainTypes = (types.ok && new TextDecoder().decode(types.value).match(MAIN_TYPE)) || []
  return ok({ within: 'zip', zip: zip.value, signs: [...zip.value.names, mimetype, ...mainTypes].join('\n') })
}

function streamNamesOf(bytes: Uint8Array): string[] {
  const decoder = new TextDecoder('utf-16le')
  const names: string[] = []
  for (let at = 0; at + ENTRY_BYTES <= bytes.length; at += ENTRY_BYTES) {
    const length = bytes[at + NAME_BYTES] ?? 0
    const isStream = bytes[at + NAME_BYTES + 2] === STREAM && length > 2 && length <= NAME_BYTES
    if (isStream) names.push(decoder.decode(bytes.subarray(at, at + length - 2)))
  }
  return names
}

/** Tells a zip file and an old Office file from any other, and lists what they hold. */
export async function containerOf(file: FileBytes): Promise<Result<FileContainer, FileProblem>> {
  const head = charactersOf(file.read(0, HEAD_BYTES), HEAD_BYTES)
  if (ZIP_OPENINGS.some((opening) => head.startsWith(opening))) return zipContainer(file)
  if (!head.startsWith(COMPOUND_OPENING)) return ok({ within: 'bytes', signs: head })
  if (file.size > MOST_FILE_BYTES) return fail({ code: 'too-large' })
  return ok({ within: 'compound', signs: streamNamesOf(file.read(0, file.size)).join('\n') })
}
