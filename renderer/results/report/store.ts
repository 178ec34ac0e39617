import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Report } from '../../../shared/results/report/report'
import { EVERYTHING, type Overview, type Scope } from '../../../shared/results/report/scope'
import { bridge } from '../../bridge'
import { useListOpener } from '../../game/list-opener'
import { useNotices } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'

/** The report on the screen, and what the teacher can make of it. */
export const useReport = defineStore('report', () => {
  const notices = useNotices()
  const opener = useListOpener()
  const t = useMessages()
  const overview = shallowRef<Overview>()
  const scope = shallowRef(EVERYTHING)
  /** The latest answer, which stays in sight while the next is worked out. */
  const shown = shallowRef<{ scope: Scope; report: Report; hasList: boolean }>()
  let opening: Promise<Overview> | undefined

  const subject = computed(() => {
    const { listId, section, className } = shown.value?.scope ?? EVERYTHING
    const list = overview.value?.lists.find(({ id }) => id === listId)?.title ?? t.value.statistics.allLists
    return [list, section, className].filter(Boolean).join(', ')
  })

  async function choose(changes: Partial<Scope>): Promise<void> {
    const wanted = (scope.value = { ...scope.value, ...changes })
    const report = await bridge.readReport(wanted)
    if (scope.value === wanted) shown.value = { scope: wanted, report, hasList: false }
  }

  /** Starts on the list that was played last. */
  async function open(): Promise<void> {
    const asked = (opening = bridge.openReport())
    const read = await asked
    if (opening !== asked) return
    overview.value = read
    if (read.lists[0]) await choose({ ...EVERYTHING, listId: read.lists[0].id })
  }

  function close(): void {
    opening = overview.value = shown.value = undefined
    scope.value = { ...EVERYTHING }
    void bridge.closeReport()
  }

  async function makePracticeList(): Promise<void> {
    const before = shown.value
    if (!before || before.hasList) return
    const marked = (shown.value = { ...before, hasList: true })
    const { practiceTitle, made, play } = t.value.report
    const list = await bridge.practiceListOf(before.scope, practiceTitle({ list: subject.value }))
    const saved = await bridge.saveList(list, null)
    if (saved.ok)
      return notices.tell(made({ title: list.title }), {
        label: play,
        run: () => void opener.open([saved.value]),
      })
    if (shown.value === marked) shown.value = before
    notices.warn(t.value.app.writeProblem[saved.problem])
  }

  async function exportCsv(): Promise<void> {
    if (!shown.value) return
    const exported = await bridge.exportReport(
      shown.value.scope,
      `${t.value.report.title} – ${subject.value}`,
    )
    if (!exported.ok) notices.warn(t.value.app.writeProblem[exported.problem])
    else if (exported.value === 'saved') notices.tell(t.value.app.saved)
  }

  return { overview, scope, shown, subject, open, close, choose, makePracticeList, exportCsv }
})
