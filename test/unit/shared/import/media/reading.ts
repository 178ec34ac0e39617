import { inMemory } from '../../../../../shared/import/bytes/file'
import { openMedia } from '../../../../../shared/import/media/read'
import { parseWordFile } from '../../../../../shared/import/parse'
import type { ReadChoices } from '../../../../../shared/import/word-list'

/** A file's list, and each word with what its picture and its sound hold after the word "is". */
export async function withMedia(content: string | Uint8Array, name: string, choices?: ReadChoices) {
  const bytes = Buffer.from(content)
  const read = await parseWordFile(bytes, { name, choices })
  if (!read.ok) throw new Error(JSON.stringify(read.problem))
  const reader = openMedia(inMemory(bytes))
  function subjectOf(medium: string | undefined): string[] {
    const found = medium === undefined ? undefined : reader(medium)
    const text = found?.ok ? Buffer.from(found.value).toString('latin1') : 'is unreadable'
    return found ? [/is ([a-z]+)/.exec(text)?.[1] ?? ''] : []
  }
  const pairs = read.value.entries.map(({ word, picture, sound }) =>
    [word, ...subjectOf(picture), ...subjectOf(sound)].join('='),
  )
  return { ...read.value, pairs: pairs.sort() }
}
