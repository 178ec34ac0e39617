import { makeWordFile } from '../import/make'
import type { Entry } from '../import/word-list'
import type { OpenList } from './library'
import { entriesOf } from './packed-list'
import { clueLanguageOf, reversedEntry } from './reversed'

/**
 * A list as a word file of its chosen sections, the way round that it is played. There is none if that is simply the
 * whole list. An entry that cannot be turned stays as it is, as in the game, and so does a list played both ways.
 */
export function fileAsPlayed(list: OpenList): { title: string; text: string } | undefined {
  const isReversed = list.sides?.direction === 'reversed'
  if (!isReversed && list.sections.every(({ isChosen }) => isChosen)) return undefined
  const asPlayed = (entry: Entry): Entry => ({
    ...((isReversed && reversedEntry(entry, list.language)) || entry),
    section: entry.section,
  })
  const language = (isReversed && clueLanguageOf(list)) || list.language
  return {
    title: list.title,
    text: makeWordFile({ ...list, language, entries: entriesOf(list).map(asPlayed) }),
  }
}
