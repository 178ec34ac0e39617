import { marksPages, MOST_REPORT_PAGES, reportPages } from '../../shared/print/report-pages'
import { useTeaching } from '../game/teaching'
import { useReport } from '../results/report/store'
import { usePlayers } from '../ui/shell/players'
import CertificateFields from './CertificateFields.vue'
import { useKnownCount } from './known-count'
import ReportFields from './ReportFields.vue'
import type { SheetKind } from './sheet-kind'
import CertificateSheet from './sheets/CertificateSheet.vue'
import { widthOf } from './sheets/layout'
import MarksSheet from './sheets/MarksSheet.vue'
import ReportSheet from './sheets/ReportSheet.vue'
import { useWordSource } from './word-source'

/** Who knows which word, or the marks, as the Report dialog has it. */
export const classReport: SheetKind = {
  name: (t) => (useTeaching().isAlone ? t.report.title : t.progressSheets.report),
  fields: ReportFields,
  make({ t }) {
    const { overview, shown, marks, subject: title } = useReport()
    if (marks) {
      const pages = marksPages(marks.book)
      if (marks.book.tests.length === 0) return t.marks.none
      if (pages.length > MOST_REPORT_PAGES) return t.progressSheets.tooLong({ pages: pages.length })
      return { view: MarksSheet, props: { pages, title }, title }
    }
    if (!shown) return overview?.lists.length === 0 ? t.report.none : t.report.reading
    const { report, scope } = shown
    const { pages, isOnlyMet } = reportPages(report, widthOf)
    if (pages.length === 0) return t.report.noRounds
    if (pages.length > MOST_REPORT_PAGES) return t.progressSheets.tooLong({ pages: pages.length })
    const caveat = report.caveat ?? (isOnlyMet ? 'onlyMet' : null)
    return { view: ReportSheet, props: { report, scope, pages, caveat, title }, title }
  },
}

/** For a player who knows every word of the lists in play. */
export const certificate: SheetKind = {
  name: (t) => t.progressSheets.certificate,
  isLandscape: true,
  fields: CertificateFields,
  make({ lists, t }) {
    const { counted } = useKnownCount()
    if (counted?.lists !== lists) return t.print.reading
    const { player, known, total } = counted
    const list = useWordSource().listsTitle
    if (total === 0) return t.print.noWords
    if (known < total)
      return t.progressSheets.notKnownYet({ name: usePlayers().nameOf(player), known, words: total })
    const title = [player.name, list].filter(Boolean).join(' – ')
    return { view: CertificateSheet, props: { name: player.name, list, total }, title }
  },
}
