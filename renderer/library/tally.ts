import type { Messages } from '../../shared/messages/messages'
import type { Outline } from '../../shared/preview/view'

type Counted = Pick<Outline, 'count' | 'setAside' | 'sections'>

/** What was read from some lists, as in "24 words, 1 of 3 sections, 2 lines set aside". */
export function tallyOfLists(lists: readonly Counted[], { files, preview }: Messages): string {
  const total = (key: 'count' | 'setAside'): number => lists.reduce((sum, list) => sum + list[key], 0)
  const sections = lists.flatMap((list) => list.sections)
  const chosen = sections.filter(({ isChosen }) => isChosen)
  return [
    files.words(total('count')),
    ...(chosen.length < sections.length ? [preview.someSections(chosen.length, sections.length)] : []),
    ...(total('setAside') > 0 ? [preview.setAside(total('setAside'))] : []),
  ].join(', ')
}
