import { packList, type PackedList } from '../../shared/lists/packed-list'
import { ok, type Result } from '../../shared/result'
import type { Line } from '../../shared/import/verdict'
import type { FileProblem, ReadChoices } from '../../shared/import/word-list'
import { gatherFromDisk } from './disk/read-word-file'

export interface ReadJob {
  path: string
  choices: ReadChoices
  /** The unsure lines that the player has seen, if it matters whether there are others. */
  seenUnsure?: string[] | undefined
}

export type Packed = Result<PackedList & { hasNewUnsureLines?: boolean }, FileProblem>

/** Reads a word file into the form that crosses between threads and processes. */
export async function readPacked(
  { path, choices, seenUnsure }: ReadJob,
  onProgress?: (fraction: number) => void,
): Promise<Packed> {
  const seen = new Set(seenUnsure)
  let hasNewUnsureLines = false
  const onLine = ({ sure, text }: Line): void => void (hasNewUnsureLines ||= !sure && !seen.has(text))
  const read = await gatherFromDisk(path, { choices, onProgress, ...(seenUnsure && { onLine }) })
  return read.ok ? ok({ ...packList(read.value), ...(seenUnsure && { hasNewUnsureLines }) }) : read
}
