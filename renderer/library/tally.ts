import type { PackedList } from '../../shared/library/packed-list'
import type { Messages } from '../../shared/messages/messages'

/** What was read from some lists, as in "24 words, 2 lines skipped". */
export function tallyOfLists(lists: readonly PackedList[], words: Messages['files']): string {
  const total = (key: 'count' | 'skippedCount'): number => lists.reduce((sum, list) => sum + list[key], 0)
  const skipped = total('skippedCount') > 0 ? `, ${words.linesSkipped(total('skippedCount'))}` : ''
  return words.words(total('count')) + skipped
}
