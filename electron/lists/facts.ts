import { readFile } from 'node:fs/promises'
import { firstEmoji } from '../../shared/lists/covers'
import type { ListContents, ListSummary } from '../../shared/lists/library'
import type { PackedList } from '../../shared/lists/packed-list'
import { dueWords, tallyOf, type Progress } from '../../shared/results/progress'

/** More would not fit on a card. */
const MOST_SECTIONS_NAMED = 8

/** What a file's row says beyond its name. */
export type Facts = Pick<ListSummary, 'state' | 'bytes' | 'contents'> & { title?: string }

/** The facts of the bundled lists by id, for a player who has neither played them nor made choices about them. */
export type BundledFacts = Partial<Record<string, Facts>>

/** What a row says of the player. Words are due only in a list that has been played, or each would be due many times. */
export const progressFacts = (progress: Progress, count: number, today: string, wasPlayed: boolean) => ({
  known: tallyOf(progress, count).known,
  stars: progress.stars,
  due: wasPlayed ? dueWords(progress, today).length : 0,
})

function contentsOf(list: PackedList): ListContents {
  const contents = {
    language: list.language,
    count: list.count,
    emoji: firstEmoji(list),
    known: 0,
    stars: 0,
    due: 0,
  }
  if (list.sections.length < 2) return contents
  const chosen = list.sections.filter(({ isChosen }) => isChosen).map(({ name }) => name)
  const names = chosen.filter(Boolean).slice(0, MOST_SECTIONS_NAMED)
  return { ...contents, sections: { count: list.sections.length, chosen: chosen.length, names } }
}

/** The facts of a file that has been read, for a player who has met none of its words. */
export const factsOf = (list: PackedList, bytes: number): Facts => ({
  state: 'ready',
  bytes,
  title: list.title,
  contents: contentsOf(list),
})

/** Loads what the build found, when it is first wanted. Without that, every list is read. */
export function bundledFactsIn(path: string): () => Promise<BundledFacts> {
  let facts: Promise<BundledFacts> | undefined
  return () =>
    (facts ??= readFile(path, 'utf8')
      .then((text) => JSON.parse(text) as BundledFacts)
      .catch(() => ({})))
}
