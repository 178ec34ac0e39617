import type { Result } from '../result'
import { listOf, type ReadOptions } from './list'
import { openDocument } from './open'
import { delimiterOf, type FileProblem, type WordList } from './word-list'

/** Reads the bytes of a word file, by their content first and the file's name second. Progress ends at 1. */
export async function parseWordFile(
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<Result<WordList, FileProblem>> {
  const { name, choices = {} } = options
  const document = await openDocument(bytes, {
    name,
    encoding: choices.encoding,
    delimiter: delimiterOf(choices),
  })
  const read = document.ok ? await listOf(document.value, options) : document
  options.onProgress?.(1)
  return read
}
