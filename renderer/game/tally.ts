import type { Messages } from '../../shared/locales/messages'
import type { Outline } from '../../shared/import/preview/view'

type Counted = Pick<Outline, 'setAside' | 'toCheck' | 'sections' | 'leftOut'>

/** What was read from some lists, as in "24 words, 1 of 3 sections, 2 lines set aside". */
export function tallyOfLists(
  lists: readonly Counted[],
  words: number,
  { files, preview, listed }: Messages,
): string {
  const setAside = lists.reduce((sum, list) => sum + list.setAside, 0)
  const toCheck = lists.reduce((sum, list) => sum + list.toCheck, 0)
  const sections = lists.flatMap((list) => list.sections)
  const chosen = sections.filter(({ isChosen }) => isChosen)
  return listed([
    files.words({ words }),
    ...(chosen.length < sections.length
      ? [preview.someSections({ chosen: chosen.length, all: sections.length })]
      : []),
    ...(setAside > 0 ? [preview.setAside({ lines: setAside })] : []),
    ...(toCheck > 0 ? [preview.toCheck({ lines: toCheck })] : []),
    ...(lists.some(({ leftOut }) => leftOut?.length) ? [preview.media.leftOut] : []),
  ])
}
