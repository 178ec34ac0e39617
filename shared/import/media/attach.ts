import type { Result } from '../../result'
import type { Document } from '../document'
import { gather, type ReadOptions } from '../list'
import type { Line } from '../verdict'
import type { FileProblem, GatheredList } from '../word-list'

/** As `gather`, and gives each word its picture and its sound. */
export async function gatherWithMedia(
  document: Document,
  options: ReadOptions,
): Promise<Result<GatheredList, FileProblem>> {
  const { media } = document
  if (!media?.length) return gather(document, options)
  const lines = new Map<number, Line>()
  const onLine = (line: Line): void => {
    lines.set(line.line, line)
    options.onLine?.(line)
  }
  const read = await gather(document, { ...options, onLine })
  if (!read.ok) return read
  const entries = read.value.entries.slice()
  const byWord = new Map(entries.map((entry) => [entry.word, entry]))
  for (const { kind, name, line } of media) {
    const word = lines.get(line)?.words[0]
    const entry = word && byWord.get(word.word)
    if (entry) entry[kind] ??= word[kind] = name
  }
  return { ...read, value: { ...read.value, entries } }
}
