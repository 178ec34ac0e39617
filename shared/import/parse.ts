import type { Result } from '../result'
import type { ReadDocument } from './document'
import { translationOf } from './language/translations'
import { gather, type ReadOptions } from './list'
import { openDocument } from './open'
import { delimiterOf, withAllEntries, type FileProblem, type GatheredList, type WordList } from './word-list'

async function listOnceOpen(
  opening: Promise<ReadDocument>,
  options: ReadOptions,
): Promise<Result<GatheredList, FileProblem>> {
  const document = await opening
  const read = document.ok ? await gather(document.value, options) : document
  if (read.ok) Object.assign(read.value, await translationOf(read.value))
  options.onProgress?.(1)
  return read
}

/** Reads the bytes of a word file, by their content first and the file's name second. Progress ends at 1. */
export function gatherWordFile(
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<Result<GatheredList, FileProblem>> {
  const { name, choices = {} } = options
  const opening = openDocument(bytes, { name, encoding: choices.encoding, delimiter: delimiterOf(choices) })
  // Waiting here would keep the bytes of a large file in memory to the end.
  return listOnceOpen(opening, options)
}

/** As `gatherWordFile`, with an object for every entry. */
export const parseWordFile = (
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<Result<WordList, FileProblem>> => gatherWordFile(bytes, options).then(withAllEntries)
