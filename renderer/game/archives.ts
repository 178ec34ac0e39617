import { defineStore } from 'pinia'
import type { ArchiveProblem } from '../../shared/archive/summary'
import { fail } from '../../shared/result'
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
      leftOut.length > 0 && archive.leftOut({ titles: firstNames(leftOut, t.value) }),
      shortOfMedia.length > 0 && media.leftOut({ titles: firstNames(shortOfMedia, t.value) }),
    ].filter(Boolean)
    if (lacks.length > 0) notices.warn([archive.saved, ...lacks].join(' '))
    else notices.tell(archive.saved)
  }

  const refuse = ({ code, name }: { code: ArchiveProblem; name: string }): void =>
    notices.warn(t.value.archive.problem[code]({ name }))

  /** Opens files that were handed in all at once. Of any others it opens the first, whose dialog goes on to the rest. */
  async function open(ids: string[]): Promise<void> {
    const [id, ...others] = ids
    if (!id) return
    const opening = await dialogs.holding(bridge.openArchives(ids))
    if (opening.kind === 'hand-ins') return dialogs.open({ name: 'handIns', props: { ids } })
    if (opening.kind === 'task')
      return dialogs.open({ name: 'taskFile', props: { offer: opening.offer, others } })
    if (opening.kind === 'own-work') return notices.tell(t.value.work.ownWork(opening))
    const read = opening.kind === 'problem' ? fail(opening) : await dialogs.holding(bridge.readArchive(id))
    if (read.ok) return dialogs.open({ name: 'archive', props: { id, summary: read.value, others } })
    refuse(read.problem)
    await open(others)
  }

  /** Saves a task as a file for other computers, and tells whether it did. */
  async function exportTask(taskId: string, isNamed: boolean): Promise<boolean> {
    const result = await dialogs.holding(bridge.exportTask(taskId, isNamed))
    const [name, second] = result.ok ? result.value : []
    const { saved, savedTwo } = t.value.setWork
    if (!result.ok) notices.warn(t.value.app.writeProblem[result.problem])
    else if (name && second) notices.warn(savedTwo({ name, second }))
    else if (name) notices.tell(saved({ name }))
    return name !== undefined
  }

  return { backUp, open, exportTask }
})
