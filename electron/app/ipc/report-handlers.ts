import { app } from 'electron'
import { interfaceLanguage } from '../../../shared/locales/messages'
import { historyOf, mostMissedWords, reportOf } from '../../../shared/results/report/report'
import type { Scope } from '../../../shared/results/report/scope'
import { systemLanguages } from '../appearance'
import { Importer } from '../../lists/importer'
import { readHistories } from '../../storage/results/histories'
import { OpenReport } from '../../storage/results/open-report'
import type { LibraryParts } from './library-handlers'
import type { Handlers } from './serve'

/** Requests of the report. What it is made from is kept from `openReport` until `closeReport`. */
export function reportHandlers({ storage, registry, dialogs, workerPath }: LibraryParts) {
  const importer = new Importer(workerPath)
  let opened: OpenReport | undefined
  function open(): OpenReport {
    const language = interfaceLanguage(storage.settings.language, systemLanguages())
    return (opened = new OpenReport(readHistories(storage), language, registry, importer))
  }
  const sourcesOf = (scope: Scope) => (opened ?? open()).sourcesOf(scope)
  return {
    openReport: () => open().overview(),
    closeReport: () => void (opened = undefined),
    readReport: async (scope) => reportOf(await sourcesOf(scope), scope),
    readPlayerHistory: async (scope, id, most) => historyOf(await sourcesOf(scope), scope, id, most),
    async practiceListOf(scope, title) {
      const { practiceListOf } = await import('../../../shared/results/report/practice-list')
      return practiceListOf(mostMissedWords(await sourcesOf(scope), scope), title)
    },
    async exportReport(scope, title) {
      const { makeReportCsv } = await import('../../../shared/results/report/csv')
      const report = reportOf(await sourcesOf(scope), scope)
      return dialogs.save(title, 'csv', makeReportCsv(report, await dialogs.words(), app.getSystemLocale()))
    },
  } satisfies Partial<Handlers>
}
