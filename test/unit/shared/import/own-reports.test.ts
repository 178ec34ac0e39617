import { expect, it } from 'vitest'
import { parseWordFile } from '../../../../shared/import/parse'
import { loadMessages } from '../../../../shared/locales/messages'
import { INTERFACE_LANGUAGES } from '../../../../shared/players/settings'
import { fail } from '../../../../shared/result'
import { makeHistoryCsv } from '../../../../shared/results/csv'
import { markbookOf } from '../../../../shared/results/marks'
import { makeMarksCsv } from '../../../../shared/results/marks-text'
import { makeReportCsv } from '../../../../shared/results/report/csv'
import { reportOf } from '../../../../shared/results/report/report'
import { EVERYTHING } from '../../../../shared/results/report/scope'
import { pupil } from '../players/tasks/tasks'
import { START, testedAt } from '../results/events'

const read = (text: string) => parseWordFile(new TextEncoder().encode(text), { name: 'Results.csv' })

it.each(INTERFACE_LANGUAGES)('knows every CSV file that is exported in %s for a report', async (language) => {
  const t = await loadMessages(language)
  const timeline = [testedAt(START)]
  const everyone = [{ player: pupil('Ada'), timeline }]
  for (const csv of [
    makeReportCsv(reportOf({ everyone, lists: new Map(), language }, EVERYTHING), t, language),
    makeMarksCsv(markbookOf(everyone, EVERYTHING, { language, resolveListId: (id) => id }), t, language),
    makeHistoryCsv(timeline, t.statistics, language),
  ])
    expect(await read(csv)).toEqual(fail({ code: 'foreign', kind: 'report' }))
})

it('knows a report whose totals are headed in the singular', async () => {
  const { player, className, standings } = (await loadMessages('es')).report
  const csv = `${[player, className, ...Object.values(standings), 'gato'].join()}\nAda,3B,1,0,0,0,${standings.known}\n`
  expect(await read(csv)).toEqual(fail({ code: 'foreign', kind: 'report' }))
})

it('still reads a list that has such words', async () => {
  expect((await read('Player,Class,Teacher,Desk,Book,Pen\n')).ok).toBe(true)
})
