import fc from 'fast-check'
import { expect, it } from 'vitest'
import { guestWith } from '../../../../shared/players/roster'
import { reportPages } from '../../../../shared/print/report-pages'
import type { Report } from '../../../../shared/results/report/report'
import { emptyTally } from '../../../../shared/results/standing'

/** The pages for some players, and words of these lengths, of which the first few have been met. */
function pagesFor(players: number, lengths: number[], met = lengths.length) {
  const report: Report = {
    rows: Array.from({ length: players }, () => ({ player: guestWith('a'), ...emptyTally(0) })),
    columns: lengths.map((length, index) => ({
      word: 'a'.repeat(length),
      ...emptyTally(index < met ? 0 : players),
    })),
    cells: new Uint8Array(),
    mostMissed: [],
    sections: [],
    caveat: null,
  }
  return reportPages(report, (word) => word.length)
}

it('puts every cell on exactly one page, and no more on a page than it holds', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 400 }), { maxLength: 40 })
  const property = fc.property(fc.nat(70), lengths, (players, words) => {
    const { pages } = pagesFor(players, words)
    const cells = pages.flatMap(({ rows, columns }) =>
      rows.flatMap((row) => columns.map(({ index }) => `${row} ${index}`)),
    )
    expect([cells.length, new Set(cells).size]).toEqual([players * words.length, players * words.length])
    for (const { rows, columns } of pages) {
      expect(rows.length).toBeLessThanOrEqual(30)
      expect(columns.reduce((sum, { width }) => sum + width, 0)).toBeLessThan(125)
    }
  })
  fc.assert(property)
})

it('fits a class of 30 and 20 words on one page', () => {
  expect(pagesFor(30, Array(20).fill(12)).pages).toHaveLength(1)
})

it('leaves out the words that nobody met only when the report would be too long', () => {
  expect(pagesFor(30, Array(100).fill(5), 3)).toMatchObject({ pages: { length: 5 }, isOnlyMet: false })
  expect(pagesFor(30, Array(1000).fill(5), 3)).toMatchObject({ pages: { length: 1 }, isOnlyMet: true })
})
