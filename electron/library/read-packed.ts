import { packList, type PackedList } from '../../shared/library/packed-list'
import { ok, type Result } from '../../shared/result'
import type { FileProblem, ReadChoices } from '../../shared/wordfile/word-list'
import { readWordFile } from '../disk/read-word-file'

export interface ReadJob {
  path: string
  choices: ReadChoices
}

export type Packed = Result<PackedList, FileProblem>

/** What the worker sends: any number of fractions, then the result. */
export type WorkerMessage = number | Packed

/** Reads a word file into the form that crosses between threads and processes. */
export async function readPacked(
  { path, choices }: ReadJob,
  onProgress?: (fraction: number) => void,
): Promise<Packed> {
  const read = await readWordFile(path, { choices, onProgress })
  return read.ok ? ok(packList(read.value)) : read
}
