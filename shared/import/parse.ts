import { fail, type Result } from '../result'
import { inMemory } from './bytes/file'
import type { ReadDocument } from './document'
import { translationOf } from './language/translations'
import type { ReadOptions } from './list'
import { gatherWithMedia } from './media/attach'
import { openDocument } from './open'
import { isOwnReport } from './own-reports'
import { delimiterOf, withAllEntries, type FileProblem, type GatheredList, type WordList } from './word-list'

/** The list of a document that is being opened. Progress ends at 1. */
export async function listOnceOpen(
  opening: Promise<ReadDocument>,
  options: ReadOptions,
): Promise<Result<GatheredList, FileProblem>> {
  const document = await opening
  if (!document.ok) return document
  if (await isOwnReport(document.value)) return fail({ code: 'foreign', kind: 'report' })
  const read = await gatherWithMedia(document.value, options)
  if (read.ok) Object.assign(read.value, await translationOf(read.value))
  options.onProgress?.(1)
  return read
}

/** Reads the bytes of a word file, by their content first and the file's name second. */
export function parseWordFile(
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<Result<WordList, FileProblem>> {
  const { name, choices = {} } = options
  const opening = openDocument(inMemory(bytes), {
    name,
    encoding: choices.encoding,
    delimiter: delimiterOf(choices),
  })
  return listOnceOpen(opening, options).then(withAllEntries)
}
