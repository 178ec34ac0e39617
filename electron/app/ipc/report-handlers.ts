import { app } from 'electron'
import { interfaceLanguage } from '../../../shared/locales/messages'
import { historyOf, mostMissedWords, reportOf } from '../../../shared/results/report/report'
import type { Scope } from '../../../shared/results/report/scope'
import { systemLanguages } from '../appearance'
import { Importer } from '../../lists/importer'
import { OpenReport, readPupils } from '../../storage/open-report'
import type { LibraryParts } from './library-handlers'
import type { Handlers } from './serve'
import { resolveListId } from '../../../shared/lists/identity'
import { happeningNow } from '../../../shared/results/events'
import { overlaid } from '../../../shared/lists/media/media'
import { markbookOf, testsIn } from '../../../shared/results/marks'

/** Requests of the report. What it is made from is kept from `openReport` until `closeReport`. */
export function reportHandlers({ storage, registry, keeping, dialogs, workerPath }: LibraryParts) {
  const importer = new Importer(workerPath)
  let opened: OpenReport | undefined
  function open(): OpenReport {
    const language = interfaceLanguage(storage.settings.language, systemLanguages())
    return (opened = new OpenReport(readPupils(storage), language, registry, importer))
  }
  const sourcesOf = (scope: Scope) => (opened ?? open()).sourcesOf(scope)
  async function marksOf(scope: Scope) {
    const { everyone, language } = opened ?? open()
    const resolve = (id: string): string => resolveListId(registry.record.sameAs, id)
    const taskTitles = new Map(storage.tasks.map(({ id, title }) => [id, title]))
    return markbookOf(await everyone, scope, { language, resolveListId: resolve, taskTitles })
  }
  return {
    openReport: () => open().overview(),
    closeReport() {
      opened = undefined
      storage.players.releaseOthers()
    },
    readMarks: marksOf,
    async readTestAnswers(id, testId) {
      const data = storage.player(id)
      const taken = [(await data.results()).timeline, await data.taskAnswers()].flatMap(testsIn)
      return taken.find(({ test }) => test.id === testId)?.answers ?? []
    },
    async overrule(id, answerId, isRight) {
      await storage
        .player(id)
        .log.add([{ kind: 'overrule', ...happeningNow(), answerId, isRight, by: 'teacher' }])
      if (opened) open()
    },
    async exportMarks(scope, title) {
      const { makeMarksCsv } = await import('../../../shared/results/marks-text')
      return dialogs.save(
        title,
        'csv',
        makeMarksCsv(await marksOf(scope), await dialogs.words(), app.getSystemLocale()),
      )
    },
    readReport: async (scope) => reportOf(await sourcesOf(scope), scope),
    readPlayerHistory: async (scope, id, most) => historyOf(await sourcesOf(scope), scope, id, most),
    async practiceListOf(scope, title) {
      const { practiceListOf } = await import('../../../shared/results/report/practice-list')
      const words = mostMissedWords(await sourcesOf(scope), scope)
      const media = words.flatMap(({ entry, tags }) =>
        tags.flatMap(({ id }) => keeping.media.ofWord(id, entry.word)),
      )
      return { ...(await practiceListOf(words, title)), media: overlaid([], media) }
    },
    async exportReport(scope, title) {
      const { makeReportCsv } = await import('../../../shared/results/report/csv')
      const report = reportOf(await sourcesOf(scope), scope)
      return dialogs.save(title, 'csv', makeReportCsv(report, await dialogs.words(), app.getSystemLocale()))
    },
  } satisfies Partial<Handlers>
}
