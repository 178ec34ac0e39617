import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Report } from '../../../shared/results/report/report'
import { EVERYTHING, type Overview, type Scope } from '../../../shared/results/report/scope'
import { bridge } from '../../bridge'
import { useListOpener } from '../../game/list-opener'
import { useNotices } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'
import type { Markbook } from '../../../shared/results/marks'

/** The report on the screen, and what the teacher can make of it. */
export const useReport = defineStore('report', () => {
  const notices = useNotices()
  const opener = useListOpener()
  const t = useMessages()
  const overview = shallowRef<Overview>()
  const scope = shallowRef(EVERYTHING)
  /** The latest answer, which stays in sight while the next is worked out. */
  const shown = shallowRef<{ scope: Scope; report: Report; hasList: boolean }>()
  const view = shallowRef<'words' | 'marks'>('words')
  /** Takes the place of `shown` in the markbook. */
  const marks = shallowRef<{ scope: Scope; book: Markbook }>()
  /** The markbook opens on every list, and the words go back to the one that they had. */
  let otherList: Pick<Scope, 'listId' | 'section'> = EVERYTHING
  let opening: Promise<Overview> | undefined

  const subject = computed(() => {
    const { listId, section, className } = (marks.value ?? shown.value)?.scope ?? EVERYTHING
    const list = overview.value?.lists.find(({ id }) => id === listId)?.title ?? t.value.statistics.allLists
    return [list, section, className].filter(Boolean).join(', ')
  })

  async function choose(changes: Partial<Scope>): Promise<void> {
    const wanted = (scope.value = { ...scope.value, ...changes })
    const book = view.value === 'marks' ? await bridge.readMarks(wanted) : undefined
    const report = book ? undefined : await bridge.readReport(wanted)
    if (scope.value !== wanted) return
    marks.value = book && { scope: wanted, book }
    shown.value = report && { scope: wanted, report, hasList: false }
  }

  function show(chosen: typeof view.value): Promise<void> {
    const { listId, section } = otherList
    otherList = scope.value
    view.value = chosen
    return choose({ listId, section })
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
    opening = overview.value = shown.value = marks.value = undefined
    view.value = 'words'
    otherList = EVERYTHING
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
    const { title, views } = t.value.report
    const exported = marks.value
      ? await bridge.exportMarks(marks.value.scope, `${views.marks} – ${subject.value}`)
      : shown.value && (await bridge.exportReport(shown.value.scope, `${title} – ${subject.value}`))
    if (!exported) return
    if (!exported.ok) notices.warn(t.value.app.writeProblem[exported.problem])
    else if (exported.value === 'saved') notices.tell(t.value.app.saved)
  }

  return {
    overview,
    scope,
    view,
    shown,
    marks,
    subject,
    open,
    close,
    choose,
    show,
    makePracticeList,
    exportCsv,
  }
})
