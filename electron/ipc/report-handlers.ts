import { app } from 'electron'
import { interfaceLanguage } from '../../shared/messages/messages'
import { historyOf, mostMissedWords, reportOf } from '../../shared/report/report'
import type { Scope } from '../../shared/report/scope'
import { systemLanguages } from '../app/appearance'
import { Reader } from '../library/reader'
import { readHistories } from '../report/histories'
import { OpenReport } from '../report/open-report'
import type { LibraryParts } from './library-handlers'
import type { Handlers } from './serve'

/** Requests of the report. What it is made from is kept from `openReport` until `closeReport`. */
export function reportHandlers({ storage, registry, dialogs, workerPath }: LibraryParts) {
  const reader = new Reader(workerPath)
  let opened: OpenReport | undefined
  function open(): OpenReport {
    const language = interfaceLanguage(storage.settings.language, systemLanguages())
    return (opened = new OpenReport(readHistories(storage), language, registry, reader))
  }
  const sourcesOf = (scope: Scope) => (opened ?? open()).sourcesOf(scope)
  return {
    openReport: () => open().overview(),
    closeReport: () => void (opened = undefined),
    readReport: async (scope) => reportOf(await sourcesOf(scope), scope),
    readPlayerHistory: async (scope, id, most) => historyOf(await sourcesOf(scope), scope, id, most),
    async practiceListOf(scope, title) {
      const { practiceListOf } = await import('../../shared/report/practice-list')
      return practiceListOf(mostMissedWords(await sourcesOf(scope), scope), title)
    },
    async exportReport(scope, title) {
      const { makeReportCsv } = await import('../../shared/report/csv')
      const report = reportOf(await sourcesOf(scope), scope)
      return dialogs.save(title, 'csv', makeReportCsv(report, dialogs.words(), app.getSystemLocale()))
    },
  } satisfies Partial<Handlers>
}
