import type { Result } from '../result'
import { parseText } from './parse-text'
import type { FileProblem, ReadChoices, WordList } from './word-list'

/** Reads the bytes of a word file. */
export async function parseWordFile(
  bytes: Uint8Array,
  options: { name: string; choices?: ReadChoices; onProgress?: (fraction: number) => void },
): Promise<Result<WordList, FileProblem>> {
  return parseText(new TextDecoder().decode(bytes), options)
}
