import { defineStore } from 'pinia'
import { bridge } from '../bridge'
import { useDialogs } from '../ui/shell/dialogs'
import { firstNames, useNotices } from '../ui/shell/notices'
import { useMessages } from '../ui/shell/settings'

/** Saving and opening `.hangman` files. */
export const useArchives = defineStore('archives', () => {
  const dialogs = useDialogs()
  const notices = useNotices()
  const t = useMessages()

  async function backUp(): Promise<void> {
    const result = await dialogs.holding(bridge.backUp())
    if (!result.ok) return notices.warn(t.value.app.writeProblem[result.problem])
    if (result.value === 'cancelled') return
    const { archive, media } = t.value
    const { leftOut, shortOfMedia } = result.value
    const lacks = [
      leftOut.length > 0 && archive.leftOut({ titles: firstNames(leftOut) }),
      shortOfMedia.length > 0 && media.leftOut({ titles: firstNames(shortOfMedia) }),
    ].filter(Boolean)
    if (lacks.length > 0) notices.warn([archive.saved, ...lacks].join(' '))
    else notices.tell(archive.saved)
  }

  /** Shows what the first of some files holds that can be read. Its dialog goes on to the rest. */
  async function open([id, ...others]: string[]): Promise<void> {
    if (!id) return
    const read = await dialogs.holding(bridge.readArchive(id))
    if (read.ok) return dialogs.open({ name: 'archive', props: { id, summary: read.value, others } })
    notices.warn(t.value.archive.problem[read.problem.code]({ name: read.problem.name }))
    await open(others)
  }

  return { backUp, open }
})
