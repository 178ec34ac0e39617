import { fail, type Result } from '../../result'
import { foreignZip } from '../bytes/foreign'
import { buildList } from '../list/build-list'
import { openPackage } from '../office/package'
import type { ReadOptions } from '../table/table'
import { MOST_FILE_BYTES, type FileProblem, type WordList } from '../word-list'
import { isDocx, readDocx } from './docx'
import { isXlsx, readXlsx } from './xlsx'

/** The formats that are zip files. */
const ZIPPED_FORMATS = [
  { matches: isXlsx, read: readXlsx },
  { matches: isDocx, read: readDocx },
]

function readPackage(bytes: Uint8Array, options: ReadOptions): Result<WordList, FileProblem> {
  const file = openPackage(bytes)
  const format = ZIPPED_FORMATS.find(({ matches }) => matches(file))
  const isTooLarge = file.unpackedBytes > MOST_FILE_BYTES
  if (format) return isTooLarge ? fail({ code: 'too-large' }) : buildList(format.read(file, options), options)
  const kind = foreignZip(file.names, isTooLarge ? '' : file.read('mimetype'))
  const isIncomplete = kind === 'archive' && file.names.some((name) => /^(xl|word)\/.*\.xml$/.test(name))
  return fail(isIncomplete ? { code: 'damaged' } : { code: 'foreign', kind })
}

/** Reads a zip file as whichever format its parts show it to be. */
export function readZipped(bytes: Uint8Array, options: ReadOptions): Result<WordList, FileProblem> {
  try {
    return readPackage(bytes, options)
  } catch {
    return fail({ code: 'damaged' })
  }
}
