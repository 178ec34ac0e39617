import type { Result } from '../result'
import type { ReadDocument } from './document'
import { listOf, type ReadOptions } from './list'
import { openDocument } from './open'
import { delimiterOf, type FileProblem, type WordList } from './word-list'

async function listOnceOpen(
  opening: Promise<ReadDocument>,
  options: ReadOptions,
): Promise<Result<WordList, FileProblem>> {
  const document = await opening
  const read = document.ok ? await listOf(document.value, options) : document
  options.onProgress?.(1)
  return read
}

/** Reads the bytes of a word file, by their content first and the file's name second. Progress ends at 1. */
export function parseWordFile(
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<Result<WordList, FileProblem>> {
  const { name, choices = {} } = options
  const opening = openDocument(bytes, { name, encoding: choices.encoding, delimiter: delimiterOf(choices) })
  // Waiting here would keep the bytes of a large file in memory to the end.
  return listOnceOpen(opening, options)
}
