import { explainFileProblem } from '../../shared/locales/explain'
import { ENGLISH } from '../../shared/locales/english'
import type { Line } from '../../shared/import/verdict'
import type { ReadChoices, WordList } from '../../shared/import/word-list'
import { readWordFile } from '../lists/disk/read-word-file'
import { findWordFile } from './find-file'
import { UsageError } from './usage-error'

/** A plain array of words. Their clues and the file's settings are in `list`, which is not enumerable. */
export type Words = string[] & { readonly list: WordList }

/** All that a file holds. If it cannot be played, throws a `UsageError` that says why. */
export async function readList(
  file: string,
  choices: ReadChoices = {},
  onLine?: (line: Line) => void,
): Promise<WordList> {
  const read = await readWordFile(await findWordFile(file), { choices, onLine })
  if (!read.ok) throw new UsageError(explainFileProblem(read.problem, file, ENGLISH))
  return read.value
}

/** The words in a file, in file order. The file is a path or the name of a bundled list. */
export async function readWords(file: string, choices: ReadChoices = {}): Promise<Words> {
  const list = await readList(file, choices)
  const words = list.entries.map(({ word }) => word)
  return Object.defineProperty(words, 'list', { value: list }) as Words
}
